// In a long form Enter moves on to the next field, and saves only from the last.

const form = document.querySelector("[data-enter-moves-on]");
const fields = [...form.querySelectorAll("input:not([type=hidden]), select")];

for (const [index, field] of fields.entries()) {
  const next = fields[index + 1];
  field.enterKeyHint = next ? "next" : "done";
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (next) next.focus();
    else form.querySelector(".primary").click();
  });
}
