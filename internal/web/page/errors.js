// Showing an error beside its cause.

import { byId } from "./dom.js";
import { words } from "./language.js";

/** @type {{place: Element, message: string} | undefined} */
let current;

/** Returns the field that an error's place describes, if it has one. @param {Element} place */
const fieldOf = (place) => document.querySelector(`input[aria-describedby="${place.id}"]`);

/**
 * @param {string} cause a name in some data-error attribute; any other error shows above the board
 * @param {string} message in English
 * @param {string} [typed] text to put back in the field at fault
 */
export function showError(cause, message, typed) {
  clearError();
  const place = document.querySelector(`[data-error~="${CSS.escape(cause)}"]`) ?? byId("board-error");
  current = { place, message };
  wordError();
  const input = fieldOf(place);
  if (input instanceof HTMLInputElement) {
    input.setAttribute("aria-invalid", "true");
    input.value = typed ?? input.value;
  }
  place.scrollIntoView({ block: "nearest" });
}

export function clearError() {
  if (!current) return;
  current.place.textContent = "";
  fieldOf(current.place)?.removeAttribute("aria-invalid");
  current = undefined;
}

/** Writes the error, if there is one, in the page's language. */
export function wordError() {
  if (current) current.place.textContent = words.error(current.message);
}

/**
 * Sets a field's text, unless it holds a mistake that its user has yet to mend.
 * @param {HTMLInputElement} input
 * @param {string} value
 */
export function fillField(input, value) {
  if (!input.hasAttribute("aria-invalid")) input.value = value;
}
