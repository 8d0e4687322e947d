// The page's one state. A change is tried on the server first: if it is refused, the last good view stays.

import { Refusal, latestOnly } from "./api.js";
import { clearErrors, showError } from "./errors.js";
import { blank, readState, writeParameters } from "./state.js";
import { loadView } from "./view.js";

/** @import { State } from "./state.js" */
/** @import { View } from "./view.js" */

const nextSignal = latestOnly();

/** @type {((view: View) => void)[]} */
const listeners = [];

/** What is on the screen. @type {View} */
export let shown;

/** The state that was asked for last. Quick edits build on it, so that none is lost while a reply is awaited. @type {State} */
export let wanted = blank;

/** @param {(view: View) => void} listener */
export const onView = (listener) => listeners.push(listener);

/** Shows the view again, as after a change of language. */
export function redraw() {
  if (shown) for (const listener of listeners) listener(shown);
}

/**
 * Changes the state, which closes any walk, and reports whether the change is now shown.
 * @param {Partial<State>} changes
 * @param {string} [cause] where an error should show, if not beside the parameter that the server names
 */
export async function change(changes, cause) {
  const outcome = await attempt({ ...wanted, walk: "", seed: "", ...changes });
  if (outcome instanceof Refusal) showError(cause ?? outcome.parameter, outcome.message);
  if (outcome !== "shown") return false;
  writeParameters({ ...shown.state, move: "" }, cause !== "steps");
  clearErrors(changes);
  redraw();
  return true;
}

/** Shows the state in the URL. A parameter that is refused is left out, and shown beside its error. */
export async function restore() {
  clearErrors(blank);
  let state = readState();
  for (;;) {
    const outcome = await attempt(state);
    if (!(outcome instanceof Refusal)) return redraw();
    const name = /** @type {keyof State} */ (outcome.parameter);
    showError(name, outcome.message, String(state[name] ?? ""));
    if (state === blank) return;
    state = state[name]?.length ? { ...state, [name]: blank[name] } : blank;
  }
}

/** @type {(state: State) => Promise<"shown" | "overtaken" | Refusal>} */
async function attempt(state) {
  const signal = nextSignal();
  wanted = state;
  setBusy(true);
  try {
    shown = await loadView(state, signal);
    return "shown";
  } catch (error) {
    if (signal.aborted) return "overtaken";
    if (error instanceof Refusal) return error;
    throw error;
  } finally {
    if (!signal.aborted) {
      wanted = shown?.state ?? blank;
      setBusy(false);
    }
  }
}

/** @param {boolean} busy */
const setBusy = (busy) => document.querySelector("main")?.setAttribute("aria-busy", String(busy));
