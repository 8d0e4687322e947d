// Drawing the piece that walks, the trail that it leaves, and the moves that it cannot make.

import { svg } from "./dom.js";
import { arrow, at, centre, cross, fitted, piece, radius } from "./shapes.js";
import { same } from "./view.js";

/** @import { Point, Scene } from "./api.js" */
/** @import { View } from "./view.js" */

/** The most moves that a trail shows. More would hide the board. */
const trailLength = 24;

/** @param {View} view */
function glyph({ state }) {
  if (state.moves) return "子";
  const name = state.piece || "horse";
  return { horse: "馬", knight: "馬", king: "王", camel: "駝", zebra: "斑", giraffe: "鹿" }[name] ?? "子";
}

/** Marks the start. The piece stands aside, so that the point's count can be read. @param {View} view */
export function drawStart(view) {
  const [x, y] = centre(view.scene, view.scene.from);
  return svg("g", {}, svg("circle", { class: "start-ring", cx: x, cy: y, r: radius + 1 }), piece([x - 25, y - 27], glyph(view), "walker", 17));
}

/** @type {(view: View, move: number) => SVGElement} */
export const drawWalker = (view, move) => svg("g", { id: "walker" }, piece(centre(view.scene, view.walk[move]), glyph(view), "walker"));

/** Draws the walk so far, numbering each point by its latest visit. @type {(view: View, move: number) => SVGElement} */
export function drawTrail({ scene, walk }, move) {
  const first = Math.max(move - trailLength, 0);
  const places = walk.slice(first, move + 1).map((point) => centre(scene, point));
  const arrows = places.slice(1).map((place, i) => arrow(places[i], place, same(place, places[places.length - 1]) ? radius + 3 : 19));
  const stops = places.slice(0, -1).map((place, i) => at(place, "tag", svg("circle", { r: 15 }), ...fitted([String(first + i)], 23, 18)));
  return svg("g", {}, ...arrows, ...stops);
}

/**
 * Draws hobbled moves as the horse would make them: straight to the leg, where a cross stops it, and then aslant.
 * @param {Scene} scene
 * @param {Scene["hobbled"]} moves
 */
export const drawHobbled = (scene, moves) =>
  svg("g", { id: "hobbled" }, ...moves.map((move) => {
    const [from, leg, to] = [move.from, move.leg, move.to].map((point) => centre(scene, point));
    /** @type {(a: Point, b: Point, share: number) => Point} */
    const along = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
    const d = `M${from}L${along(from, leg, 0.5)}M${along(leg, to, 0.3)}L${to}`;
    const ends = [from, to].map(([cx, cy]) => svg("circle", { class: "hobbled-end", cx, cy, r: 6 }));
    return svg("g", {}, svg("path", { class: "hobbled", d }), ...ends, cross(along(from, leg, 0.58)));
  }));
