// Taking the work away: the command line, the link, the counts and the picture.

import { byId, html } from "./dom.js";
import { downloadPicture } from "./download.js";
import { words } from "./language.js";
import { boardFlags, pairs, walkFlags } from "./state.js";
import { onView, shown } from "./store.js";
import { countAt } from "./view.js";

/** @import { Flags } from "./state.js" */
/** @import { View } from "./view.js" */

export function startSharing() {
  onView((view) => (byId("command").textContent = commandLine(view)));
  /** @type {(id: string, text: () => string) => void} */
  const onCopy = (id, text) => byId(id).addEventListener("click", () => copy(text()));
  onCopy("copy-count", () => countAt(shown.layer, shown.scene.to));
  onCopy("copy-command", () => commandLine(shown));
  onCopy("copy-link", () => location.href);
  onCopy("copy-table", () => `steps,x,y,count\n${[...shown.layer].map((cell) => `${shown.state.steps},${cell}\n`).join("")}`);
  byId("download").addEventListener("click", () => downloadPicture(`horsewalk-k${shown.state.steps}.svg`, byId("question").textContent ?? ""));
}

/** Returns the command that prints the count, or the walk if one is shown. @param {View} view */
function commandLine({ state, scene, walk }) {
  const board = { ...boardFlags(state), from: state.from === "0,0" && !state.fen ? "" : state.from };
  /** @param {Flags} flags */
  const options = (flags) => pairs(flags).flatMap(([name, value]) => [`--${name}`, quote(value)]);
  const question = walk.length > 0 ? ["walks", ...options(walkFlags(state))] : [...scene.to, scene.steps];
  return ["horsewalk", ...question, ...options(board)].join(" ");
}

/** Quotes a word for a shell. Double quotes, where they are safe, work on Windows too. @param {string} word */
function quote(word) {
  if (/^[\w,./-]+$/.test(word)) return word;
  if (/^[\w,./ -]+$/.test(word)) return `"${word}"`;
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

let toastTimer = 0;

/** @param {string} text */
async function copy(text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  byId("toast").textContent = copied ? words.copied : words.notCopied;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 1500);
}

/** A page that comes from another machine over plain HTTP has no navigator.clipboard. @param {string} text */
function copyBySelection(text) {
  const holder = document.body.appendChild(html("pre", { class: "unseen" }, text));
  getSelection()?.selectAllChildren(holder);
  const copied = document.execCommand("copy");
  holder.remove();
  return copied;
}
