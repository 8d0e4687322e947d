// Gathering all that the board shows for a state, so that it changes at once or not at all.

import { Refusal, fetchDistance, fetchLayers, fetchScene, fetchWalk } from "./api.js";

/** @import { Layer, Point, Scene } from "./api.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} View
 * @property {State} state with its points and its steps in plain form
 * @property {Scene} scene
 * @property {Layer} layer the counts after k moves
 * @property {Layer} before those after k-1
 * @property {number} distance
 * @property {Point[]} walk empty unless one is shown
 */

/** @type {(wanted: State, signal: AbortSignal) => Promise<View>} */
export async function loadView(wanted, signal) {
  const scene = await fetchScene(wanted, signal);
  const state = plainState(wanted, scene);
  const [layers, distance] = await Promise.all([
    blame("steps", fetchLayers(state, Math.max(scene.steps - 1, 0), scene.steps, signal)),
    fetchDistance(state, signal),
  ]);
  const [layer, before = new Map()] = layers.reverse();
  /** @type {View} */
  const view = { state, scene, layer, before, distance, walk: [] };
  if (state.walk) view.walk = await blame("walk", loadWalk(view, signal));
  return view;
}

/** @type {(layer: Layer, point: Point) => string} */
export const countAt = (layer, point) => layer.get(String(point)) ?? "0";

/** @type {(a: Point, b: Point) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(state: State, scene: Scene) => State} */
const plainState = (state, scene) => ({
  ...state,
  from: String(scene.from),
  to: String(scene.to),
  steps: String(scene.steps),
  block: scene.blocks.map(String),
  hole: scene.holes.map(String),
});

/** @type {(view: View, signal: AbortSignal) => Promise<Point[]>} */
async function loadWalk({ state, scene, layer, distance }, signal) {
  if (distance < 0) throw new Refusal("no walk reaches the target");
  if (state.walk !== "shortest" && countAt(layer, scene.to) === "0") {
    throw new Refusal(`no walk ends on the target at k = ${scene.steps}: choose another k, or a shortest walk`);
  }
  return fetchWalk(state, signal);
}

/**
 * Lays a refusal that names no parameter on the given one.
 * @template T
 * @param {string} parameter
 * @param {Promise<T>} request
 */
async function blame(parameter, request) {
  try {
    return await request;
  } catch (error) {
    if (error instanceof Refusal) error.parameter ||= parameter;
    throw error;
  }
}
