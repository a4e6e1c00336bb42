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

/** Rows that have not changed stay, or laying them all out would hold up a slow phone's next round. */
export function redrawSheet(sheet, fresh) {
  const [body, rows] = [sheet.querySelector("tbody"), [...fresh.querySelector("tbody").rows]];
  const old = [...body.rows];
  rows.forEach((row, index) => {
    if (!old[index]) body.append(row);
    else if (!old[index].isEqualNode(row)) old[index].replaceWith(row);
  });
  for (const row of old.slice(rows.length)) row.remove();
  sheet.querySelector("thead").replaceWith(fresh.querySelector("thead"));
  sheet.className = fresh.className;
  setUpSheet();
}
