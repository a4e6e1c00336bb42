// Sets up whatever a page holds. Every page works without it.

import { freshenAfterBack } from "./back.js";
import { allowUnticking, enhance } from "./controls.js";
import { showLocalDates } from "./dates.js";
import { make } from "./dom.js";
import { setUpSheet } from "./sheet.js";
import { askBeforeLeaving, showOtherQueues } from "./waiting.js";

freshenAfterBack();
allowUnticking();
enhance(document);
showLocalDates();
setUpSheet();
showOtherQueues();
askBeforeLeaving();

// Browsers offer this over HTTPS alone.
if (navigator.serviceWorker) {
  navigator.serviceWorker.register("/service-worker.js");
  const kept = [...document.querySelectorAll("link[rel=help]")].map(({ href }) => href);
  if (kept.length) navigator.serviceWorker.ready.then(({ active }) => active.postMessage(kept));
  document.head.append(make("link", { rel: "manifest", href: "/manifest.webmanifest" }));
}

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
