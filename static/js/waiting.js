// Shows a queue's rounds as waiting, and the choices when one is refused.

import { button, make } from "./dom.js";
import { PREFIX, Queue } from "./queue.js";
import { storedKeys } from "./storage.js";

/** Any page sends the rounds of matches that are not open in it, and says that they are there. */
export function showOtherQueues() {
  const open = document.querySelector(".round .entry") && document.querySelector("meta[name=match]")?.content;
  for (const key of storedKeys().filter((key) => key.startsWith(PREFIX))) {
    if (key === PREFIX + open) continue;
    const queue = new Queue(key.slice(PREFIX.length));
    const panel = waitingPanel(queue, true);
    queue.addEventListener("change", panel.show);
    document.querySelector("main").prepend(panel);
    queue.send();
  }
}

export function waitingPanel(queue, elsewhere = false) {
  const heading = make("summary");
  const text = make("textarea", { readOnly: true, rows: 3, ariaLabel: "The waiting rounds, to copy" });
  const why = make("p", { role: "status" });
  const choices = make("div", { className: "actions" });
  const dropLast = () => confirm(`Drop round ${queue.rounds.at(-1).number} from this phone?`) && queue.dropLast();
  const link = elsewhere && make("a", { className: "button", href: queue.url }, "Open the match");
  const more = make("div", { className: "actions" }, button("Drop the last", dropLast), link);
  const panel = make("div", { className: "notice waiting", hidden: true }, make("details", {}, heading, text, more), why, choices);
  let shown;

  panel.show = () => {
    const { rounds, problem, delay } = queue;
    panel.hidden = !rounds.length || !(problem || delay || rounds.length > 1);
    // Redrawing for nothing would undo a selection, or move a button from under a thumb.
    const state = JSON.stringify([rounds, problem, delay]);
    if (panel.hidden || state === shown) return;
    shown = state;
    heading.textContent = `${rounds.length} ${elsewhere ? `${queue.title} ` : ""}round${rounds.length > 1 ? "s" : ""} waiting`;
    text.value = rounds.map(({ number, said }) => `Round ${number}. ${said}`).join("\n");
    why.replaceChildren(...explain(problem, delay, rounds[0], elsewhere));
    choices.replaceChildren(...(problem ? choicesFor(queue, problem) : []));
    choices.hidden = !problem;
  };
  return panel;
}

function explain(problem, delay, first, elsewhere) {
  if (!problem) return [delay];
  if (problem.status === 422) return [`Round ${first.number} was refused. ${elsewhere ? problem.message : "Mend it below."}`];
  if (!problem.recorded) return [`${problem.message} You entered: ${first.said}`];
  const line = (label, result) => make("span", { className: "side" }, make("b", {}, label), " ", result);
  return [problem.message, line("Recorded:", problem.recorded), line("You entered:", problem.entered)];
}

function choicesFor(queue, { status, recorded, due, due_title, can_reopen, version }) {
  const { number } = queue.rounds[0];
  const overrule = () => queue.mendFirst({ overrule: version });
  const shifted = status === 409 && due;
  return [
    recorded ? button("Keep what is recorded", () => queue.dropFirst()) : button("Drop it", () => drop(queue)),
    recorded && button("Use mine instead", overrule),
    can_reopen && !recorded && button("Reopen the match and add it", overrule),
    shifted && due < number && button(`Enter round ${due} first`, () => queue.putFirst(due)),
    shifted && button(`Mine is round ${due}${due_title ? ` (${due_title})` : ""}`, () => queue.renumberFrom(due)),
  ].filter(Boolean);
}

export function drop(queue) {
  if (confirm(`Drop round ${queue.rounds[0].number}? It is kept nowhere else.`)) queue.dropFirst();
}
