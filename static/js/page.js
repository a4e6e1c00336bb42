// Sets up whatever a page holds. Every page works without it.

import { freshenAfterBack } from "./back.js";
import { allowUnticking, enhance } from "./controls.js";
import { showLocalDates } from "./dates.js";
import { showFaults } from "./faults.js";
import { setUpOffline } from "./offline.js";
import { setUpSheet } from "./sheet.js";
import { askBeforeLeaving, showOtherQueues } from "./waiting.js";

showFaults();
freshenAfterBack();
allowUnticking();
enhance(document);
showLocalDates();
setUpSheet();
showOtherQueues();
askBeforeLeaving();
setUpOffline();

// A filter applies as soon as it is chosen with a finger or a mouse. Keyboards keep the button.
for (const form of document.querySelectorAll("[data-filter]")) {
  let pointed = false;
  form.querySelector("button").classList.add("for-keyboards");
  form.addEventListener("pointerdown", () => (pointed = true));
  form.addEventListener("keydown", () => (pointed = false));
  form.addEventListener("change", () => pointed && form.querySelector("button").click());
}

for (const button of document.querySelectorAll("[data-print]")) Object.assign(button, { hidden: false, onclick: () => print() });

// The clipboard needs HTTPS, so this selects the text for the phone's own Copy.
document.addEventListener("click", ({ target }) => target.matches("[readonly]") && target.select());
