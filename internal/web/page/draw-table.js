// Drawing a layer of the table: its counts on a heat scale, and the terms that sum to the target's.

import { abridge, compare, log10, oneLine } from "./digits.js";
import { svg } from "./dom.js";
import { words } from "./language.js";
import { arrow, at, centre, cross, fitted, label, radius } from "./shapes.js";
import { countAt } from "./view.js";

/** @import { Layer, Point } from "./api.js" */
/** @import { View } from "./view.js" */

/** The number of colours in the heat scale of colours.css. */
const shades = 7;

/** The width that drawLegend needs. */
export const legendWidth = 600;

/** Returns a layer's least and greatest counts, 0 aside. @param {Layer} layer */
function extremes(layer) {
  const counts = [...layer.values()].filter((count) => count !== "0").sort(compare);
  return [counts[0] ?? "0", counts.at(-1) ?? "0"];
}

/** Returns the function that gives a count its class on the log scale of a layer. @param {Layer} layer */
function heatScale(layer) {
  const [low, high] = extremes(layer).map(log10);
  /** @param {string} count */
  return (count) => `heat heat-${Math.round((high > low ? (log10(count) - low) / (high - low) : 1) * (shades - 1))}`;
}

/** Draws a disc for each count above 0. @param {View} view */
export function drawCounts({ scene, layer }) {
  const heat = heatScale(layer);
  const discs = [...layer].filter(([, count]) => count !== "0").map(([name, count]) => {
    const point = /** @type {Point} */ (name.split(",").map(Number));
    return at(centre(scene, point), heat(count), svg("circle", { r: radius }), ...fitted(abridge(count), 2 * radius - 6, 23));
  });
  return svg("g", {}, ...discs);
}

/** Draws an arrow from each point that feeds the target. @param {View} view */
export const drawArrows = ({ scene, before }) =>
  svg("g", {}, ...scene.sources.map((point) =>
    arrow(centre(scene, point), centre(scene, scene.to), radius + 6, countAt(before, point) === "0" ? "idle" : "")));

/**
 * Tags those points with their counts in the layer before. Unlike the horse, some pieces can be on a point after
 * both k-1 and k moves: its own count then stands above the tag.
 * @param {View} view
 */
export function drawTerms({ scene, layer, before }) {
  const heat = heatScale(layer);
  return svg("g", {}, ...scene.sources.map((point) => {
    const [term, own] = [countAt(before, point), countAt(layer, point)];
    if (own === "0") return at(centre(scene, point), "tag", ...plate(abridge(term), 62, term.length > 7 ? 38 : 30));
    return at(centre(scene, point), "",
      at([0, -13], heat(own), ...plate([oneLine(own)], 52, 26)),
      at([0, 13], "tag", ...plate([oneLine(term)], 52, 26)));
  }));
}

/** @type {(lines: string[], width: number, height: number) => SVGElement[]} */
const plate = (lines, width, height) =>
  [svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 7 }), ...fitted(lines, width - 9, height * 0.66)];

/** Draws the key to the colours and the marks, from x = 0. @param {View} view */
export function drawLegend({ scene, layer }) {
  const [low, high] = extremes(layer).map((count) => abridge(count).join(""));
  const swatches = Array.from({ length: shades }, (_, shade) =>
    at([176 + 14 * shade, 0], `heat heat-${shade}`, svg("rect", { y: -7, width: 14, height: 14 })));
  /** @type {(text: string, x: number, kind: string) => SVGElement} */
  const note = (text, x, kind) => label(text, x, 0, 14, { class: kind });
  const parts = [note(words.layerKey(scene.steps), 12, "heading"), note(low, 170, "before"), ...swatches, note(high, 280, "after")];
  if (scene.steps > 0) {
    parts.push(at([392, 0], "tag", svg("rect", { x: -12, y: -7, width: 24, height: 14, rx: 4 })), note(words.layerKey(scene.steps - 1), 410, "after"));
  }
  if (scene.hobbled.length > 0) parts.push(cross([512, 0]), note(words.hobbled, 527, "after"));
  return parts;
}
