// The page's words in English. zh.js has the same keys.

/** @import { Outcome, Point } from "./api.js" */

/** @param {number} k */
const moves = (k) => (k === 1 ? "1 move" : `${k} moves`);

export const en = {
  tag: "en",
  name: "English",
  tagline: "See the recursion become a table",
  switchTheme: "Switch between light and dark",

  horseMoves: "A Xiangqi horse jumps 2 points one way and 1 point across, and may not leave the board.",
  kingMoves: "A king steps to any of the 8 points round it, and may not leave the board.",
  /** @type {(long: number, short: number) => string} */
  leaperMoves: (long, short) =>
    `The piece jumps ${long} points one way and ${short} across, over anything, and may not leave the board.`,
  customMoves: "The piece makes any of the moves listed under “Board and piece”, and may not leave the board.",
  /** The words before and after f(x,y,k). */
  whatIsCounted: ["", " counts its walks from the start to the point (x,y) in exactly k moves."],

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
  fewerMoves: "One move fewer",
  moreMoves: "One move more",
  /** @type {(term: string, count: string, k: number) => string} */
  termAndCount: (term, count, k) => `${term} at k = ${k - 1}, and ${count} at k = ${k}`,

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

  views: "How the count is worked out",
  tableView: "The table",
  callsView: "The recursion",

  costTitle: "Recursion against table",
  /** @type {(to: Point, k: number) => string} */
  callsAt: (to, k) => `Calls to work out f(${to},${k})`,
  cellsFilled: "Cells in the table",
  recursion: "recursion",
  table: "table",
  /** @type {(narrow: number, wide: number) => string} */
  overflows: (narrow, wide) => `The board’s greatest count overflows int32 at k\u00a0=\u00a0${narrow}, and int64 at k\u00a0=\u00a0${wide}.`,
  /** @type {(narrow: number, last: number) => string} */
  oneOverflow: (narrow, last) => `The board’s greatest count overflows int32 at k\u00a0=\u00a0${narrow}. It fits int64 as far as k\u00a0=\u00a0${last}.`,
  /** @type {(last: number) => string} */
  noOverflow: (last) => `Every count fits int32 as far as k\u00a0=\u00a0${last}.`,

  callsInAll: "Calls in all",
  remember: "Remember answers",
  /** @type {(different: number) => string} */
  withoutMemo: (different) => `But they work out only ${different} different ${different === 1 ? "sum" : "sums"}.`,
  /** @type {(stored: number, cells: number) => string} */
  withMemo: (stored, cells) => `Each sum is worked out once, and stored. That fills ${stored} of the table’s ${cells} cells.`,
  treeKeys: "The calls. Move with the arrow keys; right opens a call, and left closes it.",
  outcomes: {
    hobbled: "hobbled", offBoard: "off the board", occupied: "occupied", onStart: "the start", offStart: "not the start", remembered: "remembered",
  },
  repeatsInside: "How often the chosen call is made inside this one",
  /** The detail is the value, or the leg of a hobbled move. @type {Record<Outcome, (call: string, point: Point, detail: string) => string>} */
  explain: {
    hobbled: (call, point, leg) => `The piece on (${leg}) hobbles the move from (${point}), so ${call} is not called here, and adds 0.`,
    offBoard: (call, point) => `(${point}) is off the board, so ${call} returns 0.`,
    occupied: (call, point) => `(${point}) is a block or a hole, so ${call} returns 0.`,
    onStart: (call, point) => `No move is left, and (${point}) is the start: one walk is found, so ${call} returns 1.`,
    offStart: (call, point) => `No move is left, and (${point}) is not the start, so ${call} returns 0.`,
    remembered: (call, _, value) => `${call} has been worked out before, so at once it returns ${value}.`,
    summed: (call, _, value) => `${call} adds up its own calls, and returns ${value}.`,
  },
  gap: " ",
  madeOnce: "The whole recursion makes this call once.",
  /** @type {(times: string) => string} */
  madeOften: (times) => `The whole recursion makes this call ${times} times; ×n counts those inside a closed call.`,
  /** @type {(times: string) => string} */
  workedOutOnce: (times) => `The whole recursion makes this call ${times} times, and works it out once.`,
  names: {
    /** @type {(list: string) => string} */
    moves: (list) => `the piece’s moves (dx,dy): ${list}`,
    free: "whether a point is on the board, and is no block or hole",
    hobbled: "whether a block stands next to the horse, in the long direction of this move",
    memo: "a dictionary of the answers worked out so far; it starts empty",
  },
  /** @type {(call: string) => string} */
  firstCall: (call) => `The run starts with ${call}, at the target, and works back towards the start.`,
  /** @type {(caller: string, call: string, point: Point) => string} */
  calls: (caller, call, point) => `The last move may have come from (${point}), so ${caller} calls ${call}.`,
  /** @type {(call: string) => string} */
  begins: (call) => `${call} cannot answer at once. It starts a total, and tries each move in turn.`,
  /** @type {(call: string, value: string) => string} */
  stores: (call, value) => `${call} has tried every move, and stores ${value}: one cell of the table.`,
  /** @type {(caller: string, total: string) => string} */
  totalIsNow: (caller, total) => `The total of ${caller} is now ${total}.`,
  /** @type {(call: string) => string} */
  callTitle: (call) => `The call ${call} on the board`,
  playRun: "Play the recursion, line by line",
  stepBack: "Step back",
  step: "Step",
  stepOut: "Finish this call",
  smallCase: "Small case",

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
  noWalkDrawn: "No walk was drawn, since the last change was not made",
  /** @type {(from: Point, to: Point, k: number) => string} */
  walkTitle: (from, to, k) => `A walk from (${from}) to (${to}) in ${moves(k)}`,
  /** @type {(from: Point, to: Point, k: number) => string} */
  shortestTitle: (from, to, k) => `A shortest walk from (${from}) to (${to}), in ${moves(k)}`,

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
  positionBecameBlocks: "A position needs the 9x10 board, so its pieces became blocks. Back undoes this.",
  obstaclesFellOff: "Blocks and holes that did not fit were removed. Back undoes this.",
  /** @type {(point: string) => string} */
  targetMoved: (point) => `The target was off the new board, so it moved to (${point}).`,
  /** @type {(parameters: string, error: string) => string} */
  leftOut: (parameters, error) => `The link’s ${parameters} was left out: ${error}`,

  shareTitle: "Take it away",
  copy: "Copy",
  copyCommand: "Copy command",
  copyLink: "Copy link",
  copyTable: "Copy table",
  downloadTable: "Download table (CSV)",
  download: "Download picture (SVG)",
  copied: "Copied",
  linkIsToAFile: "This link names the file on your disk, so it opens on this computer only. " +
    "To share it, send the file too: the other person opens that, and adds the link’s part from “?” on to its address.",
  linkIsToThisMachine: "This link opens on this computer only, while the server runs. " +
    "To share links on your network, start it with “horsewalk serve --addr 0.0.0.0:8080”, " +
    "and open the page by this computer’s network address.",
  notCopied: "The browser refused to copy: try again",
  notTaken: "Nothing was copied or saved, since the last change was not made",

  starting: "Starting…",
  waiting: "Still working. Until the answer comes, the page shows the one before.",
  noServer: "the server does not answer: check that horsewalk serve is still running",
  noEngine: "the page cannot count in this browser: " +
    "it needs Chrome 109, Firefox 115, Safari 16.4 or later, with WebAssembly turned on",
};
