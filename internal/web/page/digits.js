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

/** Returns a label of one line. @param {string} digits */
export const oneLine = (digits) => (digits.length <= 7 ? digits : `${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`);
