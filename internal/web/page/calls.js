// The call tree: the switch to it from the table, its rows, and choosing and opening them.

import { shorten } from "./digits.js";
import { byId, field, html } from "./dom.js";
import { words } from "./language.js";
import { edit, isAwaited, onView } from "./store.js";
import { currentPlace, progressOf, totalOf } from "./trace.js";
import { callName, callersOf, depthOf, isBelow, isSameCall, openPaths } from "./tree.js";

/** @import { Row, Tree } from "./api.js" */
/** @import { Changes } from "./store.js" */
/** @import { Place } from "./trace.js" */
/** @import { View } from "./view.js" */

const list = byId("tree");

/** Choosing a call ends the stepping. @type {(tree: Tree, row?: Row) => Changes} */
function choose({ rows, chosen }, row = rows[chosen]) {
  return { call: row.path, open: openPaths(rows.filter(({ open }) => open)), line: "" };
}

/**
 * Opens or closes a call. The choice stays, unless that would hide it, and so does the place in the run.
 * @type {(tree: Tree, row: Row) => Changes}
 */
function toggle(tree, row) {
  const chosen = tree.rows[tree.chosen];
  if (row.outcome !== "summed" || !row.path) return choose(tree);
  const openRows = tree.rows.filter((other) => (other === row ? !row.open : other.open && !isBelow(other, row)));
  const open = openPaths(openRows);
  return row === chosen || isBelow(chosen, row) ? { call: row.path, open, line: "" } : { open };
}

/** What the keys do, as in any tree. @type {Record<string, (tree: Tree, row: Row) => Changes>} */
const keys = {
  "ArrowUp": (tree) => choose(tree, tree.rows[tree.chosen - 1]),
  "ArrowDown": (tree) => choose(tree, tree.rows[tree.chosen + 1]),
  "ArrowLeft": (tree, row) => (row.open ? toggle(tree, row) : choose(tree, callersOf(tree, row).at(-1))),
  "ArrowRight": (tree, row) => (row.open ? choose(tree, tree.rows[tree.chosen + 1]) : toggle(tree, row)),
  "Home": (tree) => choose(tree, tree.rows[0]),
  "End": (tree) => choose(tree, tree.rows.at(-1)),
  "Enter": toggle,
  " ": toggle,
};

/** @param {(tree: Tree) => Changes} changesFor */
const move = (changesFor) => edit("call", ({ scene: { tree } }) => (tree ? changesFor(tree) : {}), { minor: true });

export function startCalls() {
  byId("views").addEventListener("change", () => {
    const view = field("view-calls").checked ? "calls" : "";
    edit("view", () => ({ view }), { outright: true });
  });
  byId("remember").addEventListener("change", () => {
    const remember = field("remember").checked ? "1" : "";
    edit("remember", () => ({ remember }), { outright: true });
  });
  list.addEventListener("click", ({ target }) => {
    const part = /** @type {HTMLElement} */ (target);
    const path = part.closest("[data-path]")?.getAttribute("data-path");
    move((tree) => {
      const row = tree.rows.find((candidate) => candidate.path === path);
      return row && (part.matches(".twisty") || row === tree.rows[tree.chosen]) ? toggle(tree, row) : choose(tree, row);
    });
  });
  list.addEventListener("keydown", (event) => {
    const changesFor = keys[event.key];
    if (!changesFor || event.altKey || event.metaKey) return;
    event.preventDefault();
    move((tree) => changesFor(tree, tree.rows[tree.chosen]));
  });
  onView(showCalls);
}

/** @param {View} view */
function showCalls({ state, scene: { tree } }) {
  if (!isAwaited("view")) field(tree ? "view-calls" : "view-table").checked = true;
  byId("table-view").hidden = Boolean(tree);
  byId("calls-view").hidden = !tree;
  if (!tree) {
    list.removeAttribute("aria-activedescendant"); // so the tree is scrolled to its chosen call when it comes back
    return;
  }
  if (!isAwaited("remember")) field("remember").checked = Boolean(tree.memo);

  const place = currentPlace(tree, state.line);
  const items = tree.rows.map((row) => drawRow(tree, row, place));
  const [before, chosen] = [list.getAttribute("aria-activedescendant"), items[tree.chosen]];
  list.replaceChildren(...items);
  list.setAttribute("aria-activedescendant", chosen.id);
  if (before !== chosen.id || place) scrollTo(chosen);
}

/** Scrolls the tree to a row, and leaves the page where it is. @param {HTMLElement} item */
function scrollTo(item) {
  const margin = item.offsetHeight;
  const clamp = (/** @type {number[]} */ ...numbers) => numbers.sort((a, b) => a - b)[1];
  list.scrollTop = clamp(list.scrollTop, item.offsetTop - margin, item.offsetTop + 2 * margin - list.clientHeight);
  const indent = /** @type {HTMLElement} */ (item.firstElementChild).offsetLeft;
  list.scrollLeft = clamp(list.scrollLeft, indent, indent - list.clientWidth / 4);
}

/** While the user steps through the run, a call shows only what is known by then. @type {(tree: Tree, row: Row, place?: Place) => HTMLElement} */
function drawRow(tree, row, place) {
  const chosen = tree.rows[tree.chosen];
  const progress = place ? progressOf(tree, row, place) : "returned";
  const isRepeat = row !== chosen && isSameCall(row, chosen) && progress !== "ahead";
  const item = html("div", {
    "id": `call-${row.path}`, "role": "treeitem", "data-path": row.path, "aria-level": depthOf(row) + 1, "aria-selected": String(row === chosen),
    "class": `${progress} ${progress === "returned" ? row.outcome : ""} ${isRepeat ? "repeat" : ""}`,
    ...(row.outcome === "summed" && { "aria-expanded": String(row.open) }),
  }, html("span", { class: "twisty" }), html("span", { class: "call" }, html("var", {}, "f"), callName(row).slice(1)));
  item.style.setProperty("--depth", String(depthOf(row)));

  if (progress === "returned") {
    if (row.outcome !== "hobbled") item.append(" = ", html("b", {}, shorten(row.value)));
    if (row.outcome !== "summed") item.append(" ", html("small", {}, row.leg ? words.hobbledAt(row.leg) : words.outcomes[row.outcome]));
    if (row.repeats && !row.open) {
      item.append(" ", html("mark", { title: words.repeatsInside }, `×${shorten(row.repeats)}`));
    }
  } else if (place && progress === "running" && row.open) {
    item.append(" ", html("small", {}, `total = ${shorten(totalOf(tree, row, place))}`));
  }
  return item;
}
