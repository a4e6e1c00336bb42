// Makes the plain controls of templates/parts/controls.html quick to tap. The form's own inputs
// hold all the state, and the server does all the judging.

import { amounts, tieBreak } from "./amounts.js";
import { counts } from "./counts.js";
import { ranking } from "./ranking.js";

const CONTROLS = { amounts, counts, ranking, tieBreak };

export function enhance(root) {
  for (const control of root.querySelectorAll("[data-control]")) {
    for (const plain of control.querySelectorAll("[data-plain]")) plain.hidden = true;
    for (const tapped of control.querySelectorAll("[data-tapped]")) tapped.hidden = false;
    CONTROLS[control.dataset.control](control);
  }
  for (const link of root.querySelectorAll("[data-show-way]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      showWay(link.closest(".entry"), link.dataset.showWay);
    });
  }
}

export function showWay(entry, id) {
  for (const way of entry.querySelectorAll("[data-way]")) way.hidden = way.dataset.way !== id;
}

/** A second tap on a choice that is optional takes it back. */
export function allowUnticking() {
  for (const tiles of document.querySelectorAll(".tiles:has(noscript)")) {
    let ticked = tiles.querySelector(":checked");
    tiles.addEventListener("click", ({ target }) => {
      if (target.type !== "radio") return;
      target.checked = target !== ticked;
      ticked = tiles.querySelector(":checked");
      target.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}
