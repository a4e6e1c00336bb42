// Keeps a match page in step with the server, by asking for the board after the version it has.

import { make } from "./dom.js";
import { ask } from "./queue.js";
import { Scorer } from "./scorer.js";
import { setUpSheet } from "./sheet.js";
import { load, store } from "./storage.js";

const PATIENCE = 35_000; // The server answers within 25 s.
const match = document.querySelector("meta[name=match]");
const large = document.querySelector(".large") ? "&large" : "";
const news = document.querySelector("main").appendChild(make("p", { className: "unseen", ariaLive: "polite" }));
const trouble = make("p", { className: "notice trouble", role: "status" });
const scorer = document.querySelector(".entry") && new Scorer(match, document.querySelector(".board").cloneNode(true));
let version = Number(match.dataset.version);
let watching;
let outOfTouch = false;

function show(update) {
  if (update.version === version) return;
  version = update.version;
  const old = document.querySelector(".board");
  if (!old || !update.html) return leave();
  const board = make("template", { innerHTML: update.html }).content.firstElementChild;
  for (const side of board.querySelectorAll("[data-who]")) if (side.dataset.who.split("\n").includes(match.dataset.me)) side.setAttribute("aria-current", true);
  trouble.remove();
  const focused = document.activeElement;
  scorer?.adopt(board);
  old.replaceWith(board);
  if (focused.isConnected) focused.focus({ preventScroll: true });
  news.textContent = board.dataset.news;
  document.querySelector("[data-rule-link]")?.setAttribute("href", update.rule);
  setUpSheet();
  if (scorer) store("board", { url: match.content, ...update, error: null });
}

/** The match has finished or reopened, which is another page. */
function leave() {
  if (!scorer?.busy) {
    history.replaceState(null, "", location.pathname); // Reloading must not send a form again.
    return location.reload();
  }
  trouble.replaceChildren("Another phone has finished this match. ", make("a", { href: match.content }, "See the result"));
  document.querySelector("main").prepend(trouble);
}

async function watch() {
  watching?.abort();
  const mine = (watching = new AbortController());
  const pause = (least) => new Promise((resolve) => setTimeout(resolve, least * (1 + Math.random())));
  // Pausing between requests spreads a room full of phones out.
  for (await pause(100); !mine.signal.aborted && !document.hidden; await pause(100)) {
    const giveUp = setTimeout(() => mine === watching && watch(), PATIENCE);
    try {
      const response = await ask(`${match.content}/board?after=${version}${large}`, { signal: mine.signal });
      const answer = await response.json();
      outOfTouch = false;
      if (!response.ok) throw Object.assign(new Error(), { said: answer.error.message, status: response.status });
      if (!trouble.firstElementChild) trouble.remove();
      if (answer.version) show(answer);
      scorer?.queue.send();
    } catch (error) {
      if (mine.signal.aborted) return;
      outOfTouch = !error.status;
      warn(error.said ?? `Out of touch with the server. ${scorer ? "Rounds will wait here: keep this page open." : "Trying again…"}`);
      await pause(error.status < 500 ? 10_000 : 1500);
    } finally {
      clearTimeout(giveUp);
    }
  }
}

function warn(words) {
  if (trouble.isConnected && trouble.textContent === words) return;
  trouble.textContent = words;
  document.querySelector("main").prepend(trouble);
}

/** Leaving would lose the page, and with it the means to go on scoring. */
function stayPut(event) {
  const leaves = event.target.closest("a:not([data-show-way]), [form=undo], .aside button");
  if (!leaves || !outOfTouch) return;
  event.preventDefault();
  alert("That needs the server. Keep this page open, and go on scoring.");
}

function wake() {
  watch();
  // Only a secure context has a wake lock, and it lapses whenever the page is hidden.
  if (!document.hidden && document.querySelector(".board")) navigator.wakeLock?.request("screen").catch(() => {});
}

if (scorer) {
  // A page kept for offline use may be older than the last board that this phone saw.
  const last = load("board", {});
  if (last.url === match.content && last.version > version) show(last);
  scorer.queue.addEventListener("update", ({ detail }) => {
    show(detail);
    watch();
  });
  document.addEventListener("click", stayPut);
  scorer.queue.send();
}
document.addEventListener("visibilitychange", wake);
for (const type of ["online", "offline", "pageshow"]) addEventListener(type, wake);
wake();
