// Recursion against table: the work that each does, and where the counts outgrow a machine's integers.

import { Refusal, fetchCalls, fetchLayers, fetchTotals, latestOnly } from "./api.js";
import { byId, showDigits } from "./dom.js";
import { words } from "./language.js";
import { drawPlot } from "./plot.js";
import { boardFlags, queryString } from "./state.js";
import { horizon } from "./steps.js";
import { onView, shown } from "./store.js";

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Curves
 * @property {string} key the board and the range that they were made for
 * @property {string[]} calls for each k
 * @property {string[]} cells for each k
 * @property {{bits: number, k: number}[]} overflows the first k at which a count passes a signed integer, or -1
 */

/** The plot ends here at the latest: its data grows as the square of its range. */
const lastPlotted = 1000;

const nextSignal = latestOnly();

/** @type {Curves | undefined} */
let curves;

/** The table has a cell for each free point in each of the layers 1 to k. @type {(view: View, k: number) => string} */
const cellsFilled = ({ scene }, k) => String(scene.free * k);

export function startCost() {
  onView(showCost);
  new ResizeObserver(() => curves && drawPlot(curves, shown.scene.steps)).observe(byId("plot"));
}

/** @param {View} view */
async function showCost(view) {
  const signal = nextSignal();
  const k = view.scene.steps;
  let [calls, problem] = ["–", ""];
  byId("cost").setAttribute("aria-busy", "true");
  try {
    curves = await loadCurves(view, signal);
    calls = curves.calls[k] ?? (await fetchCalls(view.state, signal));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    [curves, problem] = [undefined, words.error(error.message)];
  }
  byId("cost").setAttribute("aria-busy", "false");
  byId("cost-error").textContent = problem;
  byId("calls-name").textContent = words.callsAt(k);
  showDigits("calls", calls);
  showDigits("cells", cellsFilled(view, k));
  byId("overflows").textContent = curves ? describeOverflows(curves) : "";
  if (curves) drawPlot(curves, k);
  else byId("plot").replaceChildren();
}

/** @param {Curves} curves */
const describeOverflows = ({ overflows, calls }) =>
  overflows.map(({ bits, k }) => (k < 0 ? words.noOverflow(bits, calls.length - 1) : words.overflow(bits, k))).join("");

/** Recursion makes a call for each walk of at most k moves. @type {(view: View, signal: AbortSignal) => Promise<Curves>} */
async function loadCurves(view, signal) {
  const last = Math.min(horizon(view.scene.steps), lastPlotted);
  const key = `${last} ${queryString(boardFlags(view.state))}`;
  if (curves?.key === key) return curves;

  const totals = await fetchTotals(view.state, last, signal);
  const overflows = await Promise.all([32, 64].map(async (bits) => ({ bits, k: await firstOverflow(view, totals, bits, signal) })));
  let sum = 0n;
  return { key, calls: totals.map((total) => String((sum += total))), cells: totals.map((_, k) => cellsFilled(view, k)), overflows };
}

/**
 * A layer's greatest count lies between its mean and its total, so only a few layers need to be looked at.
 * @type {(view: View, totals: bigint[], bits: number, signal: AbortSignal) => Promise<number>}
 */
async function firstOverflow({ state, scene }, totals, bits, signal) {
  const greatest = 2n ** BigInt(bits - 1) - 1n;
  const first = totals.findIndex((total) => total > greatest);
  if (first < 0) return -1;
  const certain = totals.findIndex((total) => total > greatest * BigInt(scene.free));
  const layers = await fetchLayers(state, first, certain < 0 ? totals.length - 1 : certain, signal);
  const found = layers.findIndex((layer) => [...layer.values()].some((count) => BigInt(count) > greatest));
  return found < 0 ? -1 : first + found;
}
