// What the board's tools and a change of size do to the state.

import { same } from "./view.js";

/** @import { Point, Scene } from "./api.js" */
/** @import { State } from "./state.js" */

/**
 * Returns the changes that a tool makes at a point.
 * @param {"to" | "from" | "block" | "hole"} tool
 * @param {Point} point
 * @param {State} state
 * @param {Scene} scene
 * @returns {Partial<State>}
 */
export function applyTool(tool, point, state, scene) {
  const name = String(point);
  if (tool === "to" || tool === "from") return { [tool]: name };

  const others = scene.pieces.filter((piece) => !same(piece.point, point));
  const takesPiece = others.length < scene.pieces.length && !same(point, scene.from);
  const changes = {
    block: state.block.filter((block) => block !== name),
    hole: state.hole.filter((hole) => hole !== name),
    ...(takesPiece && { fen: writeFEN(others, scene) }),
  };
  const takesUp = state[tool].includes(name) || (tool === "block" && takesPiece);
  if (!takesUp) changes[tool].push(name);
  return changes;
}

/** @type {(pieces: Scene["pieces"], scene: Scene) => string} */
function writeFEN(pieces, { width, height }) {
  const ranks = Array.from({ length: height }, () => Array(width).fill("."));
  for (const { point: [x, y], letter } of pieces) ranks[height - 1 - y][x] = letter;
  return ranks.map((rank) => rank.join("").replace(/\.+/g, (gap) => String(gap.length))).join("/");
}

/**
 * Returns the changes that keep the start and the target on a board of a new size, and drop what falls off it.
 * A FEN is for one size alone, so its pieces become blocks.
 * @param {number} width
 * @param {number} height
 * @param {Scene} old
 */
export function fitInto(width, height, old) {
  /** @type {(point: Point) => Point} */
  const clamp = ([x, y]) => [Math.min(x, width - 1), Math.min(y, height - 1)];
  const from = clamp(old.from);
  /** @param {Point[]} points */
  const kept = (points) => points.filter((point) => same(point, clamp(point)) && !same(point, from)).map(String);
  const blocks = [...old.blocks, ...old.pieces.map(({ point }) => point).filter((point) => !same(point, old.from))];
  return { from: String(from), to: String(clamp(old.answer.point)), block: kept(blocks), hole: kept(old.holes) };
}

/**
 * Returns the free point of a scene that is nearest to any point. The start is always free.
 * @type {(scene: Scene, point: Point) => string}
 */
export function nearestFree(scene, [x, y]) {
  /** @param {string} name */
  const distance = (name) => {
    const [freeX, freeY] = name.split(",").map(Number);
    return Math.hypot(freeX - x, freeY - y);
  };
  return [...scene.answer.layer.keys()].reduce((best, name) => (distance(name) < distance(best) ? name : best));
}
