// Keeps the night's board in step with the server, by one waiting request for all its tables.

import { make } from "./dom.js";
import { ask } from "./queue.js";

const PATIENCE = 35_000; // The server answers within 25 s.
const trouble = document.querySelector("[data-watch]");
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

async function catchUp() {
  const board = document.querySelector(".night");
  const response = await ask(`${trouble.dataset.watch}&after=${board.dataset.version}`, { signal: AbortSignal.timeout(PATIENCE) });
  const { html, version, error } = await response.json();
  if (html && String(version) !== board.dataset.version) board.replaceWith(make("template", { innerHTML: html }).content);
  return error?.message;
}

async function watch() {
  for (;;) {
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
    const problem = document.hidden ? "" : await catchUp().catch(() => "Out of touch with the server. Trying again…");
    Object.assign(trouble, { hidden: !problem, textContent: problem ?? "" });
    await pause(problem ? 2000 : 300);
  }
}

watch();
