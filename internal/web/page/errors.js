// Showing an error beside its cause.

import { byId } from "./dom.js";
import { words } from "./language.js";

/** The errors on show, in English, by their place. @type {Map<Element, string>} */
const errors = new Map();

/** These are long to type again, so a mistake in one stays until its own value changes. */
const lasting = ["fen", "moves"];

/** Returns the field that an error's place describes, if it has one. @param {Element} place */
const fieldOf = (place) => document.querySelector(`input[aria-describedby="${place.id}"]`);

/** @param {string} cause */
const placeOf = (cause) => document.querySelector(`[data-error~="${CSS.escape(cause)}"]`) ?? byId("board-error");

/**
 * @param {string} cause a name in some data-error attribute; any other error shows under the board
 * @param {string} message in English
 * @param {string} [typed] text to put back in the field at fault
 */
export function showError(cause, message, typed) {
  const place = placeOf(cause);
  errors.set(place, message);
  wordErrors();
  const input = fieldOf(place);
  if (input instanceof HTMLInputElement) {
    input.setAttribute("aria-invalid", "true");
    input.value = typed ?? input.value;
  }
  place.scrollIntoView({ block: "nearest" });
}

/** @param {object} changes the parameters that have been given new values */
export function clearErrors(changes) {
  const kept = lasting.filter((name) => !(name in changes)).map(placeOf);
  for (const place of errors.keys()) {
    if (kept.includes(place)) continue;
    errors.delete(place);
    place.textContent = "";
    fieldOf(place)?.removeAttribute("aria-invalid");
  }
}

/** Writes the errors in the page's language. */
export function wordErrors() {
  for (const [place, message] of errors) place.textContent = words.error(message);
}
