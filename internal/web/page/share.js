// Taking the work away: the command line, the link, the counts and the picture.

import { writeParameters } from "./address.js";
import { fetchScene } from "./api.js";
import { byId, html } from "./dom.js";
import { download, pictureFile } from "./download.js";
import { words } from "./language.js";
import { boardFlags } from "./state.js";
import { onView, useView } from "./store.js";
import { announce } from "./toast.js";
import { callName } from "./tree.js";
import { countAt, shownCell, shownSteps } from "./view.js";

/** @import { View } from "./view.js" */

let hasCopiedLink = false;

export function startSharing() {
  onView(({ scene }) => {
    byId("command").textContent = scene.command;
    const note = hasCopiedLink ? linkNote() : "";
    if (byId("link-note").textContent !== note) byId("link-note").textContent = note;
  });
  onUse("copy-count", ({ scene: { answer } }) => void copy(countAt(answer.layer, answer.point)));
  onUse("copy-command", ({ scene }) => void copy(scene.command));
  onUse("copy-link", ({ state }) => {
    writeParameters(state); // the address may hold a parameter that was refused
    hasCopiedLink = true;
    copy(location.href).then(() => byId("link-note").scrollIntoView({ block: "nearest" }));
  });
  onUse("copy-table", async (view, signal) => void copy(await tableCSV(view, signal)));
  onUse("download-table", async (view, signal) =>
    download(`horsewalk-k${shownSteps(view)}.csv`, "text/csv", await tableCSV(view, signal)));
  onUse("download", downloadPicture);
}

/** @type {(id: string, use: (view: View, signal: AbortSignal) => unknown) => void} */
function onUse(id, use) {
  byId(id).addEventListener("click", async () => {
    if ((await useView(use)) !== "done") announce(words.notTaken);
  });
}

/** Returns the warning for a link that will not open on another computer, or else "". */
function linkNote() {
  if (location.protocol === "file:") return words.linkIsToAFile;
  const isLoopback = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);
  return isLoopback ? words.linkIsToThisMachine : "";
}

/**
 * Returns the layer that the board shows, as `horsewalk table --format csv` prints it.
 * @type {(view: View, signal: AbortSignal) => Promise<string>}
 */
async function tableCSV(view, signal) {
  const steps = shownSteps(view);
  let cell = shownCell(view.scene);
  if (cell.steps !== steps) { // the board shows the memo, which holds only a part of its layer
    cell = (await fetchScene({ ...boardFlags(view.state), steps: String(steps) }, signal)).answer;
  }
  const rows = [...cell.layer].map(([point, count]) => `${steps},${point},${count}\n`);
  return `steps,x,y,count\n${rows.join("")}`;
}

/** Names the picture by what it shows, which need not have the k of the question. @param {View} view */
function downloadPicture(view) {
  const { walk } = view.scene;
  const steps = walk.length > 0 ? walk.length - 1 : shownSteps(view);
  download(`horsewalk-k${steps}.svg`, "image/svg+xml", pictureFile(pictureTitle(view, steps)));
}

/** @type {(view: View, steps: number) => string} */
function pictureTitle({ state, scene: { from, walk, answer, tree } }, steps) {
  if (state.walk === "shortest") return words.shortestTitle(from, answer.point, steps);
  if (walk.length > 0) return words.walkTitle(from, answer.point, steps);
  return tree ? words.callTitle(callName(tree.cell)) : words.question(from, answer.point, steps);
}

/** @param {string} text */
async function copy(text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  announce(copied ? words.copied : words.notCopied);
}

/** A page that comes from another machine over plain HTTP has no navigator.clipboard. @param {string} text */
function copyBySelection(text) {
  const holder = document.body.appendChild(html("pre", { class: "unseen" }, text));
  getSelection()?.selectAllChildren(holder);
  const copied = document.execCommand("copy");
  holder.remove();
  return copied;
}
