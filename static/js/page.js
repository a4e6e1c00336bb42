// Sets up whatever a page holds. Every page works without it.

import { enhance } from "./controls.js";
import { showLocalDates } from "./dates.js";
import { setUpSheet } from "./sheet.js";

enhance(document);
showLocalDates();
setUpSheet();

// A filter applies as soon as it is chosen with a finger or a mouse. Keyboards keep the button.
for (const form of document.querySelectorAll("[data-filter]")) {
  let pointed = false;
  form.addEventListener("pointerdown", () => (pointed = true));
  form.addEventListener("keydown", () => (pointed = false));
  form.addEventListener("change", () => pointed && form.requestSubmit());
}

// The clipboard needs HTTPS, so this selects the text for the phone's own Copy.
document.addEventListener("click", ({ target }) => target.matches("[readonly]") && target.select());
