// Asking the Go code in internal/web/api, whose types these are. Every number on the page comes through here.

import { en } from "./en.js";
import { language } from "./language.js";
import { queryString } from "./state.js";
import { failure, send } from "./transport.js";
import { zh } from "./zh.js";

/** @import { Flags } from "./state.js" */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {Map<string, string>} Layer each free point's count, by "x,y" */
/** @typedef {{en: string, zh: string}} Wordings */
/** @typedef {{point: Point, steps: number, sources: Point[], layer: Layer, before: Layer}} Cell */

/**
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {Point} from
 * @property {string} piece
 * @property {Point[]} moves
 * @property {Point[]} blocks
 * @property {Point[]} holes
 * @property {{point: Point, letter: string}[]} pieces
 * @property {{from: Point, leg: Point, to: Point}[]} hobbled
 * @property {Wordings[]} notes
 * @property {Cell} answer
 * @property {number} distance
 * @property {Point[]} walk
 * @property {Tree} [tree]
 * @property {string} command
 */

/** @typedef {{rows: Row[], chosen: number, times: string, cell: Cell, memo?: Memo}} Tree */
/** @typedef {{steps: number, layer: Layer, soFar: number}} Memo */
/** @typedef {"hobbled" | "offBoard" | "occupied" | "onStart" | "offStart" | "remembered" | "summed"} Outcome */
/** @typedef {{path: string, point: Point, steps: number, outcome: Outcome, value: string, open: boolean, leg?: Point, repeats?: string}} Row */

/**
 * @typedef {object} Cost
 * @property {string} calls
 * @property {{calls: number, stored: number}} memo
 * @property {number} cells
 * @property {number[]} curve
 * @property {{bits: number, steps: number}[]} overflows
 * @property {number} searched
 */

/** A request that was refused, or got no answer. */
export class Refusal extends Error {
  /**
   * @param {Wordings} wordings
   * @param {string} [parameter] the one at fault, if known
   * @param {string[]} [values] those of its values that are at fault, if not all need be
   */
  constructor(wordings, parameter = "", values = undefined) {
    super(wordings.en);
    this.wordings = wordings;
    this.parameter = parameter;
    this.values = values;
  }
}

/** A request that got no answer, through no fault of its own. */
export class Silence extends Refusal {}

/** An aborted request throws, even if its reply has come. @type {(route: string, flags: Flags, signal: AbortSignal) => Promise<any>} */
async function get(route, flags, signal) {
  const reply = await send(route, queryString({ ...flags, lang: language }), signal)
    .then((text) => JSON.parse(text, (key, value) => (key === "layer" || key === "before" ? new Map(value) : value)))
    .catch(() => undefined);
  signal.throwIfAborted();
  if (!reply) throw new Silence({ en: en[failure], zh: zh[failure] });
  if (!reply.error) return reply;
  throw new Refusal(reply.wordings ?? { en: reply.error, zh: reply.error }, reply.parameter, reply.values);
}

/** @type {(flags: Flags, signal: AbortSignal) => Promise<Scene>} */
export const fetchScene = (flags, signal) => get("page/scene", flags, signal);

/** @type {(flags: Flags, signal: AbortSignal) => Promise<Cost>} */
export const fetchCost = (flags, signal) => get("page/cost", flags, signal);
