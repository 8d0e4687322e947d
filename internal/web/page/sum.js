// The answer, written out as a sum of counts from the layer before.

import { byId, html, showDigits } from "./dom.js";
import { words } from "./language.js";
import { countAt, same } from "./view.js";

/** @import { Point } from "./api.js" */
/** @import { View } from "./view.js" */

/** @param {View} view */
export function showSum(view) {
  const { scene, layer, before } = view;
  const count = countAt(layer, scene.to);
  byId("question").textContent = words.question(scene.from, scene.to, scene.steps);
  showDigits("count", count);
  byId("reason").textContent = reason(view);

  const parts = [html("span", {}, term("total", scene.to, scene.steps, count))];
  if (scene.steps > 0) {
    parts.push(...scene.sources.map((point, i) => html("span", {}, i === 0 ? "=" : "+", term("", point, scene.steps - 1, countAt(before, point)))));
    const hobbled = scene.hobbled.filter(({ to }) => same(to, scene.to));
    parts.push(...hobbled.map(({ from, leg }) => html("span", {}, term("hobbled", from, scene.steps - 1, words.hobbledAt(leg)))));
  }
  byId("sum").classList.toggle("long", count.length > 16);
  byId("sum").replaceChildren(...parts);
}

/** @type {(kind: string, point: Point, k: number, value: string) => HTMLElement} */
const term = (kind, point, k, value) =>
  html("span", { class: `term ${kind}` },
    html("small", {}, html("var", {}, "f"), `(${point},${k})`),
    kind === "hobbled" ? html("span", {}, value) : html("b", { class: "digits" }, value));

/** @param {View} view */
function reason({ scene, layer, distance }) {
  if (!layer.has(String(scene.to))) return words.occupied;
  if (scene.steps === 0) return words.baseCase;
  if (countAt(layer, scene.to) !== "0") return words.lastMove(scene.steps);
  if (distance < 0) return words.unreachable;
  return distance > scene.steps ? words.tooFar(distance) : words.outOfStep(scene.steps);
}
