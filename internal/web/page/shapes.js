// The geometry of the picture, and the shapes that its parts share. Rank 0 is at the bottom.

import { svg } from "./dom.js";

/** @import { Point, Scene } from "./api.js" */
/** @import { Attributes, Child } from "./dom.js" */

/** The distance between neighbouring points. */
export const cell = 64;

/** The radius of a piece or a count. A horse's move passes cell/√5 from the nearest point, and so clears it. */
export const radius = 26;

/** @type {(scene: Scene, point: Point) => Point} */
export const centre = (scene, [x, y]) => [x * cell, (scene.height - 1 - y) * cell];

/** Groups shapes round a place in the picture. @type {(place: Point, kind: string, ...shapes: Child[]) => SVGElement} */
export const at = ([x, y], kind, ...shapes) => svg("g", { class: kind, transform: `translate(${x} ${y})` }, ...shapes);

/** Returns a line of text whose middle is at x, y. @type {(text: string, x: number, y: number, size: number, more?: Attributes) => SVGElement} */
export const label = (text, x, y, size, more = {}) => svg("text", { x, y: y + size * 0.36, "font-size": size, ...more }, text);

/**
 * Returns lines of digits, as large as fits in a width. A line that fills it is held to it, whatever the font.
 * @param {string[]} lines
 * @param {number} width
 * @param {number} largest a font size
 * @param {number} [largestOfTwo] the same, for two lines
 */
export function fitted(lines, width, largest, largestOfTwo = 13.5) {
  const digitWidth = 0.54;
  const widest = Math.max(...lines.map((line) => line.length));
  const size = Math.min(lines.length > 1 ? largestOfTwo : largest, width / (widest * digitWidth));
  return lines.map((line, i) => {
    const length = line.length * digitWidth * size;
    const held = lines.length === 1 && length > 0.8 * width;
    return label(line, 0, (i - (lines.length - 1) / 2) * size, size, held ? { textLength: length, lengthAdjust: "spacingAndGlyphs" } : undefined);
  });
}

/**
 * Returns an arrow that stops a gap short of its end. A pass, which goes nowhere, is a loop.
 * @param {Point} from a place in the picture
 * @param {Point} to another
 * @param {number} gap
 * @param {string} [kind]
 * @param {number} [tailGap] the same at its start, if nothing is drawn over that
 */
export function arrow([x0, y0], [x1, y1], gap, kind = "", tailGap = 0) {
  if (x0 === x1 && y0 === y1) return svg("circle", { class: `loop ${kind}`, cx: x0 + 25, cy: y0 - 25, r: 12 });
  const tip = Math.hypot(x1 - x0, y1 - y0) - gap;
  const degrees = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
  const d = `M${Math.max(Math.min(tailGap, tip - 9), 0)} 0H${tip - 9}m0 -4.5l9 4.5l-9 4.5z`;
  return svg("path", { class: `arrow ${kind}`, d, transform: `translate(${x0} ${y0}) rotate(${degrees})` });
}

/** Returns the mark of a hobbled move. @param {Point} place */
export const cross = (place) =>
  at(place, "", svg("circle", { class: "cross-back", r: 10 }), svg("path", { class: "cross", d: "M-4 -4l8 8m0 -8l-8 8" }));

/**
 * Returns a hobbled move as the horse would make it: straight to the leg, where a cross stops it, and then aslant.
 * @type {(from: Point, leg: Point, to: Point) => SVGElement}
 */
export function hobbledMove(from, leg, to) {
  /** @type {(a: Point, b: Point, share: number) => Point} */
  const along = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
  const d = `M${from}L${along(from, leg, 0.5)}M${along(leg, to, 0.3)}L${to}`;
  const ends = [from, to].map(([cx, cy]) => svg("circle", { class: "hobbled-end", cx, cy, r: 6 }));
  return svg("g", {}, svg("path", { class: "hobbled", d }), ...ends, cross(along(from, leg, 0.58)));
}

/** Returns a Xiangqi piece. @type {(place: Point, glyph: string, side: string, r?: number) => SVGElement} */
export const piece = (place, glyph, side, r = radius) =>
  at(place, `piece ${side}`,
    svg("circle", { class: "face", r }),
    svg("circle", { class: "face-ring", r: r * 0.85 }),
    label(glyph, 0, 0, r * 1.12, { class: "script" }));
