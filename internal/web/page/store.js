// The one path for every action.
//
// Actions wait in a queue, and each sees the view that those before it left. So none reads the state while an edit is on
// its way. An edit is tried on the Go code first, and if it is refused the last good view stays.

import { fillEntry, nextSerial, onTravel, reserveEntry } from "./address.js";
import { Refusal, Silence } from "./api.js";
import {
  clearErrors, clearPassingErrors, hasErrors, refusedText, revealUnmended, rewordError, showError,
} from "./errors.js";
import { words } from "./language.js";
import { loadLink } from "./link.js";
import { firstCall, isSameProblem, queryString } from "./state.js";
import { announce, showWaiting } from "./toast.js";
import { loadView } from "./view.js";

/** @import { State } from "./state.js" */
/** @import { View } from "./view.js" */

/** @typedef {Partial<State> & {news?: string}} Changes the news is for the user, once the changes have been made */
/** @typedef {"done" | "refused" | "dropped"} Result */
/** @typedef {(text: string, view: View, signal: AbortSignal) => Changes | Promise<Changes>} Reader */

/**
 * @typedef {object} Options
 * @property {string} [typed] the text of the field that makes the edit, which stays there if it is refused
 * @property {boolean} [outright] it sets its control whatever was there, so an older edit by that control need not finish
 * @property {boolean} [needsResult] it is about the result of the edits before it, and so is dropped if one is refused
 * @property {string} [ignores] a parameter that this result does not depend on, so that its refusal does not drop it
 * @property {boolean} [minor] it gets no entry of its own in the history
 * @property {number} [gesture] edits with the same gesture, such as one drag of the slider, share one entry
 * @property {AbortSignal} [signal] drops it
 */

/** @typedef {Options & {cause: string, controller: AbortController}} Action */

/** An older edit gets this many milliseconds more, so that the board keeps up with a dragged slider. */
const grace = 200;

/** After this many, the user is told that the page is waiting, and the controls go back to what is drawn. */
const patience = 1500;

/** The first is running. @type {Action[]} */
const queue = [];
/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();
let overdue = false;
/** The latest gesture that has its entry. @type {number | undefined} */
let recordedGesture;

/** @type {((view: View) => void)[]} */
const listeners = [];

/** The text fields' readers, by their parameters. @type {Map<string, Reader>} */
const readers = new Map();

/** What is on the screen. Actions get it as an argument, when their turn comes. @type {View | undefined} */
export let shown;

/** @param {(view: View) => void} listener */
export const onView = (listener) => listeners.push(listener);

/** Shows the view again, as after a change of language. */
export function redraw() {
  showWaiting(!overdue ? "" : shown ? words.waiting : words.starting);
  if (shown) for (const listener of listeners) listener(shown);
}

/** Reports whether a control should keep the value that its user gave it, since that edit is about to be shown. @param {string} cause */
export const isAwaited = (cause) => !overdue && waiting().some((action) => action.cause === cause && action.outright);

const waiting = () => queue.filter((action) => !action.controller.signal.aborted);

/** @param {Action} action */
const drop = (action) => action.controller.abort();

/** @param {Options} action */
const needsEntry = ({ minor, gesture }) => !minor && (gesture === undefined || gesture !== recordedGesture);

/**
 * Changes the state. Any edit closes the walk, unless it names one.
 * @param {string} cause the control that makes it, as a name in some data-error attribute
 * @param {(view: View, signal: AbortSignal) => Changes | Promise<Changes>} makeChanges
 * @param {Options} [options]
 */
export function edit(cause, makeChanges, options = {}) {
  for (const older of waiting().reverse()) {
    if (!options.outright || !older.outright || older.cause !== cause) break;
    if (older === queue[0]) setTimeout(drop, grace, older);
    else drop(older);
  }
  const serial = nextSerial();
  return enqueue(cause, options, async (signal) => {
    const before = shown ?? (await loadAddress(signal));
    const isNew = needsEntry(options);
    if (isNew) reserveEntry();
    const changes = await makeChanges(before, signal);
    shown = await loadChanged(before, changes, signal);
    if (queryString(shown.state) !== queryString(before.state)) {
      fillEntry(shown.state, serial);
      recordedGesture = options.gesture ?? recordedGesture;
    }
    // Text in one field may move what another field shows, but does not take back what the user typed there.
    clearErrors(options.typed === undefined ? [cause, ...Object.keys(changes)] : [cause]);
    if (isNew) clearPassingErrors();
    if (!isSameProblem(shown.state, before.state)) await retryFields(shown, serial, signal);
  });
}

