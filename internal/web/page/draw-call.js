// Drawing the chosen call on the board, with the chain of calls that leads to it from the target.

import { svg } from "./dom.js";
import { arrow, at, cell, centre, cross, hobbledMove, radius } from "./shapes.js";
import { callersOf } from "./tree.js";
import { same } from "./view.js";

/** @import { Point, Row, Scene, Tree } from "./api.js" */

/** The most callers that are shown. More would hide the board. */
const chainLength = 12;

/** Returns where a point is drawn. One that is off the board is drawn just past the edge. @type {(scene: Scene, point: Point) => Point} */
function placeOf(scene, point) {
  const [x, y] = centre(scene, point);
  const within = (/** @type {number} */ n, /** @type {number} */ points) => Math.max(-cell / 2, Math.min(n, (points - 0.5) * cell));
  return [within(x, scene.width), within(y, scene.height)];
}

/**
 * Draws the chain. Its arrows point as the piece moves, like those of the table: from each call to its caller.
 * @type {(scene: Scene, tree: Tree) => SVGElement}
 */
export function drawChain(scene, tree) {
  const row = tree.rows[tree.chosen];
  const callers = callersOf(tree, row).slice(-chainLength).map(({ point }) => placeOf(scene, point));
  const moves = callers.map((caller, i) => {
    const callee = callers[i + 1];
    return callee ? arrow(callee, caller, radius + 5, "chain", radius) : lastMove(scene, row, caller);
  });
  const rings = callers.map((place) => at(place, "", svg("circle", { class: "caller-ring", r: radius })));
  return svg("g", { class: "call-chain" }, ...moves, ...rings);
}

/**
 * Draws the move from the chosen call to the place of its caller.
 * @type {(scene: Scene, row: Row, caller: Point) => SVGElement}
 */
function lastMove(scene, { point, outcome, leg }, caller) {
  const place = placeOf(scene, point);
  if (leg) return hobbledMove(place, centre(scene, leg), caller);
  return arrow(place, caller, radius + 5, "chain", outcome === "offBoard" ? 0 : radius);
}

/** @type {(scene: Scene, tree: Tree) => SVGElement} */
export function drawCall(scene, { rows, chosen }) {
  const { point } = rows[chosen];
  const place = placeOf(scene, point);
  const isOffBoard = !same(place, centre(scene, point));
  const ring = svg("circle", { class: "call-ring", r: isOffBoard ? 11 : radius + 3 });
  const mark = isOffBoard ? [cross([0, 0]), ring] : [ring];
  return svg("g", { "class": "chosen-call", "data-call": String(point) }, at(place, "", ...mark));
}
