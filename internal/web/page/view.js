// What is on show: a state, and the scene that the Go code made of it.

import { fetchScene } from "./api.js";
import { resumedLine } from "./trace.js";

/** @import { Layer, Point, Scene } from "./api.js" */
/** @import { State } from "./state.js" */

/** @typedef {{state: State, scene: Scene}} View its state has the points and the steps in plain form */

/** @type {(state: State, signal: AbortSignal) => Promise<View>} */
export async function loadView(state, signal) {
  const scene = await fetchScene({ ...state, line: "" }, signal);
  const { from, answer, blocks, holes, tree } = scene;
  const plain = {
    from: String(from), to: String(answer.point), steps: String(answer.steps),
    block: blocks.map(String), hole: holes.map(String),
  };
  const place = tree && { call: tree.rows[tree.chosen].path, line: resumedLine(tree, state.call, state.line) };
  return { scene, state: { ...state, ...plain, ...place } };
}

/** Returns the place in the table that the board shows: the chosen call's, or else the answer's. @param {Scene} scene */
export const shownCell = (scene) => scene.tree?.cell ?? scene.answer;

/**
 * Returns the memo, if the board shows that in place of the table. The memo holds nothing for k = 0, so while the user
 * steps through such a call, the board stays with the layer of its caller.
 * @param {View} view
 */
export function shownMemo({ state, scene: { tree } }) {
  return tree && (state.line || tree.cell.steps > 0) ? tree.memo : undefined;
}

/** Returns the k of the layer that the board shows. @param {View} view */
export const shownSteps = (view) => (shownMemo(view) ?? shownCell(view.scene)).steps;

/** @type {(layer: Layer, point: Point) => string} */
export const countAt = (layer, point) => layer.get(String(point)) ?? "0";

/** @type {(a: Point, b: Point) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];
