// Drawing the piece that walks, the trail that it leaves, and the moves that it cannot make.

import { svg } from "./dom.js";
import { arrow, at, centre, fitted, hobbledMove, piece, radius } from "./shapes.js";
import { same } from "./view.js";

/** @import { Scene } from "./api.js" */

/** The most moves that a trail shows. More would hide the board. */
const trailLength = 24;

/** Only the piece that can be hobbled is drawn as the Xiangqi horse. @param {Scene} scene */
const glyph = (scene) => ({ horse: "馬", knight: "♞", king: "♚", camel: "駝", zebra: "斑", giraffe: "鹿" })[scene.piece] ?? "子";

/** Marks the start. The piece stands aside, so that the point's count can be read. @param {Scene} scene */
export function drawStart(scene) {
  const [x, y] = centre(scene, scene.from);
  return svg("g", {}, svg("circle", { class: "start-ring", cx: x, cy: y, r: radius + 1 }), piece([x - 28, y - 29], glyph(scene), "walker", 17));
}

/** @type {(scene: Scene, move: number) => SVGElement} */
export const drawWalker = (scene, move) => svg("g", { class: "walking" }, piece(centre(scene, scene.walk[move]), glyph(scene), "walker"));

/** Draws the walk so far, numbering each point by its latest visit. @type {(scene: Scene, move: number) => SVGElement} */
export function drawTrail(scene, move) {
  const first = Math.max(move - trailLength, 0);
  const places = scene.walk.slice(first, move + 1).map((point) => centre(scene, point));
  const arrows = places.slice(1).map((place, i) => arrow(places[i], place, same(place, places[places.length - 1]) ? radius + 3 : 19));
  const stops = places.slice(0, -1).map((place, i) => at(place, "tag", svg("circle", { r: 15 }), ...fitted([String(first + i)], 23, 18)));
  return svg("g", {}, ...arrows, ...stops);
}

/** @type {(scene: Scene, moves: Scene["hobbled"]) => SVGElement} */
export function drawHobbled(scene, moves) {
  const shapes = moves.map(({ from, leg, to }) =>
    hobbledMove(centre(scene, from), centre(scene, leg), centre(scene, to)));
  return svg("g", { class: "hobbled-moves" }, ...shapes);
}
