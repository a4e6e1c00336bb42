// Typing a title that the group has played fills in the rules that it was played by.

import { spoken } from "./dom.js";

const title = document.querySelector("[list=titles]");
const fields = title.form.elements;
let before = []; // What a known title replaced, in case the typing goes on past it.

title.addEventListener("input", () => {
  const known = [...title.list.options].find((option) => spoken(option.value) === spoken(title.value));
  for (const [field, value] of before.splice(0)) field.value = value;
  fields.rules_of.value = known?.dataset.key ?? "";
  for (const [rule, value] of Object.entries(JSON.parse(known?.dataset.rules ?? "{}"))) {
    const field = fields[`rule-${rule}`];
    if (!field || field === title) continue;
    before.push([field, field.value]);
    field.value = value ?? "";
  }
});
