// The round being entered: reading it from its form, putting it back, and finding a later one's.

import { enhance, showWay } from "./controls.js";
import { make } from "./dom.js";

const SENT_SEPARATELY = ["csrf_token", "id", "number"];

/** A form's fields, and which box the keypad is in, so that typing can go on from there. */
export function fieldsOf(form) {
  const boxes = [...form.querySelectorAll(".slot.active input")];
  const resume = boxes.map(({ name, parentElement }) => [`resume:${name}`, parentElement.matches(".replacing") ? "fresh" : "typing"]);
  return [...new FormData(form), ...resume].filter(([name]) => !SENT_SEPARATELY.includes(name));
}

/** The entry in words, to show while it waits. */
export function inWords(form) {
  const parts = [...form.querySelectorAll("fieldset:not([hidden]), .field.inline")].map((part) => {
    const answers = [...part.querySelectorAll("select:enabled, input:not([type=hidden])")].flatMap((input) => {
      const label = input.closest("label").querySelector("span").textContent;
      if (["radio", "checkbox"].includes(input.type)) return input.checked ? label : [];
      return `${label} ${input.selectedOptions?.[0].text ?? (input.value || input.placeholder)}`;
    });
    return `${part.querySelector("legend")?.firstChild.data.trim() ?? ""} — ${answers.join(", ")}`.replace(/^ — /, "");
  });
  const contract = form.querySelector(".aim b")?.textContent ?? form.closest(".round").querySelector("h2").dataset.title;
  return [contract, ...parts].filter(Boolean).join("; ");
}

/** What is still unanswered, in words. Judging an answer is the server's job. */
export function missingFrom(form) {
  const parts = [...form.querySelectorAll("fieldset:not([hidden])")];
  const blanks = parts.flatMap((part) => [...part.querySelectorAll("select:enabled, .slot input")]).filter((input) => !input.value.trim() && !input.placeholder);
  const whose = new Set(blanks.map((input) => input.closest("label").querySelector("span").textContent));
  if (whose.size) return `Finish entering the round first: there is nothing for ${[...whose].join(", ")}.`;
  return parts.some((part) => part.querySelector("[type=checkbox]") && !part.querySelector(":checked")) && "Finish entering the round first.";
}

/** A fresh copy of a round's controls, holding `fields` if given. Null when the match has no such round. */
export function roundFor(board, number, fields) {
  const due = board.querySelector(".round");
  const round = Number(due.dataset.number) === number ? due.cloneNode(true) : laterRound(board, number);
  if (round && fields) fillIn(round, new URLSearchParams(fields));
  if (round) enhance(round);
  return round;
}

function laterRound(board, number) {
  const later = board.querySelector(`[data-round="${number}"], [data-round=any]`);
  if (!later || number > (later.dataset.last || Infinity)) return null;
  const brief = make("div", { className: "brief" }, later.content.cloneNode(true));
  brief.querySelector("h2").textContent ||= `Round ${number}`;
  const controls = board.querySelector(`#controls-${later.dataset.controls}`).content.cloneNode(true);
  const round = make("div", { className: "round" }, brief, make("div", { className: "entry" }, controls));
  round.dataset.number = number;
  return round;
}

function fillIn(round, fields) {
  const form = round.querySelector(`form[data-way="${fields.get("way")}"]`);
  if (!form) return;
  showWay(round, fields.get("way"));
  for (const name of new Set(fields.keys())) {
    const values = fields.getAll(name);
    form.querySelectorAll(`[name="${name}"]:not([type=hidden])`).forEach((input, index) => {
      if (["radio", "checkbox"].includes(input.type)) input.checked = values.includes(input.value);
      else input.value = values[index];
      if (fields.has(`resume:${name}`)) input.dataset.resume = fields.get(`resume:${name}`);
    });
  }
}
