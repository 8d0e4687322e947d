// The fields that set the size, the piece, the points and the position.

import { fetchScene } from "./api.js";
import { byId, field, html } from "./dom.js";
import { fitInto, nearestFree } from "./edits.js";
import { refusedText } from "./errors.js";
import { bindField } from "./fields.js";
import { language, words } from "./language.js";
import { blank } from "./state.js";
import { edit, isAwaited, onView } from "./store.js";

/** @import { Changes } from "./store.js" */
/** @import { View } from "./view.js" */

/** A position takes the place of the board, and brings its own horse. */
const emptied = { board: "", from: "", piece: "", moves: "", block: [], hole: [] };

export function startSetup() {
  bindField("size", "board", ({ scene }) => `${scene.width}x${scene.height}`, resize);
  bindField("from", "from", ({ state }) => state.from, (from) => ({ from }));
  bindField("to", "to", ({ state }) => state.to, (to) => ({ to }));
  bindField("moves", "moves", ({ scene }) => scene.moves.join(" "), (moves) => ({ moves, piece: "" }));
  const submitPosition = bindField("fen", "fen", ({ state }) => state.fen, loadPosition);
  byId("fen").addEventListener("paste", () => setTimeout(submitPosition));

  byId("piece").addEventListener("change", () => {
    const piece = field("piece").value;
    edit("piece", ({ scene }) => (piece === "custom" ? { piece: "", moves: scene.moves.join(" ") } : { piece, moves: "" }), { outright: true });
  });
  byId("opening").addEventListener("click", () => edit("fen", () => ({ ...emptied, fen: "startpos", to: "4,7" })));
  byId("clear").addEventListener("click", () => edit("fen", () => ({ fen: "", block: [], hole: [] })));
  byId("reset").addEventListener("click", () => edit("fen", ({ state }) => ({ ...blank, view: state.view })));
  onView(showSetup);
}

/**
 * Only the Go code reads a size, so it is asked for an empty board of that size first.
 * @type {(board: string, view: View, signal: AbortSignal) => Promise<Changes>}
 */
async function resize(board, { state, scene }, signal) {
  const { width, height } = await fetchScene({ board, steps: "0" }, signal);
  if (width === scene.width && height === scene.height) return state.fen ? {} : { board };
  const changes = { ...fitInto(width, height, scene), board, fen: "" };
  const lostObstacles = changes.block.length + changes.hole.length < scene.blocks.length + scene.holes.length;
  if (state.fen) return { ...changes, news: words.positionBecameBlocks };
  if (lostObstacles) return { ...changes, news: words.obstaclesFellOff };
  return changes.to === state.to ? changes : { ...changes, news: words.targetMoved(changes.to) };
}

/**
 * A position has its own board. If the target is off that board, it moves to the nearest free point.
 * @type {(fen: string, view: View, signal: AbortSignal) => Promise<Changes>}
 */
async function loadPosition(fen, { state, scene }, signal) {
  if (!fen || fen === state.fen) return { fen };
  const position = await fetchScene({ fen, steps: "0" }, signal);
  const [x, y] = scene.answer.point;
  if (x < position.width && y < position.height) return { ...emptied, fen };
  const to = nearestFree(position, [x, y]);
  return { ...emptied, fen, to, news: words.targetMoved(to) };
}

/** @param {View} view */
function showSetup({ state, scene }) {
  const piece = state.moves ? "custom" : scene.piece;
  if (!isAwaited("piece")) field("piece").value = piece;
  byId("moves-field").hidden = piece !== "custom" && refusedText("moves") === undefined;
  byId("warnings").replaceChildren(...scene.notes.map((note) => html("p", {}, note[language])));
}
