// The order in which the recursion runs its lines.
//
// A place in the run is a call and one of its lines. The tree has every call's outcome and value, so the places before and
// after can be read off it. Nothing has to be run up to there, and stepping can start at any call, in either direction.

import { callersOf, childrenOf, isBelow } from "./tree.js";

/** @import { Memo, Row, Tree } from "./api.js" */

/** @typedef {"call" | "hobbled" | "notFree" | "base" | "recall" | "begin" | "store" | "return"} Line */
/** @typedef {{row: Row, line: Line}} Place */

/** Lists the lines at which a call stops. Its own calls come after "begin". @type {(tree: Tree, row: Row) => Line[]} */
export function linesOf({ memo }, { outcome }) {
  switch (outcome) {
    case "hobbled": return ["hobbled"];
    case "offBoard": case "occupied": return ["call", "notFree"];
    case "onStart": case "offStart": return ["call", "base"];
    case "remembered": return ["call", "recall"];
    case "summed": return memo ? ["call", "begin", "store", "return"] : ["call", "begin", "return"];
  }
}

/** A negative index counts from the end. @type {(tree: Tree, row: Row | undefined, index: number) => Place | undefined} */
export const placeIn = (tree, row, index) => row && { row, line: /** @type {Line} */ (linesOf(tree, row).at(index)) };

/** Returns the place that the parameter line names in the chosen call, if it names one. @type {(tree: Tree, line: string) => Place | undefined} */
export function currentPlace(tree, line) {
  const row = tree.rows[tree.chosen];
  const index = linesOf(tree, row).findIndex((name) => name === line);
  return index < 0 ? undefined : placeIn(tree, row, index);
}

/**
 * Returns the line at which the run goes on after the memo is turned on or off, or "" if the user is not stepping.
 * @param {Tree} tree the new tree
 * @param {string} call the path of the call in which the run was
 * @param {string} line its line there
 */
export function resumedLine(tree, call, line) {
  if (!line) return "";
  const { path, outcome } = tree.rows[tree.chosen];
  if (path === call && currentPlace(tree, line)) return line;
  if (outcome === "remembered") return "recall"; // the run was inside a call that now returns at once
  return line === "store" ? "return" : "call";
}

/** The indexes of "begin", and of the line that follows a call's own calls. */
const [beforeLoop, afterLoop] = [1, 2];

/** Returns the next place, or the one before, unless the run ends there. @type {(tree: Tree, place: Place, by: 1 | -1) => Place | undefined} */
export function neighbour(tree, { row, line }, by) {
  const [lines, nearEnd] = [linesOf(tree, row), by > 0 ? 0 : -1];
  const index = lines.indexOf(line);
  if (row.outcome === "summed" && index === (by > 0 ? beforeLoop : afterLoop)) return placeIn(tree, childrenOf(tree, row).at(nearEnd), nearEnd);
  if (lines[index + by]) return { row, line: lines[index + by] };
  const caller = callersOf(tree, row).at(-1);
  if (!caller) return undefined;
  const siblings = childrenOf(tree, caller);
  return placeIn(tree, siblings[siblings.indexOf(row) + by], nearEnd) ?? placeIn(tree, caller, by > 0 ? afterLoop : beforeLoop);
}

/** Reports whether the run is at a call's last line. @type {(tree: Tree, place: Place) => boolean} */
export const isLeaving = (tree, { row, line }) => line === linesOf(tree, row).at(-1);

/** Returns how far a call has got when the run is at a place. @type {(tree: Tree, row: Row, place: Place) => "ahead" | "running" | "returned"} */
export function progressOf(tree, row, place) {
  if (row === place.row) return isLeaving(tree, place) ? "returned" : "running";
  if (isBelow(place.row, row)) return "running";
  if (isBelow(row, place.row)) return linesOf(tree, place.row).indexOf(place.line) >= afterLoop ? "returned" : "ahead";
  return tree.rows.indexOf(row) < tree.rows.indexOf(place.row) ? "returned" : "ahead";
}

/** Returns the variable total of a running call. @type {(tree: Tree, row: Row, place: Place) => string} */
export const totalOf = (tree, row, place) =>
  String(childrenOf(tree, row).filter((child) => progressOf(tree, child, place) === "returned").reduce((sum, child) => sum + BigInt(child.value), 0n));

/** Lists the points of the memo's layer whose values it holds when the run is at a place. @type {(memo: Memo, place: Place) => string[]} */
export const storedAt = ({ layer, soFar }, { line }) => [...layer.keys()].slice(0, line === "store" || line === "return" ? soFar + 1 : soFar);