/**
 * Returns the view that some changes lead to. The place in the call tree is kept for as long as the problem is.
 * @type {(view: View, changes: Changes, signal: AbortSignal) => Promise<View>}
 */
async function loadChanged({ state }, { news, ...changes }, signal) {
  const place = isSameProblem(state, { ...state, ...changes }) ? {} : firstCall;
  const view = await loadView({ ...state, walk: "", seed: "", ...place, ...changes }, signal);
  if (news) announce(news);
  return view;
}

/**
 * Says how a field's text changes the state, so that a refused text can be tried again.
 * @type {(cause: string, read: Reader) => void}
 */
export const setReader = (cause, read) => void readers.set(cause, read);

/**
 * Tries again each text that was refused, since the edit just made may have mended its cause. A text that is now
 * accepted becomes part of that edit, and may mend another in turn.
 * @type {(view: View, serial: number, signal: AbortSignal) => Promise<void>}
 */
async function retryFields(view, serial, signal) {
  for (const [cause, read] of readers) {
    const text = refusedText(cause);
    if (text === undefined) continue;
    redraw();
    try {
      shown = await loadChanged(view, await read(text, view, signal), signal);
    } catch (error) {
      if (signal.aborted || error instanceof Silence) return;
      if (!(error instanceof Refusal)) throw error;
      rewordError(cause, error.wordings);
      continue;
    }
    fillEntry(shown.state, serial);
    clearErrors([cause]);
    return retryFields(shown, serial, signal);
  }
}

/** Uses the view, once every edit before is in it. @param {(view: View, signal: AbortSignal) => unknown} use */
export const useView = (use) =>
  enqueue("", { needsResult: true, minor: true }, async (signal) => use(shown ?? (await loadAddress(signal)), signal));

/** @type {(cause: string, options: Options, work: (signal: AbortSignal) => Promise<unknown>) => Promise<Result>} */
function enqueue(cause, options, work) {
  const action = { ...options, cause, controller: new AbortController() };
  options.signal?.addEventListener("abort", () => drop(action), { once: true });
  queue.push(action);
  showBusy();
  const result = lastAction.then(() => perform(action, work));
  lastAction = result.catch(() => {}); // a bug reaches the console through the result, and stops no later action
  return result;
}

/** @type {(action: Action, work: (signal: AbortSignal) => Promise<unknown>) => Promise<Result>} */
async function perform(action, work) {
  const { signal } = action.controller;
  const timer = setTimeout(setOverdue, patience, true);
  try {
    if (signal.aborted || (action.needsResult && revealUnmended(action.ignores))) return "dropped";
    await work(signal);
    return "done";
  } catch (error) {
    if (signal.aborted) return "dropped";
    if (!(error instanceof Refusal)) throw error;
    const silent = error instanceof Silence;
    showError(action.cause, error.wordings, silent ? undefined : action.typed);
    queue.filter((later) => silent || (later.needsResult && later.ignores !== action.cause)).forEach(drop);
    return "refused";
  } finally {
    clearTimeout(timer);
    queue.shift();
    setOverdue(false);
    showBusy();
  }
}

/** @param {boolean} value */
function setOverdue(value) {
  overdue = value;
  redraw();
}

const showBusy = () => document.querySelector("main")?.setAttribute("aria-busy", String(queue.length > 0));

/** @param {AbortSignal} signal */
async function loadAddress(signal) {
  shown = await loadLink(signal);
  return shown;
}

/** Shows the state in the address, now and after Back and Forward. */
export function startStore() {
  const follow = () => enqueue("", { minor: true }, loadAddress);
  onTravel((leftSpare) => {
    const edits = waiting().filter(needsEntry);
    if (leftSpare && edits.length > 0) { // Back undoes the newest edit, which was still on its way
      drop(edits[edits.length - 1]);
      if (edits.length > 1) reserveEntry();
    } else if (leftSpare && !hasErrors()) { // nothing has been undone yet
      history.back();
    } else {
      queue.forEach(drop);
      follow();
    }
  });
  follow();
}
