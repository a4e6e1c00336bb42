// Shows the server's comparison of the waiting rounds with the recorded ones, and keeps it current.

import { make } from "./dom.js";
import { formOf } from "./queue.js";

/** `fill` asks for a missing round. Without it, that is not offered. */
export function comparisonOf(queue, fill) {
  const box = make("fieldset", { className: "comparing", hidden: true });
  const fields = () => new URLSearchParams(box.firstElementChild ? new FormData(box.firstElementChild) : "");
  let shownFor, ids, latest;

  async function compare(form) {
    const rounds = queue.batch;
    form.delete("round");
    for (const round of rounds) form.append("round", formOf(round));
    box.disabled = true; // Save must not go by a sheet that is about to change.
    const asked = (latest = queue.post("/compare", form));
    const answer = await asked;
    if (asked !== latest) return;
    if (!answer?.comparison) return setTimeout(() => box.show(!box.hidden, true), 1000);
    const pressed = box.dataset.pressed;
    ids = rounds.map(({ id }) => id);
    Object.assign(box, { innerHTML: answer.comparison, disabled: false });
    for (const button of box.querySelectorAll("button")) {
      button.hidden &&= !fill;
      if (button.value === pressed) button.focus({ preventScroll: true });
    }
  }

  box.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    const { settled, next } = button.dataset;
    const form = fields();
    if (settled) return (box.disabled = queue.settle(form, ids.slice(0, settled), Number(next)));
    if (!button.name) return fill();
    form.append(button.name, (box.dataset.pressed = button.value));
    compare(form);
  });

  box.show = (wanted, afresh = false) => {
    const { rounds, errands } = queue.stored;
    const now = wanted && JSON.stringify([rounds, queue.problem]);
    box.hidden = !wanted;
    if (!wanted) [latest, shownFor, box.innerHTML] = [null, null, ""];
    else if (!errands.length && (afresh || now !== shownFor)) [shownFor] = [now, compare(fields())];
  };
  return box;
}
