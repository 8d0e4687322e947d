// The two sentences that state the problem: how the piece moves, and what is counted.

import { byId, html } from "./dom.js";
import { words } from "./language.js";

/** @import { Scene } from "./api.js" */
/** @import { View } from "./view.js" */

/** @param {View} view */
export function showProblem({ scene }) {
  const [before, after] = words.whatIsCounted;
  byId("problem").replaceChildren(howItMoves(scene), words.gap, before, html("var", {}, "f"), "(x,y,k)", after);
}

/** Each named piece but the horse and the king is a leaper, whose moves all have one shape. @param {Scene} scene */
function howItMoves({ piece, moves }) {
  if (piece === "horse") return words.horseMoves;
  if (piece === "king") return words.kingMoves;
  if (piece === "custom") return words.customMoves;
  const sides = moves[0].map(Math.abs);
  return words.leaperMoves(Math.max(...sides), Math.min(...sides));
}
