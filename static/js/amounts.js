// An on-page keypad for larger numbers, since a phone's own has no minus or plus.

import { shown, sumOf, tidy } from "./numbers.js";

export function amounts(control) {
  const inputs = [...control.querySelectorAll(".slot input")];
  const total = control.querySelector("[name$='.total']");
  const resumed = inputs.find((input) => input.dataset.resume);
  let active = resumed ?? inputs.find((input) => !input.value) ?? inputs[0];
  let replacing = resumed?.dataset.resume !== "typing"; // Until the first key in a box, which replaces what was there.

  function show() {
    const blanks = inputs.filter((input) => !input.value.trim());
    const sum = tidy(inputs.reduce((sum, input) => sum + (sumOf(input.value) || 0), 0));
    for (const input of inputs) {
      const slot = input.parentElement;
      input.placeholder = total && blanks.length === 1 ? shown(tidy(total.value - sum)) : "";
      slot.classList.toggle("active", input === active);
      slot.classList.toggle("replacing", input === active && replacing);
      slot.style.setProperty("--length", Math.max((input.value || input.placeholder).length, 3));
    }
    const value = sumOf(active.value);
    const working = /\d[+−-]|[.,]\d{3}/.test(active.value) && !isNaN(value) ? `= ${shown(value)} · ` : "";
    const outOf = total ? ` of ${shown(total.value)}` : " in all";
    control.querySelector("output").value = blanks.length < inputs.length ? working + shown(sum) + outOf : "";
  }

  function press(key) {
    if (key === "next") active = inputs[(inputs.indexOf(active) + 1) % inputs.length];
    else if (key === "back") active.value = active.value.slice(0, -1);
    else active.value = (replacing && key !== "+" ? "" : active.value) + key;
    active.dispatchEvent(new Event("input", { bubbles: true }));
    replacing = key === "next";
    show();
    active.parentElement.scrollIntoView({ block: "nearest" });
  }

  for (const input of inputs) {
    input.inputMode = "none";
    input.addEventListener("focus", () => {
      [active, replacing] = [input, true];
      show();
    });
  }
  for (const key of control.querySelectorAll(".keypad button")) {
    key.addEventListener("click", () => {
      document.activeElement.closest(".slot input")?.blur();
      press(key.value);
    });
  }
  control.addEventListener("input", () => {
    replacing = false;
    show();
  });
  show();
}

/** Shows its question only to those who reached their mark, when two or more did. */
export function tieBreak(control) {
  const rows = [...control.querySelectorAll("[data-mark]")];
  const amountOf = (row) => sumOf(control.form.elements[`${control.dataset.after}-${row.dataset.seat}`].value);

  function show() {
    const there = rows.filter((row) => amountOf(row) >= row.dataset.mark);
    control.hidden = there.length < 2;
    for (const row of rows) {
      row.hidden = control.hidden || !there.includes(row);
      row.querySelector("select").disabled = row.hidden;
    }
  }

  control.form.addEventListener("input", () => {
    const hidden = control.hidden;
    show();
    if (hidden && !control.hidden) control.scrollIntoView({ block: "center" });
  });
  show();
}
