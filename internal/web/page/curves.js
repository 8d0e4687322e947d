// The work of recursion and of the table, and where the counts outgrow a machine's integers.
// All of it follows from counts that the library gives, so no call is actually made.

import { fetchCounts, fetchLayers } from "./api.js";
import { boardFlags, queryString } from "./state.js";
import { horizon } from "./steps.js";

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Curves
 * @property {string[]} calls for each k
 * @property {string[]} cells for each k
 * @property {{bits: number, k: number}[]} overflows the first k at which a count passes a signed integer, or -1
 * @property {number} searched how far overflows were looked for
 */

/** Overflows are looked for at least this far. */
const leastSearched = 100;

/** The plot ends here at the latest: its data grows as the square of its range. */
const lastPlotted = 1000;

/** @param {View} view */
const lastWanted = ({ scene }) => Math.min(horizon(scene.steps), lastPlotted);

/** Views with the same key have the same curves. @param {View} view */
export const curvesKey = (view) => `${lastWanted(view)} ${queryString(boardFlags(view.state))}`;

/** The table has a cell for each point in each of the layers 1 to k. @type {(view: View, k: number) => string} */
export const cellsFilled = ({ scene }, k) => String(scene.width * scene.height * k);

/** Returns curves that reach past the view's k, and past the overflows. @type {(view: View, signal: AbortSignal) => Promise<Curves>} */
export async function loadCurves(view, signal) {
  const searched = Math.max(lastWanted(view), leastSearched);
  const totals = await fetchCounts("sequence", view.state, ["any"], searched, signal);
  const overflows = await Promise.all([32, 64].map(async (bits) => ({ bits, k: await firstOverflow(view, totals, bits, signal) })));

  const last = Math.max(lastWanted(view), ...overflows.map(({ k }) => horizon(k)));
  let sum = 1n;
  const calls = [0n, ...(await movesTried("sequence", view, last - 1, signal))].map((tried) => String((sum += tried)));
  return { calls, cells: calls.map((_, k) => cellsFilled(view, k)), overflows, searched };
}

/** Returns the calls for a k that lies beyond the curves. @type {(view: View, signal: AbortSignal) => Promise<string>} */
export const loadCalls = async (view, signal) => String(1n + (await movesTried("count", view, view.scene.steps - 1, signal))[0]);

/**
 * After its first call, recursion makes one for each move that it tries: at the end of every walk shorter than k,
 * all the moves that are not hobbled.
 * @type {(command: "sequence" | "count", view: View, last: number, signal: AbortSignal) => Promise<bigint[]>}
 */
async function movesTried(command, { state, scene }, last, signal) {
  const ends = [
    { to: ["any"], weight: BigInt(scene.moves.length) },
    ...Object.entries(scene.untried).map(([moves, points]) => ({ to: points.map(String), weight: -BigInt(moves) })),
  ];
  const counts = await Promise.all(ends.map(({ to }) => fetchCounts(command, state, to, last, signal)));
  return counts[0].map((_, k) => ends.reduce((sum, { weight }, i) => sum + weight * counts[i][k], 0n));
}

/**
 * A layer's greatest count lies between its mean and its total, so only a few layers need to be looked at.
 * @type {(view: View, totals: bigint[], bits: number, signal: AbortSignal) => Promise<number>}
 */
async function firstOverflow({ state, layer }, totals, bits, signal) {
  const greatest = 2n ** BigInt(bits - 1) - 1n;
  const first = totals.findIndex((total) => total > greatest);
  if (first < 0) return -1;
  const certain = totals.findIndex((total) => total > greatest * BigInt(layer.size));
  const layers = await fetchLayers(state, first, certain < 0 ? totals.length - 1 : certain, signal);
  const found = layers.findIndex((counts) => [...counts.values()].some((count) => BigInt(count) > greatest));
  return found < 0 ? -1 : first + found;
}
