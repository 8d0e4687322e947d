// The page's language: the URL's, or else the browser's.

import { byId } from "./dom.js";
import { en } from "./en.js";
import { readParameter, writeParameters } from "./state.js";
import { zh } from "./zh.js";

/** The messages of the current language. */
export let words = en;

/** Words the fixed parts of the page. */
export function applyLanguage() {
  const known = [readParameter("lang"), ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";
  words = /^zh/i.test(known) ? zh : en;
  document.documentElement.lang = words.tag;
  document.title = `horsewalk · ${words.tagline}`;
  /** @param {string | null} name */
  const message = (name) => String(words[/** @type {keyof typeof en} */ (name)]);
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = message(element.getAttribute("data-text"));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", message(element.getAttribute("data-label")));
    if (element instanceof HTMLButtonElement) element.title = message(element.getAttribute("data-label"));
  }
  const other = words === en ? zh : en;
  Object.assign(byId("language"), { textContent: other.name, lang: other.tag });
}

export function switchLanguage() {
  writeParameters({ lang: words === en ? "zh" : "en" });
  applyLanguage();
}
