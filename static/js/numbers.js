// Typed numbers, read as typed_sum in tracker/rules/values.py reads them. For showing only.

const GROUPED = /^[1-9]\d{0,2}([., ])\d{3}(\1\d{3})*((?!\1)[.,]\d{0,2})?$/;

export const tidy = (number) => Math.round(number * 100) / 100;
export const shown = (number) => String(number).replace("-", "−");

function figure(typed) {
  const mark = typed.match(GROUPED)?.[1];
  const plain = (mark ? typed.replaceAll(mark, "") : typed).replace(",", ".");
  return /^\d*(\.(\d{0,2}|\d\d00+))?$/.test(plain) ? Number(plain) : NaN;
}

/** What a sum such as "12+5", "25−" or "5,000" comes to: 0 if it is empty, NaN if it is no number. */
export function sumOf(typed) {
  const text = typed.replace(/[−–]/g, "-").replace(/\s+/g, " ").trim().replace(/^([^+-]+)-$/, "-$1");
  if (/.-$/.test(text)) return NaN;
  const terms = [...text.matchAll(/([+\- ]*)([^+-]+)/g)];
  return tidy(terms.reduce((sum, [, signs, term]) => sum + figure(term.trim()) * (-1) ** (signs.split("-").length - 1), 0));
}
