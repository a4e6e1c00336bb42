// Saving rounds through the queue, and choosing which round the scorer is shown.

import { button, make, refusal } from "./dom.js";
import { fieldsOf, inWords, missingFrom, roundFor } from "./entry.js";
import { formToken, newId, Queue } from "./queue.js";
import { load, store } from "./storage.js";
import { drop, waitingPanel } from "./waiting.js";

const SLOW = 700; // After this long without an answer, go on to the next round.

export class Scorer {
  #pristine; // The server's latest board, untouched by this phone.
  #round = document.querySelector(".round");
  #shown = { number: Number(this.#round.dataset.number) };
  #touched = Boolean(this.#round.querySelector(".refusal"));
  #holding = false;
  #draft; // Where this match's half-entered round is stored.

  constructor(match, board) {
    this.#pristine = board;
    this.#draft = `draft:${match.content}`;
    this.queue = new Queue(match.content, match.dataset.title);
    this.panel = waitingPanel(this.queue);
    this.queue.addEventListener("change", () => this.#show());
    document.addEventListener("submit", (event) => event.target.closest(".round") && this.#save(event));
    let wasBusy = false; // A tab with nothing in it must leave another tab's draft alone.
    for (const type of ["input", "click"]) {
      document.addEventListener(type, ({ target }) => {
        if (!target.closest(".round fieldset, .round .field")) return;
        this.#touched = true;
        const form = target.closest("form");
        if (this.busy) store(this.#draft, { number: Number(this.#round.dataset.number), fields: fieldsOf(form), said: inWords(form) });
        else if (wasBusy) store(this.#draft, null);
        wasBusy = this.busy;
      });
    }
    this.#restoreDraft();
    this.#keepContract(match.content);
  }

  /** The dealer names the contract before the hand is played, and so before anything is entered. */
  #keepContract(url) {
    const here = () => `${url} ${this.#round.dataset.number}`;
    document.addEventListener("click", ({ target }) => target.dataset.showWay && store("contract", [here(), target.dataset.showWay]));
    const [where, way] = load("contract", []);
    if (where === here() && this.#round.querySelector("[data-way=choose]:not([hidden])")) this.#round.querySelector(`[data-show-way="${way}"]`)?.click();
  }

  /** A look at the rules, or at another match, does not cost what was half entered. */
  #restoreDraft() {
    const draft = load(this.#draft, null);
    const next = (this.queue.rounds.at(-1)?.number ?? this.#shown.number - 1) + 1;
    const round = draft && !this.#touched && roundFor(this.#pristine, next, draft.fields);
    if (!round) return;
    const use = () => {
      this.#round.replaceWith(round);
      [this.#round, this.#shown, this.#touched] = [round, { number: next }, true];
      store(this.#draft, { ...draft, number: next });
    };
    if (draft.number === next) return use();
    // The sheet has been mended or has moved on since, so it may or may not be this round's.
    const drop = () => store(this.#draft, null) && offer.remove();
    const words = make("p", {}, `You had begun round ${draft.number}: ${draft.said}`);
    const offer = make("div", { className: "notice" }, words, make("div", { className: "actions" }, button("Drop it", drop), button(`Use it for round ${next}`, use)));
    this.#round.prepend(offer);
  }

  /** Whether something is half entered that would be lost with the page. */
  get busy() {
    const form = this.#round.querySelector("form:not([hidden])");
    const answered = form?.querySelectorAll("fieldset :is(select, .slot input, input:checked)") ?? [];
    return this.#touched && !this.#holding && [...answered].some((input) => input.value);
  }

  /** Moves what this phone is entering into a new board, before that is shown. */
  adopt(board) {
    this.#pristine = board.cloneNode(true);
    const due = board.querySelector(".round");
    for (const undo of this.#round.querySelectorAll("[form=undo]")) undo.replaceWith(due.querySelector("[form=undo]").cloneNode(true));
    this.#shown.reseated ||= due.dataset.seats !== this.#round.dataset.seats;
    due.replaceWith(this.#round);
    for (const input of board.querySelectorAll("[name=csrf_token]")) input.value = formToken();
    this.#shown.stale = true;
  }

  #save(event) {
    const form = event.target;
    const number = Number(this.#round.dataset.number);
    const wrongSum = this.queue.delay && form.querySelector("output.wrong");
    const message = missingFrom(form) || (wrongSum && `That leaves ${wrongSum.value}.`);
    if (message) {
      event.preventDefault();
      return this.#say({ message });
    }
    store(this.#draft, null);
    const round = { number, fields: fieldsOf(form), said: inWords(form) };
    this.#holding = true;
    const stored = this.#shown.mending ? this.queue.mendFirst(round) : this.queue.add(round);
    if (!stored) {
      this.#holding = false;
      return this.#sendPlainly(event);
    }
    event.preventDefault();
    this.#touched = false;
    this.#shown = {};
    this.#round.inert = true; // The second half of a double tap lands on nothing.
    setTimeout(() => this.#release(), this.queue.delay ? 0 : SLOW);
    for (const notice of document.querySelectorAll("main > .flash, .undone")) notice.remove();
  }

  #release() {
    this.#holding = false;
    this.#show();
  }

  /** With no room on the phone, the form goes the way it would without scripts. */
  #sendPlainly(event) {
    const { elements } = event.target;
    if (this.queue.rounds.length || !elements.id) {
      event.preventDefault();
      return this.#say({ message: "This phone has no room to keep another round. Write it down." });
    }
    elements.csrf_token.value = formToken();
    elements.id.value ||= newId();
  }

  #say(problem) {
    this.#round.querySelector(".refusal")?.remove();
    this.#round.querySelector(".brief").after(refusal(problem));
  }

  #show() {
    const { rounds, problem, sending } = this.queue;
    if (this.#holding && sending) return;
    this.#holding = false;
    const mending = problem?.status === 422 ? rounds[0] : null;
    // A refusal that comes at once needs only its sentence, with the entry still in the form.
    if (mending && rounds.length === 1) this.panel.remove();
    else if (!this.panel.isConnected) this.#round.before(this.panel);
    this.panel.show();
    this.#markWaiting(mending ? rounds.slice(1) : rounds);

    const due = Number(this.#pristine.querySelector(".round").dataset.number);
    const number = mending?.number ?? (rounds.length ? rounds.at(-1).number + 1 : due);
    const same = number === this.#shown.number && mending?.id === this.#shown.mending;
    this.#round.hidden = Boolean(problem && !mending);
    if (same && !this.#shown.stale) return;
    const busy = this.busy && !mending;
    if (busy && !(same && this.#shown.reseated)) return same || this.#warnOvertaken(number);
    const focused = this.#round.contains(document.activeElement) || this.#round.inert;
    const entered = same && this.#round.querySelector("form:not([hidden])");
    const fields = entered ? fieldsOf(entered) : mending?.fields;
    const round = roundFor(this.#pristine, number, fields) ?? make("div", { className: "round" }, make("h2", {}, number > this.#pristine.dataset.length ? "Every round is entered" : "The next round needs the server"));
    this.#round.replaceWith(round);
    this.#round = round;
    this.#shown = { number, mending: mending?.id };
    this.#touched = busy;
    round.hidden = Boolean(problem && !mending);
    if (mending) this.#offerMending(problem);
    if (focused) Object.assign(round.querySelector("h2"), { tabIndex: -1 }).focus({ preventScroll: true });
  }

  #offerMending(problem) {
    if (!this.#round.querySelector(".brief")) return;
    this.#say(problem);
    // The round is not on the sheet, so Undo takes it off the phone.
    for (const actions of this.#round.querySelectorAll("form .actions")) {
      actions.querySelector("[form=undo]")?.remove();
      actions.prepend(Object.assign(button("Drop it", () => drop(this.queue)), { className: "quiet" }));
    }
  }

  /** The entry stays as it is, for its own round. Saving it compares it with what was recorded. */
  #warnOvertaken(number) {
    if (this.#round.querySelector(".overtaken")) return;
    const moveOn = () => {
      store(this.#draft, null);
      this.#touched = false;
      this.#shown.stale = true;
      this.#show();
    };
    const words = make("p", {}, `Another phone has ${number > this.#shown.number ? "moved the match on" : "taken the match back"} to round ${number}. Save yours to compare, or drop it.`);
    this.#round.prepend(make("div", { className: "notice overtaken", role: "status" }, words, button("Drop mine", moveOn)));
    for (const undo of this.#round.querySelectorAll("[form=undo]")) undo.remove();
  }

  #markWaiting(rounds) {
    const body = document.querySelector(".sheet tbody");
    const rows = [...body.querySelectorAll(".to-come")];
    const first = Number(this.#pristine.querySelector(".round").dataset.number);
    const waiting = new Set(rounds.map((round) => round.number));
    while (first + rows.length <= (rounds.at(-1)?.number ?? 0)) {
      rows.push(body.appendChild(rows[0].cloneNode(true)));
      rows.at(-1).querySelector("span").replaceChildren(make("i", {}, String(first + rows.length - 1)));
    }
    const next = rows.find((row, index) => !waiting.has(first + index)) ?? rows.at(-1);
    const moved = next.id !== "due";
    rows.forEach((row, index) => {
      row.classList.toggle("unsent", waiting.has(first + index));
      row.cells[1].textContent = waiting.has(first + index) ? "waiting" : "";
      row.id = row === next ? "due" : "";
    });
    if (moved) document.dispatchEvent(new Event("sheetchange"));
  }
}
