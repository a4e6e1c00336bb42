// Draws a result or a table as a picture. Plain http has no share sheet, so it is one to save.

import { make } from "./dom.js";

const [WIDTH, MARGIN, HEAD, ROW, NOTE] = [1080, 60, 250, 84, 54];
const [FELT, PAPER, INK, FAINT, RULE, WASH, GOLD] = ["#123f2d", "#fbf7ec", "#22201b", "#5f5a4c", "#d5ccb4", "#f6e7b4", "#e6bd57"];
const font = (size, weight = 400, family = "system-ui, sans-serif") => `${weight} ${size}px ${family}`;

function picture({ group, title, subtitle, rows, notes }) {
  const canvas = make("canvas", { width: WIDTH });
  const pen = canvas.getContext("2d");
  const inner = WIDTH - 2 * MARGIN;
  const fill = (colour, top, height) => Object.assign(pen, { fillStyle: colour }).fillRect(0, top, WIDTH, height);
  const write = (text, x, y, room, style) => {
    Object.assign(pen, { textAlign: "left", textBaseline: "middle", fillStyle: INK }, style);
    pen.fillText(cutTo(pen, text, room), x, y);
  };
  pen.font = font(38);
  const lines = notes.flatMap((note) => wrapped(pen, note, inner));
  const foot = HEAD + rows.length * ROW;
  canvas.height = foot + (lines.length ? lines.length * NOTE + MARGIN : 0);

  fill(PAPER, 0, canvas.height);
  fill(FELT, 0, HEAD);
  write(group, MARGIN, 56, inner, { font: font(38), fillStyle: GOLD });
  write(title, MARGIN, 128, inner, { font: font(68, 700, "Georgia, serif"), fillStyle: PAPER });
  write(subtitle, MARGIN, 200, inner, { font: font(38), fillStyle: PAPER });
  rows.forEach(([place, name, figure], index) => {
    const top = HEAD + index * ROW;
    if (place.startsWith("1st")) fill(WASH, top, ROW);
    fill(RULE, top + ROW - 2, 2);
    write(place, MARGIN, top + ROW / 2, 170, { font: font(42), fillStyle: FAINT });
    write(figure, WIDTH - MARGIN, top + ROW / 2, inner / 2, { font: font(48, 700), textAlign: "right" });
    write(name, MARGIN + 180, top + ROW / 2, inner - 210 - pen.measureText(figure).width, { font: font(48) });
  });
  lines.forEach((line, index) => write(line, MARGIN, foot + MARGIN / 2 + (index + 0.5) * NOTE, inner, { font: font(38) }));
  return canvas.toDataURL();
}

function cutTo(pen, text, room) {
  const letters = [...text];
  while (letters.length > 1 && pen.measureText(letters.join("")).width > room) letters.splice(-2, 2, "…");
  return letters.join("");
}

function wrapped(pen, text, room) {
  const lines = [];
  for (const word of text.split(" ")) {
    if (lines.length && pen.measureText(`${lines[lines.length - 1]} ${word}`).width <= room) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

for (const panel of document.querySelectorAll("[data-card]")) {
  const show = () => {
    if (!panel.open || panel.querySelector("img")) return;
    const card = JSON.parse(panel.dataset.card);
    const href = picture(card);
    const save = make("a", { className: "button wide", href, download: `${card.title}.png` }, "Save the picture");
    panel.querySelector("summary").after(make("img", { src: href, alt: `${card.title}, as a picture` }), save);
  };
  panel.addEventListener("toggle", show);
  show();
}
