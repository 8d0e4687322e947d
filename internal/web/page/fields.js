// Text fields, which follow the state but never overwrite what their user is typing or has yet to mend.

import { field } from "./dom.js";

/** @type {Set<string>} */
const beingTyped = new Set();

/** Acts on a field's text when its user has finished with it. @type {(id: string, act: (text: string) => unknown) => void} */
export function onEdit(id, act) {
  const input = field(id);
  input.addEventListener("input", () => beingTyped.add(id));
  input.addEventListener("blur", () => beingTyped.delete(id));
  input.addEventListener("change", () => {
    beingTyped.delete(id);
    act(input.value.trim());
  });
}

/** @type {(id: string, text: string) => void} */
export function fillField(id, text) {
  if (!beingTyped.has(id) && !field(id).hasAttribute("aria-invalid")) field(id).value = text;
}
