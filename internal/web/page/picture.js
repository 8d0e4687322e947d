// Putting the picture together, from the wood up.

import { byId, svg } from "./dom.js";
import { drawBoard, drawObstacles } from "./draw-board.js";
import { drawArrows, drawCounts, drawLegend, drawTerms, legendWidth } from "./draw-table.js";
import { drawHobbled, drawStart, drawTrail, drawWalker } from "./draw-walk.js";
import { at, cell, centre, radius } from "./shapes.js";
import { same } from "./view.js";

/** @import { Scene } from "./api.js" */
/** @import { View } from "./view.js" */

const margin = 62;
const legendHeight = 30;

/** Returns the picture's rectangle, and the zoom that fits the legend to it. @param {Scene} scene */
export function frame(scene) {
  const [across, down] = [(scene.width - 1) * cell, (scene.height - 1) * cell];
  const width = Math.max(across + 2 * margin, 6 * cell);
  const zoom = Math.min((0.94 * width) / legendWidth, 2);
  return { x: (across - width) / 2, y: 14 - margin, width, height: down + 2 * margin - 14 + legendHeight * zoom, zoom };
}

/**
 * @param {View} view
 * @param {number} [move] how far the walk has got, if the view has one
 */
export function drawPicture(view, move = 0) {
  const { x, y, width, height, zoom } = frame(view.scene);
  const legend = svg("g", { transform: `translate(${x + (width - legendWidth * zoom) / 2} ${y + height - 0.7 * legendHeight * zoom}) scale(${zoom})` },
    ...drawLegend(view));
  byId("picture").setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  byId("picture").replaceChildren(
    svg("rect", { class: "wood", x, y, width, height, rx: 14 }),
    drawBoard(view.scene),
    drawObstacles(view.scene),
    ...(view.walk.length > 0 ? walkParts(view, move) : [...tableParts(view), legend]),
  );
}

/** @param {Scene} scene */
const drawTarget = (scene) => at(centre(scene, scene.to), "", svg("circle", { class: "target-ring", r: radius + 3 }));

/** @param {View} view */
function tableParts(view) {
  const { scene } = view;
  const hobbled = drawHobbled(scene, scene.hobbled.filter(({ from, to }) => same(from, scene.from) || same(to, scene.to)));
  if (scene.steps === 0) return [hobbled, drawCounts(view), drawTarget(scene), drawStart(view)];
  return [hobbled, drawCounts(view), drawArrows(view), drawTarget(scene), drawStart(view), drawTerms(view)];
}

/** @type {(view: View, move: number) => SVGElement[]} */
function walkParts(view, move) {
  const { scene, walk } = view;
  const hobbled = drawHobbled(scene, scene.hobbled.filter(({ from }) => same(from, walk[move])));
  return [hobbled, drawTarget(scene), drawTrail(view, move), drawWalker(view, move)];
}
