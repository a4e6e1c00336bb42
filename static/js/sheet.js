// The sheet opens at the round that is due, and remembers its switch.

import { load, store } from "./storage.js";

export function setUpSheet() {
  for (const box of document.querySelectorAll("[data-remember]")) {
    box.checked = load(box.dataset.remember, false);
    box.addEventListener("change", () => store(box.dataset.remember, box.checked));
  }
  const due = document.getElementById("due");
  const sheet = due?.closest(".sheet");
  const reveal = () => (sheet.scrollTop = due.offsetTop + due.offsetHeight - sheet.clientHeight);
  if (sheet) new ResizeObserver(reveal).observe(sheet);
}
