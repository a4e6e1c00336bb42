// Players tapped in order. Tapping one again takes them out, and those after move up.

import { make } from "./dom.js";

export function ranking(control) {
  const menus = [...control.querySelectorAll("select")];
  const tiles = control.querySelector("[data-tapped]");
  const order = () => menus.map((menu) => menu.value).filter(Boolean);

  function show(chosen) {
    menus.forEach((menu, index) => (menu.value = chosen[index] ?? ""));
    const full = chosen.length >= menus.length;
    for (const tile of tiles.children) {
      const menu = menus[chosen.indexOf(tile.value)];
      tile.setAttribute("aria-pressed", Boolean(menu));
      tile.querySelector("b").textContent = menu?.dataset.title ?? (full ? control.dataset.last : "");
    }
  }

  function add(name) {
    const same = (tile) => tile.value.toLowerCase() === name.toLowerCase();
    let tile = [...tiles.children].find(same);
    if (!tile) {
      tile = make("button", { type: "button", className: "tile", value: name }, make("span", { className: "name" }, name), " ", make("b"));
      tiles.append(tile);
      for (const menu of menus) menu.add(new Option(name, name));
    }
    if (!order().includes(tile.value)) tile.click();
  }

  tiles.addEventListener("click", ({ target }) => {
    const value = target.closest("button")?.value;
    if (!value) return;
    const others = order().filter((other) => other !== value);
    show(order().includes(value) ? others : [...others, value]);
  });

  const { add: button, newcomer } = control.form.elements;
  button?.addEventListener("click", (event) => {
    event.preventDefault();
    if (newcomer.value.trim()) add(newcomer.value.trim());
    newcomer.value = "";
    newcomer.focus();
  });

  show(order());
}
