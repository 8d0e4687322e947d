// Light or dark: the URL's choice, or else the system's.

import { preferences, writeParameters } from "./address.js";

export function applyTheme() {
  document.documentElement.dataset.theme = preferences.theme;
}

export function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark";
  preferences.theme = next === system ? "" : next;
  writeParameters();
  applyTheme();
}
