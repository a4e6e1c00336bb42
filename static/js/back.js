// After Back, WebKit shows a page just as it was left, one-time ids and old figures included.

import { newId } from "./queue.js";

export function freshenAfterBack() {
  let typed = false;
  document.addEventListener("input", () => (typed = true));
  addEventListener("pageshow", async ({ persisted }) => {
    const ids = document.querySelectorAll("[type=hidden][name=id]");
    for (const id of ids) id.value = newId();
    const kept = typed || ids.length;
    if (!persisted || (kept && !document.querySelector("[data-fresh]"))) return;
    // Without the server, the old page is better than none.
    const html = await fetch(location.href).then((response) => response.text(), () => null);
    if (!html) return;
    if (!kept) return location.reload();
    const fresh = new DOMParser().parseFromString(html, "text/html");
    for (const old of document.querySelectorAll("[data-fresh]")) old.replaceWith(fresh.getElementById(old.id) ?? old);
    dispatchEvent(new Event("freshened"));
  });
}
