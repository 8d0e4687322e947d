// Opening a link. Whatever in it is refused is left out and shown with its error, and the rest is kept.

import { readState } from "./address.js";
import { Refusal } from "./api.js";
import { en } from "./en.js";
import { addError, clearErrors, clearPassingErrors, isTypedIn, showError } from "./errors.js";
import { blank, queryString } from "./state.js";
import { loadView } from "./view.js";
import { zh } from "./zh.js";

/** @import { State } from "./state.js" */

/** An error names at most this many characters of what was left out. */
const mostNamed = 80;

/** Returns the view of the state in the address. @param {AbortSignal} signal */
export async function loadLink(signal) {
  clearErrors(Object.keys(blank));
  clearPassingErrors();
  let state = readState();
  for (;;) {
    try {
      return await loadView(state, signal);
    } catch (error) {
      // A refusal that blames no parameter, such as that of a busy server, is no fault of the link.
      const name = error instanceof Refusal && error.parameter && parameterToLeaveOut(state, error.parameter);
      if (!name) throw error;
      state = leaveOut(state, name, error);
    }
  }
}

/**
 * If the link lacks the parameter that is blamed, the last one that it has goes. Those of the call tree come last in
 * the state, and those of the board first, so the details go before the problem does.
 * @type {(state: State, blamed: string) => keyof State | undefined}
 */
function parameterToLeaveOut(state, blamed) {
  const names = /** @type {(keyof State)[]} */ (Object.keys(blank));
  const given = names.filter((name) => state[name].length > 0);
  return given.find((name) => name === blamed) ?? given.at(-1);
}

/** @type {(state: State, name: keyof State, refusal: Refusal) => State} */
function leaveOut(state, name, { wordings, values }) {
  const value = state[name];
  if (isTypedIn(name)) {
    showError(name, wordings, String(value));
    return { ...state, [name]: blank[name] };
  }
  const query = queryString({ [name]: values ?? value });
  const named = query.length > mostNamed ? `${query.slice(0, mostNamed)}…` : query;
  addError(name, { en: en.leftOut(named, wordings.en), zh: zh.leftOut(named, wordings.zh) });
  const kept = values && Array.isArray(value) ? value.filter((item) => !values.includes(item)) : blank[name];
  return { ...state, [name]: kept };
}
