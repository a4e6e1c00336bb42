// The sheet keeps the round that is due in view, and remembers its switch.

import { load, store } from "./storage.js";

function revealDue() {
  const due = document.getElementById("due");
  const sheet = due?.closest(".sheet");
  if (sheet) sheet.scrollTop = due.offsetTop + due.offsetHeight - sheet.clientHeight;
}

const resizes = new ResizeObserver(revealDue);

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

/** What has not changed stays. It keeps its focus, and a slow phone need not lay it out again. */
export function redrawSheet(sheet, fresh) {
  for (const part of ["thead tr", "tbody"]) {
    const parent = sheet.querySelector(part);
    const [old, wanted] = [[...parent.children], [...fresh.querySelector(part).children]];
    wanted.forEach((child, index) => {
      if (!old[index]) parent.append(child);
      else if (!old[index].isEqualNode(child)) old[index].replaceWith(child);
    });
    for (const child of old.slice(wanted.length)) child.remove();
  }
  sheet.className = fresh.className;
  revealDue();
}
