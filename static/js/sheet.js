// The sheet keeps the round that is due in view, and remembers its switch.

import { load, store } from "./storage.js";

function revealDue() {
  const due = document.getElementById("due");
  const sheet = due?.closest(".sheet");
  if (sheet) sheet.scrollTop = due.offsetTop + due.offsetHeight - sheet.clientHeight;
}

const resizes = new ResizeObserver(revealDue);
document.addEventListener("sheetchange", revealDue);

// A line opens wherever it is tapped.
document.addEventListener("click", ({ target }) => target.closest("a") || target.closest(".sheet tr")?.querySelector("a")?.click());

export function setUpSheet() {
  for (const box of document.querySelectorAll("[data-remember]")) {
    box.checked = load(box.dataset.remember, false);
    box.addEventListener("change", () => store(box.dataset.remember, box.checked));
  }
  resizes.disconnect();
  for (const sheet of document.querySelectorAll(".board .sheet")) resizes.observe(sheet);
}
