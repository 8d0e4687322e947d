// Asking the server. Every number on the page comes through here.

import { boardFlags, queryString, walkFlags } from "./state.js";

/** @import { Flags, State } from "./state.js" */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {Map<string, string>} Layer each free point's count, by "x,y" */

/**
 * The problem as the server has read it; see scene.go.
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {number} steps
 * @property {Point} from
 * @property {Point} to
 * @property {Point[]} moves
 * @property {Point[]} blocks
 * @property {Point[]} holes
 * @property {Point[]} sources
 * @property {{point: Point, letter: string}[]} pieces
 * @property {{from: Point, leg: Point, to: Point}[]} hobbled
 * @property {Record<string, Point[]>} untried
 */

/** The server's refusal, or its silence. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} [parameter] the one at fault, if known
   */
  constructor(message, parameter = "") {
    super(message);
    this.parameter = parameter;
  }
}

/**
 * Returns a source of signals, each of which aborts the one before. An aborted request throws,
 * so a slow reply never overwrites a newer one.
 */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

/**
 * Returns a reply's objects, one for each line.
 * @param {string} path
 * @param {Flags} flags
 * @param {AbortSignal} signal
 * @returns {Promise<any[]>}
 */
async function get(path, flags, signal) {
  let objects;
  try {
    const response = await fetch(`${path}?${queryString(flags)}`, { signal });
    objects = (await response.text()).split("\n").filter(Boolean).map((line) => JSON.parse(line));
  } catch {
    objects = [{ error: "the server does not answer: check that horsewalk serve is still running" }];
  }
  signal.throwIfAborted();
  // An error starts with the flag at fault. The page shows it beside that field instead.
  if (objects[0]?.error) throw new Refusal(objects[0].error.replace(/^--[\w-]+: /, ""), objects[0].parameter);
  return objects;
}

/** @type {(command: string, state: State, flags: Flags, signal: AbortSignal) => Promise<any[]>} */
const ask = (command, state, flags, signal) => get(`api/${command}`, { ...boardFlags(state), ...flags }, signal);

/** @type {(state: State, signal: AbortSignal) => Promise<Scene>} */
export const fetchScene = async (state, signal) =>
  (await get("page/scene", { ...boardFlags(state), to: state.to, steps: state.steps }, signal))[0];

/** @type {(state: State, first: number, last: number, signal: AbortSignal) => Promise<Layer[]>} */
export async function fetchLayers(state, first, last, signal) {
  /** @type {{cells: {point: Point, count: string}[]}[]} */
  const layers = await ask("table", state, { steps: `${first}..${last}` }, signal);
  return layers.map(({ cells }) => new Map(cells.map(({ point, count }) => [String(point), count])));
}

/** Returns the fewest moves to the target, or -1. @type {(state: State, signal: AbortSignal) => Promise<number>} */
export const fetchDistance = async (state, signal) => (await ask("distance", state, { to: state.to }, signal))[0].distance;

/**
 * Returns how many walks of up to some length end in a set: for each length by `sequence`, or in all by `count`.
 * @type {(command: "sequence" | "count", state: State, to: string[], last: number, signal: AbortSignal) => Promise<bigint[]>}
 */
export const fetchCounts = async (command, state, to, last, signal) =>
  (await ask(command, state, { to, steps: `0..${last}` }, signal)).map(({ count }) => BigInt(count));

/** @type {(state: State, signal: AbortSignal) => Promise<Point[]>} */
export const fetchWalk = async (state, signal) => (await ask("walks", state, walkFlags(state), signal))[0].walk;
