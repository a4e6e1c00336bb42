// What a scorer's page knows, the events that change it, and what it then shows. Nothing here
// touches the page, the storage or the network.

import { tally } from "./evaluator.js";

export const first = (table) => ({
  table, // The server's, as data.
  finished: false,
  rounds: [], // Those that wait on this phone, in order.
  problem: null, // Why the server refused the first of them.
  linked: true, // Whether the server is answering.
  begun: null, // The number of a round that is half entered.
  filling: false, // Whether the scorer chose to enter a missing round ahead of the waiting ones.
  undone: null, // A waiting round that Redo would bring back.
});

const EVENTS = {
  board: (table) => ({ table, finished: false, undone: null }),
  finish: () => ({ finished: true, undone: null }),
  queue: ({ rounds, problem }) => ({ rounds, problem, ...(!problem && { filling: false }) }),
  link: (linked) => ({ linked }),
  type: (begun) => ({ begun }),
  save: () => ({ begun: null, filling: false, undone: null }),
  undo: (undone) => ({ begun: null, undone }),
  fill: () => ({ begun: null, filling: true }),
};

export const next = (state, event, detail) => ({ ...state, ...EVENTS[event](detail) });

/**
 * The `mode`, the `number` of the round to ask for, and the sheet's `table` and `tables`.
 *
 *   entering   the round after the last that is recorded or waiting
 *   overtaken  a half-entered round that is no longer the next
 *   mending    a waiting `round` that is refused or in doubt, with the `fault` once it is known
 *   filling    a round that is missing before the waiting ones
 *   comparing  waiting rounds that do not fit the recorded ones, which takes the server
 *   over       the waiting rounds end the match
 *   finished   the server has the result
 */
export function view({ table: recorded, finished, rounds, problem, linked, begun, filling }) {
  const { doubt, ...sheet } = tally(recorded, rounds);
  const [round, last] = [rounds[0], rounds[rounds.length - 1]];
  const due = recorded.rounds + 1;
  const following = last ? last.number + 1 : due;
  const show = (mode, number, more) => ({ mode, number, following, ...sheet, ...more });

  if (finished) return begun ? show("overtaken", begun) : show("finished");
  if (problem?.status === 422 && round.number === due) return show("mending", due, { round, fault: problem });
  if (filling && round?.number > due) return show("filling", due);
  if (problem && linked) return show("comparing");
  if (doubt && doubt.round === last) return show("mending", last.number, { round: last, fault: linked ? null : doubt });
  if (begun && begun !== following) return show("overtaken", begun);
  return sheet.table.over ? show("over") : show("entering", following);
}
