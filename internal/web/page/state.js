// What the user has chosen, and its place in the URL. The problem's parameters are the command's flags.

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
 */

/** @typedef {Record<string, string | string[]>} Flags */

/** @type {Readonly<State>} */
export const blank = { board: "", fen: "", piece: "", moves: "", from: "", to: "", steps: "", block: [], hole: [], walk: "", seed: "" };

/** Returns the flags that say how the piece can move and where it starts. @param {State} state */
export const boardFlags = ({ board, fen, piece, moves, from, block, hole }) => ({ board, fen, piece, moves, from, block, hole });

/** Returns the flags of `walks` that draw the state's walk. @param {State} state */
export const walkFlags = ({ to, steps, walk, seed }) => ({ to, steps: walk === "shortest" ? walk : steps, sample: "1", seed: seed || "0" });

/** Lists the flags that have a value, a repeated one once for each. @param {Flags} flags */
export const pairs = (flags) =>
  Object.entries(flags).flatMap(([name, values]) => [values].flat().filter(Boolean).map((value) => [name, value]));

/** Returns a query string, with its commas and slashes left readable. @param {Flags} flags */
export const queryString = (flags) => String(new URLSearchParams(pairs(flags))).replace(/%2C|%2F/g, decodeURIComponent);

/** @returns {State} */
export function readState() {
  const query = new URLSearchParams(location.search);
  const entries = Object.entries(blank).map(([name, empty]) => [name, Array.isArray(empty) ? query.getAll(name) : query.get(name) ?? ""]);
  return Object.fromEntries(entries);
}

/** @param {string} name */
export const readParameter = (name) => new URLSearchParams(location.search).get(name) ?? "";

/**
 * Sets some parameters of the URL, and keeps the others.
 * @param {Flags} changes
 * @param {boolean} [undoable] whether the browser's Back button should undo it
 */
export function writeParameters(changes, undoable = false) {
  const current = new URLSearchParams(location.search);
  const kept = Object.fromEntries([...current.keys()].map((name) => [name, current.getAll(name)]));
  const search = `?${queryString({ ...kept, ...changes })}`;
  if (search === location.search) return;
  try {
    history[undoable ? "pushState" : "replaceState"](null, "", search);
  } catch {
    // Safari limits the rate of these calls, and a dragged slider can pass it. The next call catches up.
  }
}
