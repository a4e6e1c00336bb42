/** An element with these properties and children. Text stays text. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

/** The element that some of the server's HTML makes. */
export const parsed = (html) => make("template", { innerHTML: html }).content.firstElementChild;

export function button(label, onclick) {
  return make("button", { type: "button", onclick }, label);
}

/** As templates/parts/refusal.html draws it. */
export function refusal({ message, rule, rule_url }) {
  const link = rule && make("a", { href: rule_url }, "See the rule");
  link?.setAttribute("data-rule", rule);
  return make("div", { className: "refusal" }, make("span", { role: "alert" }, message), link);
}

/** What two spellings of a name share, as spoken_key has it in tracker/rules/values.py. */
export const spoken = (name) => name.replace(/[‘’ʼ′´`]/g, "'").normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
