// The code of the recursion, and the meaning of each name that it uses but does not define.

import { byId, html } from "./dom.js";
import { words } from "./language.js";

/** @import { Scene, Tree } from "./api.js" */

/** With more moves than this, the list is cut short. */
const mostMovesListed = 8;

/** @param {Scene} scene */
const canBeHobbled = ({ piece, blocks, pieces }) => piece === "horse" && blocks.length + pieces.length > 0;

/**
 * Returns the code whose calls api/recursion.go counts, with the name of each line that the run stops at.
 * @type {(scene: Scene, tree: Tree) => string[][]}
 */
const code = (scene, { memo }) => [
  ["def f(x, y, k):", "first"],
  ["  if not free(x, y):"],
  ["    return 0", "notFree"],
  ["  if k == 0:"],
  [`    return int((x, y) == (${scene.from.join(", ")}))`, "base"],
  ...(memo ? [["  if (x, y, k) in memo:", "memo"], ["    return memo[x, y, k]", "memo recall"]] : []),
  ["  total = 0", "begin"],
  ["  for dx, dy in MOVES:"],
  ...(canBeHobbled(scene) ? [["    if hobbled(x-dx, y-dy, x, y):"], ["      continue", "hobbled"]] : []),
  ["    total += f(x-dx, y-dy, k-1)", "call"],
  ...(memo ? [["  memo[x, y, k] = total", "memo store"]] : []),
  ["  return total", "return"],
];

/**
 * @param {Scene} scene
 * @param {Tree} tree
 * @param {string} marked the name of the current line
 */
export function showCode(scene, tree, marked) {
  const lines = code(scene, tree).map(([text, names = ""]) => {
    const isCurrent = names.split(" ").includes(marked);
    return html("span", { class: names, ...(isCurrent && { "aria-current": "step" }) }, `${text}\n`);
  });
  byId("code").replaceChildren(...lines);
  scrollToLine();

  const entries = meanings(scene, tree).map(([name, meaning]) =>
    html("div", {}, html("dt", { translate: "no" }, name), html("dd", {}, meaning)));
  byId("names").replaceChildren(...entries);
}

/** @type {(scene: Scene, tree: Tree) => string[][]} */
function meanings(scene, { memo }) {
  // The tree lists a call's own calls by their points, which is the reverse of the order of the moves.
  const moves = scene.moves.map((move) => `(${move})`).reverse();
  const listed = moves.length > mostMovesListed ? [...moves.slice(0, mostMovesListed), "…"] : moves;
  return [
    ["MOVES", words.names.moves(listed.join(" "))],
    ["free", words.names.free],
    ...(canBeHobbled(scene) ? [["hobbled", words.names.hobbled]] : []),
    ...(memo ? [["memo", words.names.memo]] : []),
  ];
}

/** A phone shows only some of the code. */
function scrollToLine() {
  const box = byId("code");
  const line = box.querySelector("[aria-current]");
  if (line instanceof HTMLElement) box.scrollTop = line.offsetTop + (line.offsetHeight - box.clientHeight) / 2;
}
