// The fields that set the size, the piece, the points and the position.

import { fetchScene, latestOnly } from "./api.js";
import { byId, field } from "./dom.js";
import { fitInto } from "./edits.js";
import { fillField } from "./errors.js";
import { blank } from "./state.js";
import { change, onView, shown, wanted } from "./store.js";

/** @import { View } from "./view.js" */

const nextSignal = latestOnly();

/** A position takes the place of the board, and brings its own horse. */
const emptied = { board: "", from: "", block: [], hole: [] };

export function startSetup() {
  onView(showSetup);
  onEdit("size", resize);
  onEdit("from", (from) => change({ from }, "from"));
  onEdit("to", (to) => change({ to }, "to"));
  onEdit("moves", (moves) => change({ moves, piece: "" }, "moves"));
  onEdit("piece", (piece) => change(piece === "custom" ? { piece: "", moves: shown.scene.moves.join(" ") } : { piece, moves: "" }, "piece"));
  onEdit("fen", setPosition);
  byId("fen").addEventListener("paste", () => setTimeout(() => setPosition(field("fen").value.trim())));
  byId("opening").addEventListener("click", () => change({ ...emptied, fen: "startpos", to: "4,7" }, "fen"));
  byId("clear").addEventListener("click", () => change({ fen: "", block: [], hole: [] }));
  byId("reset").addEventListener("click", () => change(blank));
}

/** @type {(id: string, act: (value: string) => unknown) => void} */
const onEdit = (id, act) => byId(id).addEventListener("change", () => act(field(id).value.trim()));

/** @param {string} fen */
function setPosition(fen) {
  // A paste is followed by a change event, which must not undo what was done in between.
  change(fen && fen !== wanted.fen ? { ...emptied, fen } : { fen }, "fen");
}

/** Only the server reads a size, so it is asked first for the empty board. @param {string} board */
async function resize(board) {
  const signal = nextSignal();
  const empty = await fetchScene({ ...blank, board }, signal).catch(() => undefined);
  if (!signal.aborted) change({ board, fen: "", ...(empty && fitInto(empty, shown.scene)) }, "board");
}

/** @param {View} view */
function showSetup({ state, scene }) {
  fillField(field("size"), `${scene.width}x${scene.height}`);
  fillField(field("from"), state.from);
  fillField(field("to"), state.to);
  fillField(field("fen"), state.fen);
  fillField(field("moves"), scene.moves.join(" "));

  const piece = field("piece");
  piece.value = state.moves ? "custom" : state.piece.toLowerCase() || (state.board.toLowerCase() === "chess" ? "knight" : "horse");
  piece.value ||= "custom"; // a leaper that has no name
  byId("moves-field").hidden = piece.value !== "custom" && !byId("moves").hasAttribute("aria-invalid");
}
