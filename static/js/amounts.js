// An on-page keypad for larger numbers, since a phone's own has no minus or plus.

/** What a typed sum such as "12+5" comes to, for showing only. */
function sumOf(typed) {
  const terms = typed.replaceAll("−", "-").replaceAll(",", ".").replaceAll("--", "+").match(/-?[\d.]+/g);
  return tidy((terms ?? []).reduce((sum, term) => sum + Number(term), 0));
}

const tidy = (number) => Math.round(number * 100) / 100;
const shown = (number) => String(number).replace("-", "−");

export function amounts(control) {
  const inputs = [...control.querySelectorAll(".slot input")];
  const total = control.querySelector("[name$='.total']");
  let active = inputs.find((input) => !input.value) ?? inputs[0];

  function show() {
    const blanks = inputs.filter((input) => !input.value.trim());
    const sum = tidy(inputs.reduce((sum, input) => sum + sumOf(input.value), 0));
    for (const input of inputs) {
      input.parentElement.classList.toggle("active", input === active);
      input.placeholder = total && blanks.length === 1 ? shown(tidy(total.value - sum)) : "";
    }
    const working = /\d[+−-]/.test(active.value) ? `= ${shown(sumOf(active.value))} · ` : "";
    const outOf = total ? ` of ${shown(total.value)}` : " in all";
    control.querySelector("output").value = blanks.length < inputs.length ? working + shown(sum) + outOf : "";
  }

  function press(key) {
    if (key === "next") active = inputs[(inputs.indexOf(active) + 1) % inputs.length];
    else active.value = key === "back" ? active.value.slice(0, -1) : active.value + key;
    active.scrollLeft = active.scrollWidth;
    active.dispatchEvent(new Event("input", { bubbles: true }));
  }

  for (const input of inputs) {
    input.inputMode = "none";
    input.addEventListener("focus", () => {
      active = input;
      show();
    });
  }
  for (const key of control.querySelectorAll(".keypad button")) {
    key.addEventListener("click", () => {
      document.activeElement.closest(".slot input")?.blur();
      press(key.value);
    });
  }
  control.addEventListener("input", show);
  show();
}

/** Shows its question only to those who reached their mark, when two or more did. */
export function tieBreak(control) {
  const rows = [...control.querySelectorAll("[data-mark]")];
  const amountOf = (row) => sumOf(control.form.elements[`${control.dataset.after}-${row.dataset.seat}`].value);

  function show() {
    const there = rows.filter((row) => amountOf(row) >= row.dataset.mark);
    control.hidden = there.length < 2;
    for (const row of rows) {
      row.hidden = control.hidden || !there.includes(row);
      row.querySelector("select").disabled = row.hidden;
    }
  }

  control.form.addEventListener("input", show);
  show();
}
