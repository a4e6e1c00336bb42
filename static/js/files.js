// Importing: redraws the preview when a menu changes, and shows that the server is at work.

const form = document.querySelector("[data-slow]");
const redraw = form.querySelector("[data-redraw]");
const grid = document.getElementById("columns");
const working = document.querySelector(".working");
const SLID = `slid:${location.pathname}`;

form.addEventListener("submit", () => {
  working.hidden = false;
  if (grid) sessionStorage.setItem(SLID, grid.scrollLeft);
});
addEventListener("pageshow", () => (working.hidden = true));
if (grid) grid.scrollLeft = sessionStorage.getItem(SLID);

// Arrow keys pass through a menu's entries one by one, so keyboards keep the button.
let keyed = false;
form.addEventListener("keydown", ({ target }) => (keyed = target.matches("select")));
form.addEventListener("pointerdown", () => (keyed = false));

form.addEventListener("change", ({ target }) => {
  if (target.type === "file") {
    const { most, tooLarge } = target.dataset;
    target.setCustomValidity(target.files[0]?.size > most ? tooLarge : "");
  } else if (target.matches("select:not([name^='same:'])")) {
    if (!keyed) redraw.click();
  } else {
    // The address holds the choices, so this one too survives a reload.
    const address = new URL(location.href);
    address.searchParams.set(target.name, target.value);
    history.replaceState(null, "", address);
  }
});
