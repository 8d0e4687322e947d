// Showing an error beside its cause.
//
// An error in typed text lasts, with the text, until that is accepted or its parameter gets another value.
// Any other error passes with the next edit.

import { byId } from "./dom.js";
import { language } from "./language.js";

/** @import { Wordings } from "./api.js" */

/** The errors on show, by their place. @type {Map<Element, {wordings: Wordings, typed?: string}>} */
const errors = new Map();

/** The place of the error in typed text, if the latest edit ended in one. @type {Element | undefined} */
let unmended;

/** @param {Element} place */
const fieldOf = (place) => document.querySelector(`input[aria-describedby="${place.id}"]`);

/** @param {string} cause */
const placeOf = (cause) => document.querySelector(`[data-error~="${CSS.escape(cause)}"]`) ?? byId("board-error");

/** Reports whether a parameter has a text field. @param {string} cause */
export const isTypedIn = (cause) => fieldOf(placeOf(cause)) !== null;

/**
 * @param {string} cause a name in some data-error attribute; any other error shows under the board
 * @param {Wordings} wordings
 * @param {string} [typed] the text at fault
 */
export function showError(cause, wordings, typed) {
  const place = placeOf(cause);
  const isTyped = typed !== undefined && isTypedIn(cause);
  errors.set(place, { wordings, typed: isTyped ? typed : undefined });
  unmended = isTyped ? place : unmended;
  wordErrors();
  place.scrollIntoView({ block: "nearest" });
}

/** Shows an error below any that its place has. @type {(cause: string, wordings: Wordings) => void} */
export function addError(cause, wordings) {
  const earlier = errors.get(placeOf(cause))?.wordings;
  showError(cause, earlier ? { en: `${earlier.en}\n${wordings.en}`, zh: `${earlier.zh}\n${wordings.zh}` } : wordings);
}

/**
 * Gives an error on show its present reason, and leaves the page where it is.
 * @type {(cause: string, wordings: Wordings) => void}
 */
export function rewordError(cause, wordings) {
  const error = errors.get(placeOf(cause));
  if (error) error.wordings = wordings;
  wordErrors();
}

export const hasErrors = () => errors.size > 0;

/** Returns the text that a field should keep for its user to mend. @param {string} cause */
export const refusedText = (cause) => errors.get(placeOf(cause))?.typed;

/**
 * Brings the latest edit's error into view, if it has yet to be mended, and reports whether it has.
 * @param {string} [ignored] a parameter whose error does not count
 */
export function revealUnmended(ignored) {
  if (!unmended || !errors.has(unmended) || (ignored && unmended === placeOf(ignored))) return false;
  unmended.scrollIntoView({ block: "nearest" });
  return true;
}

/** @param {string[]} causes the parameters that have new values */
export function clearErrors(causes) {
  for (const place of errors.keys()) {
    if (place.getAttribute("data-error")?.split(" ").some((cause) => causes.includes(cause))) errors.delete(place);
  }
  wordErrors();
}

export function clearPassingErrors() {
  unmended = undefined;
  for (const [place, { typed }] of errors) if (typed === undefined) errors.delete(place);
  wordErrors();
}

/** Writes the errors in the page's language. */
export function wordErrors() {
  for (const place of document.querySelectorAll("[data-error]")) {
    const error = errors.get(place);
    const text = error?.wordings[language] ?? "";
    if (place.textContent !== text) place.textContent = text; // a screen reader would read it out again
    fieldOf(place)?.setAttribute("aria-invalid", String(error?.typed !== undefined));
  }
}
