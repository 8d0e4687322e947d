// Counts are strings of decimal digits, since they pass 2^53. Floats serve only to place and to colour them.

/** @param {string} digits a positive whole number */
export function log10(digits) {
  const head = digits.slice(0, 15);
  return Math.log10(Number(head)) + digits.length - head.length;
}

/** @type {(a: string, b: string) => number} */
export const compare = (a, b) => a.length - b.length || Number(a > b) - Number(a < b);

/** @param {number} n */
export const superscript = (n) => [...String(n)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");

/**
 * Returns the lines of a label for a count: the count itself if it fits on a point, or its first digits and its size.
 * @param {string} digits
 */
export function abridge(digits) {
  if (digits.length <= 7) return [digits];
  return [`${digits[0]}.${digits.slice(1, 3)}…`, `×10${superscript(digits.length - 1)}`];
}

/** Returns a count for a line of text: all of it, unless it is long. @param {string} digits */
export const shorten = (digits) => (digits.length > 12 ? abridge(digits).join("") : digits);

/** Returns a count in two short lines if it has more than four digits: all of it if it has up to eight. @param {string} digits */
export function twoLines(digits) {
  if (digits.length <= 4) return [digits];
  if (digits.length > 8) return [`${digits[0]}.${digits[1]}…`, `e${digits.length - 1}`];
  const cut = digits.length === 8 ? -4 : -3;
  return [digits.slice(0, cut), digits.slice(cut)];
}

/** Returns a label of about so many characters. @type {(digits: string, room: number) => string} */
export function oneLine(digits, room) {
  const exponent = `e${digits.length - 1}`;
  const decimals = digits.slice(1, Math.max(Math.min(room - exponent.length - 1, 3), 1));
  return digits.length <= room ? digits : `${digits[0]}${decimals && "."}${decimals}${exponent}`;
}
