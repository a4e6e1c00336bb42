// One tap a count, moving from seat to seat. Counts that the total determines fill themselves in.

export function counts(control) {
  const menus = [...control.querySelectorAll("select")];
  const slots = [...control.querySelectorAll(".slot")];
  const keys = [...control.querySelectorAll(".keypad button")];
  const output = control.querySelector("output");
  const total = Number(control.querySelector("[name$='.total']")?.value);
  const given = menus.map((menu) => (menu.value === "" ? null : Number(menu.value)));
  // A round that is being corrected keeps each old count until a tap, or the total, replaces it.
  const old = given.includes(null) ? [] : [...given];
  const tapped = old.length ? given.fill(null) : given;
  let active = tapped.indexOf(null);

  function show() {
    const rest = total - tapped.reduce((sum, count) => sum + count, 0);
    const open = tapped.filter((count) => count === null).length;
    const workedOut = rest <= 0 ? 0 : open === 1 && rest > 0 ? rest : null;
    slots.forEach((slot, index) => {
      menus[index].value = tapped[index] ?? workedOut ?? old[index] ?? "";
      slot.querySelector("b").textContent = menus[index].value;
      slot.classList.toggle("worked-out", tapped[index] === null && workedOut !== null);
      slot.classList.toggle("active", index === active);
      slot.setAttribute("aria-pressed", index === active);
    });
    for (const key of keys) key.disabled = Number(key.value) > menus[active]?.length - 2;
    if (total) report(total - menus.reduce((sum, menu) => sum + Number(menu.value), 0), menus.some((menu) => !menu.value));
  }

  function report(left, blanks) {
    const amount = Math.abs(left);
    const some = `${amount} ${control.dataset.unit}${amount === 1 ? "" : "s"}`;
    output.value = left > 0 ? `${some} unaccounted for` : left < 0 ? `${some} too many` : `all ${total} ✓`;
    output.classList.toggle("wrong", left < 0 || (left > 0 && !blanks));
  }

  function press(key) {
    if (key === "clear") {
      if (tapped[active] == null) active = Math.max(tapped.findLastIndex((count) => count !== null), 0);
      tapped[active] = old[active] = null;
    } else if (active >= 0) {
      tapped[active] = Number(key);
      const after = tapped.indexOf(null, active);
      active = after >= 0 ? after : tapped.indexOf(null);
    }
    show();
  }

  for (const key of keys) key.addEventListener("click", () => press(key.value));
  slots.forEach((slot, index) =>
    slot.addEventListener("click", () => {
      active = index;
      show();
    }),
  );
  show();
}
