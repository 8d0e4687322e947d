// Text fields. Each follows the view, but never overwrites what its user is typing or has yet to mend.

import { field } from "./dom.js";
import { clearErrors, refusedText } from "./errors.js";
import { edit, isAwaited, onView, redraw, setReader } from "./store.js";

/** @import { Reader } from "./store.js" */
/** @import { View } from "./view.js" */

/**
 * Ties a field to the state, and returns the function that submits what has been typed into it.
 * @param {string} id
 * @param {string} cause the parameter that it sets
 * @param {(view: View) => string} textOf
 * @param {Reader} changesFor
 */
export function bindField(id, cause, textOf, changesFor) {
  const input = field(id);
  /** @type {Reader} */
  const read = (text, view, signal) => changesFor(text.trim(), view, signal);
  setReader(cause, read);

  let submitted = input.value;
  const isBeingTyped = () => input.value !== submitted;
  const send = () => {
    const typed = input.value;
    submitted = typed;
    edit(cause, (view, signal) => read(typed, view, signal), { typed, outright: true });
  };
  const submit = () => isBeingTyped() && send();
  const showLength = () => input.style.setProperty("--length", String(input.value.length));

  onView((view) => {
    const text = refusedText(cause) ?? textOf(view);
    if (!isBeingTyped() && !isAwaited(cause) && text !== submitted) input.value = submitted = text;
    showLength();
  });
  input.addEventListener("input", showLength);
  input.addEventListener("change", submit);
  input.addEventListener("keydown", ({ key, isComposing }) => {
    // A refused text is sent again, since the cause may have been outside the page, as when the server was busy.
    if (key === "Enter" && !isComposing && (isBeingTyped() || refusedText(cause) !== undefined)) send();
    if (key === "Escape" && !isComposing) {
      input.value = submitted;
      clearErrors([cause]);
      redraw();
    }
  });

  // Using any other control submits the text first, since a tap on a phone need not take the focus away.
  for (const type of ["click", "input", "change"]) addEventListener(type, ({ target }) => target !== input && submit(), { capture: true });
  // Nor must pressing a mouse button submit it: the new view could move the button away before it is released.
  addEventListener("mousedown", (event) => {
    if (isBeingTyped() && event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  return submit;
}
