// Light or dark: the URL's choice, or else the system's.

import { readParameter, writeParameters } from "./state.js";

export function applyTheme() {
  document.documentElement.dataset.theme = readParameter("theme");
}

export function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (readParameter("theme") || system) === "dark" ? "light" : "dark";
  writeParameters({ theme: next === system ? "" : next });
  applyTheme();
}
