// The page's words in English. zh.js has the same keys.

/** @import { Point } from "./api.js" */

/** @param {number} k */
const moves = (k) => (k === 1 ? "1 move" : `${k} moves`);

export const en = {
  tag: "en",
  name: "English",
  tagline: "See the recursion become a table",
  switchTheme: "Switch between light and dark",

  tools: "What a click on the board places",
  target: "Target",
  start: "Start",
  block: "Block",
  hole: "Hole",
  hints: {
    to: "Choose a point to see where its count comes from.",
    from: "Choose the point where the walks start.",
    block: "Put down or take up a block. It hobbles the horse.",
    hole: "Make or fill a hole. It hobbles nothing.",
  },
  boardKeys: "The board. Move with the arrow keys, and choose with Enter.",
  moves: "Number of moves",
  playTable: "Play the table, layer by layer",
  /** @type {(k: number) => string} */
  layerKey: (k) => `k = ${k}`,
  hobbled: "hobbled",

  /** @type {(from: Point, to: Point, k: number) => string} */
  question: (from, to, k) => `Walks from (${from}) to (${to}) in exactly ${moves(k)}`,
  baseCase: "The base case: with no move made, the start counts 1 and every other point 0.",
  /** @type {(k: number) => string} */
  lastMove: (k) => `The last move comes from one of these points, so add their counts after ${moves(k - 1)}.`,
  occupied: "The target is a block or a hole, so nothing lands there.",
  unreachable: "No walk reaches the target.",
  /** @type {(distance: number) => string} */
  tooFar: (distance) => `The target is at least ${moves(distance)} away, so every term is 0.`,
  /** @type {(k: number) => string} */
  outOfStep: (k) => `No walk stands one move from the target after ${moves(k - 1)}, so every term is 0.`,
  /** @type {(leg: Point) => string} */
  hobbledAt: (leg) => `hobbled at (${leg})`,

  costTitle: "Recursion against table",
  /** @type {(k: number) => string} */
  callsAt: (k) => `Calls by recursion, k\u00a0=\u00a0${k}`,
  cellsFilled: "Cells in the table",
  recursion: "recursion",
  table: "table",
  /** @type {(narrow: number, wide: number) => string} */
  overflows: (narrow, wide) => `The board’s greatest count overflows int32 at k\u00a0=\u00a0${narrow}, and int64 at k\u00a0=\u00a0${wide}.`,
  /** @type {(narrow: number, last: number) => string} */
  oneOverflow: (narrow, last) => `The board’s greatest count overflows int32 at k\u00a0=\u00a0${narrow}. It fits int64 as far as k\u00a0=\u00a0${last}.`,
  /** @type {(last: number) => string} */
  noOverflow: (last) => `Every count fits int32 as far as k\u00a0=\u00a0${last}.`,

  walksTitle: "Watch a walk",
  randomWalk: "Random walk",
  shortestWalk: "Shortest walk",
  /** @type {(distance: number) => string} */
  distance: (distance) => `The shortest takes ${moves(distance)}.`,
  playWalk: "Play the walk",
  previousMove: "Previous move",
  nextMove: "Next move",
  moveOfWalk: "Move of the walk",
  closeWalk: "Close",

  setupTitle: "Board and piece",
  size: "Size",
  piece: "Piece",
  horse: "Xiangqi horse",
  knight: "Chess knight",
  king: "Chess king",
  camel: "Camel (1,3)",
  zebra: "Zebra (2,3)",
  giraffe: "Giraffe (1,4)",
  custom: "Your own moves",
  moveList: "Moves, one way each, such as 1,2 2,-1",
  fen: "Position: paste a FEN",
  opening: "Opening position",
  clear: "Clear the board",
  reset: "Start over",

  shareTitle: "Take it away",
  copy: "Copy",
  copyCommand: "Copy command",
  copyLink: "Copy link",
  copyTable: "Copy table (CSV)",
  download: "Download SVG",
  copied: "Copied",
  notCopied: "The browser refused to copy",

  // The server words its advice for the command, whose flags the page does not have.
  /** @type {(message: string) => string} */
  error: (message) => message
    .replace(/ with --from$/, "")
    .replace(/; try .*--steps (?:\d+\.\.)?(\d+).*/, "; try k = $1 or less, or the horsewalk command")
    .replace(/; try --.*/, "; try a lower k, a smaller board, or the horsewalk command"),
};
