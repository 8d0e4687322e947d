// What the user has chosen, as the parameters of the URL. The problem's parameters are the command's flags.

/**
 * An empty value is one that was not given.
 * @typedef {object} State
 * @property {string} board
 * @property {string} fen
 * @property {string} piece
 * @property {string} moves
 * @property {string} from
 * @property {string} to
 * @property {string} steps
 * @property {string[]} block
 * @property {string[]} hole
 * @property {string} walk "random" or "shortest" while a walk is shown
 * @property {string} seed which walk it is
 * @property {string} view "calls" while the call tree is shown
 * @property {string} remember "1" if its recursion has a memo
 * @property {string} call the path of the chosen call
 * @property {string[]} open the paths of the open calls
 * @property {string} line the chosen call's current line, while the user steps through the run
 */

/** @typedef {Record<string, string | string[]>} Flags */

/** @type {Readonly<State>} */
export const blank = {
  board: "", fen: "", piece: "", moves: "", from: "", to: "", steps: "", block: [], hole: [],
  walk: "", seed: "", view: "", remember: "", call: "", open: [], line: "",
};

/** The place in the call tree at which the user starts: its first call, with no other open, and no line. */
export const firstCall = { call: "", open: [], line: "" };

/** Returns the flags that say how the piece can move and where it starts. @param {State} state */
export const boardFlags = ({ board, fen, piece, moves, from, block, hole }) => ({ board, fen, piece, moves, from, block, hole });

/** Returns the flags that decide the count. @param {State} state */
export const problemFlags = (state) => ({ ...boardFlags(state), to: state.to, steps: state.steps });

/** @type {(a: State, b: State) => boolean} */
export const isSameProblem = (a, b) => queryString(problemFlags(a)) === queryString(problemFlags(b));

/** Lists the flags that have a value, a repeated one once for each. @param {Flags} flags */
export const pairs = (flags) =>
  Object.entries(flags).flatMap(([name, values]) => [values].flat().filter(Boolean).map((value) => [name, value]));

/** Returns a query string, with its commas and slashes left readable. @param {Flags} flags */
export const queryString = (flags) => String(new URLSearchParams(pairs(flags))).replace(/%2C|%2F/g, decodeURIComponent);
