// Stepping through the recursion beside its code, with a sentence on the chosen call.

import { fetchScene } from "./api.js";
import { showCode } from "./code.js";
import { shorten } from "./digits.js";
import { byId } from "./dom.js";
import { words } from "./language.js";
import { player } from "./player.js";
import { boardFlags, firstCall } from "./state.js";
import { edit, onView, shown } from "./store.js";
import { currentPlace, isLeaving, linesOf, neighbour, placeIn, totalOf } from "./trace.js";
import { callName, callersOf } from "./tree.js";

/** @import { Row, Tree } from "./api.js" */
/** @import { Changes } from "./store.js" */
/** @import { Place } from "./trace.js" */
/** @import { View } from "./view.js" */

/** @typedef {(tree: Tree, place: Place) => Place | undefined} Step */

/** @type {Record<string, Step>} */
const steps = {
  "step-back": (tree, place) => neighbour(tree, place, -1),
  "step-next": (tree, place) => neighbour(tree, place, 1),
  "step-out": (tree, place) => placeIn(tree, isLeaving(tree, place) ? callersOf(tree, place.row).at(-1) : place.row, -1),
};

/** Takes a step. The first one only enters the chosen call. @type {(step: Step, signal?: AbortSignal) => Promise<unknown>} */
const take = (step, signal) => edit("call", ({ state, scene: { tree } }) => {
  if (!tree) return {};
  const current = currentPlace(tree, state.line);
  const place = current ? step(tree, current) ?? current : placeIn(tree, tree.rows[tree.chosen], 0);
  return place ? { call: place.row.path, line: place.line, open: place.line === "call" ? [] : [place.row.path] } : {};
}, { minor: true, signal });

export function startStepper() {
  const { stop } = player(byId("step-play"), 900, async (first, signal) => {
    if (first && hasEnded()) await take((tree) => placeIn(tree, tree.rows[0], 0), signal);
    else if ((await take(steps["step-next"], signal)) !== "done") return false;
    return !hasEnded();
  });
  for (const [id, step] of Object.entries(steps)) {
    byId(id).addEventListener("click", () => {
      stop();
      take(step);
    });
  }
  byId("small-case").addEventListener("click", () => edit("call", smallCase));
  let wasStepping = false;
  onView((view) => {
    const isHidden = !view.scene.tree || view.scene.walk.length > 0;
    if (isHidden || (wasStepping && !view.state.line)) stop();
    wasStepping = Boolean(view.state.line);
    if (view.scene.tree) showPlace(view, view.scene.tree);
  });
}

const hasEnded = () => shown?.state.call === "" && shown.state.line === "return";

/**
 * Three moves are the fewest in which a call that has calls of its own is made twice.
 * The target is the point that most walks reach, so that many calls return 1.
 * @type {(view: View, signal: AbortSignal) => Promise<Changes>}
 */
async function smallCase({ state }, signal) {
  const { answer } = await fetchScene({ ...boardFlags(state), steps: "3" }, signal);
  const reached = [...answer.layer].filter(([, count]) => count !== "0").sort(([, a], [, b]) => Number(b) - Number(a));
  return { steps: "3", to: reached[0]?.[0] ?? state.to, ...firstCall, line: "call" };
}

/** Without a place in the run, the marked line is the one by which the chosen call returns. @type {(view: View, tree: Tree) => void} */
function showPlace({ state, scene }, tree) {
  const row = tree.rows[tree.chosen];
  const place = currentPlace(tree, state.line);
  const line = place?.line ?? linesOf(tree, row).at(-1);
  const marked = line === "call" && !row.path ? "first" : String(line);
  showCode(scene, tree, marked);

  const narration = byId("narration");
  const text = place ? narrate(tree, place) : describe(tree, row);
  if (narration.textContent === text) return; // a screen reader would read it out again
  narration.textContent = text;
  narration.scrollTop = 0;
}

/** @type {(row: Row, value: string) => string} */
const explain = (row, value) => words.explain[row.outcome](callName(row), row.point, row.leg ? String(row.leg) : value);

/** A value can have thousands of digits, so it comes last. @type {(tree: Tree, row: Row) => string} */
function describe(tree, row) {
  const explanation = explain(row, row.value);
  return row.outcome === "hobbled" ? explanation : `${describeRepeats(tree, row)}${words.gap}${explanation}`;
}

/** @type {(tree: Tree, row: Row) => string} */
function describeRepeats({ times, memo }, row) {
  if (times === "1") return words.madeOnce;
  const isStored = memo && (row.outcome === "summed" || row.outcome === "remembered");
  return isStored ? words.workedOutOnce(times) : words.madeOften(times);
}

/**
 * Long values are shortened as in the tree, so that each sentence can be seen.
 * @type {(tree: Tree, place: Place) => string}
 */
function narrate(tree, place) {
  const { row, line } = place;
  const call = callName(row);
  const value = shorten(row.value);
  const caller = callersOf(tree, row).at(-1);
  if (line === "call") return caller ? words.calls(callName(caller), call, row.point) : words.firstCall(call);
  if (line === "begin") return words.begins(call);
  if (line === "store") return words.stores(call, value);
  if (!caller || line === "hobbled") return explain(row, value);
  const total = shorten(totalOf(tree, caller, place));
  return `${explain(row, value)}${words.gap}${words.totalIsNow(callName(caller), total)}`;
}
