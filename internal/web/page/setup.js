// The fields that set the size, the piece, the points and the position.

import { byId, field } from "./dom.js";
import { fitInto } from "./edits.js";
import { fillField, onEdit } from "./fields.js";
import { blank } from "./state.js";
import { change, onView, shown, wanted } from "./store.js";

/** @import { View } from "./view.js" */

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

/** @param {string} fen */
function setPosition(fen) {
  // A paste is followed by a change event, which must not undo what was done in between.
  change(fen && fen !== wanted.fen ? { ...emptied, fen } : { fen }, "fen");
}

/** @param {string} board */
function resize(board) {
  const [width, height] = board.normalize("NFKC").split(/[x×*]/i).map(Number);
  change({ board, fen: "", ...(width > 0 && height > 0 && fitInto(width, height, shown.scene)) }, "board");
}

/** @param {View} view */
function showSetup({ state, scene }) {
  fillField("size", `${scene.width}x${scene.height}`);
  fillField("from", state.from);
  fillField("to", state.to);
  fillField("fen", state.fen);
  fillField("moves", scene.moves.join(" "));

  const piece = field("piece");
  piece.value = state.moves ? "custom" : state.piece.toLowerCase() || (state.board.toLowerCase() === "chess" ? "knight" : "horse");
  piece.value ||= "custom"; // a leaper that has no name
  byId("moves-field").hidden = piece.value !== "custom" && !byId("moves").hasAttribute("aria-invalid");
}
