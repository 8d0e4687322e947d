// Putting the picture together, from the wood up.

import { byId, svg } from "./dom.js";
import { drawBoard, drawObstacles } from "./draw-board.js";
import { drawCall, drawChain } from "./draw-call.js";
import { drawArrows, drawCounts, drawLegend, drawTerms, legendWidth } from "./draw-table.js";
import { drawHobbled, drawStart, drawTrail, drawWalker } from "./draw-walk.js";
import { at, cell, centre, radius } from "./shapes.js";
import { currentPlace, storedAt } from "./trace.js";
import { same, shownMemo } from "./view.js";

/** @import { Cell, Point, Scene, Tree } from "./api.js" */
/** @import { View } from "./view.js" */

/** The left and the bottom have the numbers of the ranks and the files. */
const margin = { left: 60, right: 46, top: 48, bottom: 62 };
const legendHeight = 30;

/** With fewer pixels than this from point to point, six digits on one line are too small to read. */
const compactBelow = 48;

/** The most points that the thumbnail shows on a side. */
const thumbnailSide = 10;

/** Returns the picture's rectangle, and the zoom that fits the legend to it. @param {Scene} scene */
export function frame(scene) {
  const [across, down] = [(scene.width - 1) * cell + margin.left + margin.right, (scene.height - 1) * cell + margin.top + margin.bottom];
  const width = Math.max(across, 6 * cell);
  const zoom = Math.min((0.96 * width) / legendWidth, 2);
  return { x: (across - width) / 2 - margin.left, y: -margin.top, width, height: down + legendHeight * zoom, zoom };
}

/**
 * @param {View} view
 * @param {number} move how far the walk has got, if the view has one
 */
export function drawPicture(view, move) {
  const { scene } = view;
  const { x, y, width, height, zoom } = frame(scene);
  const compact = (byId("board").clientWidth * cell) / width < compactBelow;
  const { parts, drawn } = scene.walk.length > 0 ? { parts: walkParts(scene, move), drawn: undefined } :
    scene.tree ? callParts(view, scene.tree, compact) : tableParts(scene, compact);
  const board = [svg("rect", { class: "wood", x, y, width, height, rx: 14 }), drawBoard(scene, compact), drawObstacles(scene), ...parts];
  const legend = svg("g", { transform: `translate(${x + (width - legendWidth * zoom) / 2} ${y + height - 0.7 * legendHeight * zoom}) scale(${zoom})` },
    ...(drawn ? drawLegend(scene, drawn, compact) : []));
  byId("picture").setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  byId("picture").replaceChildren(...board, legend);
  drawThumbnail(scene, board);
}

/**
 * In one column, the board is out of sight while the user works the call tree. So a small copy stands beside the tree.
 * It shows the whole of an ordinary board, and of a larger one the part round the chosen call.
 * @type {(scene: Scene, board: SVGElement[]) => void}
 */
function drawThumbnail(scene, board) {
  const thumbnail = byId("thumbnail");
  if (!scene.tree || getComputedStyle(thumbnail).display === "none") return thumbnail.replaceChildren();
  const middle = centre(scene, scene.tree.cell.point);
  const [[x, width], [y, height]] = [scene.width, scene.height].map((side, axis) => {
    const size = Math.min(side, thumbnailSide) * cell;
    return [Math.max(Math.min(middle[axis] - size / 2, (side - 0.5) * cell - size), -cell / 2) - radius, size + 2 * radius];
  });
  thumbnail.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  thumbnail.replaceChildren(...board.map((part) => part.cloneNode(true)));
}

/** @param {Scene} scene */
const drawTarget = (scene) => at(centre(scene, scene.answer.point), "", svg("circle", { class: "target-ring", r: radius + 3 }));

/** Draws the hobbled moves from the start, and those to a point. @type {(scene: Scene, point: Point) => SVGElement} */
const drawHobbledEnds = (scene, point) => drawHobbled(scene, scene.hobbled.filter(({ from, to }) => same(from, scene.from) || same(to, point)));

/** @typedef {{parts: SVGElement[], drawn: Cell}} Drawing shapes, and the part of the table that they show */

/** @type {(scene: Scene, compact: boolean) => Drawing} */
function tableParts(scene, compact) {
  const { answer } = scene;
  const drawn = answer.steps > 0 ? answer : { ...answer, sources: [] };
  return { drawn, parts: [
    drawHobbledEnds(scene, answer.point), drawCounts(scene, answer.layer, compact), drawArrows(scene, drawn),
    drawTarget(scene), drawStart(scene), drawTerms(scene, drawn, compact),
  ] };
}

/**
 * The board shows the chosen call in its own layer of the table: with its terms if it sums some, and else with the chain
 * of calls that leads to it. With a memo, only the cells that it stores are shown.
 *
 * While the user steps through the run, the board shows only what the program has by then: no table at all without a
 * memo, and with one, a table that fills up.
 * @type {(view: View, tree: Tree, compact: boolean) => Drawing}
 */
function callParts(view, tree, compact) {
  const { scene } = view;
  const place = currentPlace(tree, view.state.line);
  const memo = shownMemo(view);
  const hasTerms = !place && tree.rows[tree.chosen].outcome === "summed";
  const { steps, layer } = memo ?? (place ? { steps: tree.cell.steps, layer: new Map() } : tree.cell);
  const drawn = { ...tree.cell, steps, layer, sources: hasTerms ? tree.cell.sources : [] };
  return { drawn, parts: [
    drawHobbledEnds(scene, drawn.point), drawCounts(scene, layer, compact, memo && (place ? storedAt(memo, place) : [...layer.keys()])),
    hasTerms ? drawArrows(scene, drawn) : drawChain(scene, tree), drawTarget(scene), drawStart(scene), drawTerms(scene, drawn, compact), drawCall(scene, tree),
  ] };
}

/** @type {(scene: Scene, move: number) => SVGElement[]} */
function walkParts(scene, move) {
  const hobbled = drawHobbled(scene, scene.hobbled.filter(({ from }) => same(from, scene.walk[move])));
  return [hobbled, drawTarget(scene), drawTrail(scene, move), drawWalker(scene, move)];
}
