// Rounds waiting to be sent. Each is stored on the phone before anything else happens to it, and
// stays there until the server has it or the scorer drops it.

import { load, store } from "./storage.js";

export const PREFIX = "queue:";
const PATIENCE = 10_000;
const RETRY = 3000;

let token = document.querySelector("[name=csrf_token]")?.value ?? "";
export const formToken = () => token;

export const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");

export function ask(url, options) {
  return fetch(url, { ...options, headers: { Accept: "application/json" } });
}

/** Fires "change" whenever there is something new to show, and "update" with the server's board. */
export class Queue extends EventTarget {
  #problem = null;
  delay = ""; // Why sending is taking a while.
  sending = false;

  constructor(url, title) {
    super();
    this.url = url;
    this.title = title ?? load(PREFIX + url, {}).title;
    addEventListener("online", () => this.send());
    addEventListener("storage", ({ key }) => key === PREFIX + url && this.send());
  }

  // Read afresh each time, since another tab may be sending too.
  get rounds() {
    return load(PREFIX + this.url, { rounds: [] }).rounds;
  }

  /** Why the first round was refused. Sending stops until the scorer acts. */
  get problem() {
    return this.#problem?.id === this.rounds[0]?.id ? this.#problem : null;
  }

  /** Returns whether the phone could store the change. */
  #keep(rounds) {
    return store(PREFIX + this.url, rounds.length ? { title: this.title, rounds } : null);
  }

  #edit(rounds) {
    if (!this.#keep(rounds)) return false;
    this.#problem = null;
    this.send();
    return true;
  }

  add(round) {
    return this.#edit([...this.rounds, { id: newId(), ...round }]);
  }

  /** An empty round is refused, which brings up its form ahead of the others. */
  putFirst(number) {
    this.#edit([{ id: newId(), number, fields: [], said: "Not entered yet" }, ...this.rounds]);
  }

  mendFirst(changes) {
    const [first, ...rest] = this.rounds;
    return this.#edit([{ ...first, ...changes }, ...rest]);
  }

  dropFirst() {
    this.#edit(this.rounds.slice(1));
  }

  dropLast() {
    this.#edit(this.rounds.slice(0, -1));
  }

  renumberFrom(number) {
    this.#edit(this.rounds.map((round, index) => ({ ...round, number: number + index, overrule: "" })));
  }

  async send() {
    if (this.sending) return this.#tell("change");
    clearTimeout(this.retry);
    this.sending = true;
    this.#tell("change");
    while (this.rounds.length && !this.problem && (await this.#sendFirst()));
    this.sending = false;
    if (this.rounds.length && !this.problem) this.retry = setTimeout(() => this.send(), RETRY);
    this.#tell("change");
  }

  async #sendFirst(mayRenewToken = true) {
    const { id, number, fields, overrule = "" } = this.rounds[0];
    const body = new URLSearchParams([...fields, ...Object.entries({ id, number, overrule, csrf_token: token })]);
    let response, answer;
    try {
      response = await ask(this.url, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE) });
      answer = await response.json();
    } catch {
      this.delay = "The server cannot be reached. Sending goes on when it can.";
      return false;
    }
    if (answer.error?.token && mayRenewToken) {
      token = answer.error.token;
      return this.#sendFirst(false);
    }
    this.delay = "";
    if (response.ok) this.#keep(this.rounds.filter((round) => round.id !== id));
    else if ([409, 413, 422].includes(response.status)) this.#problem = { ...answer.error, id, status: response.status, version: answer.version };
    else if (response.status === 401) this.delay = "This phone's link no longer works. Scan the new one, and sending goes on.";
    else this.delay = answer.error.message;
    if (answer.version) this.#tell("update", answer);
    return response.ok;
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
