// Choosing a walk, playing it and stepping through it.

import { readParameter, writeParameters } from "./address.js";
import { byId, field, html } from "./dom.js";
import { words } from "./language.js";
import { drawPicture } from "./picture.js";
import { player } from "./player.js";
import { centre } from "./shapes.js";
import { edit, onView, shown } from "./store.js";
import { announce } from "./toast.js";

/** @import { View } from "./view.js" */

/** How many moves the piece has made. The whole walk is in the view, so this changes at once, and is no edit. */
let move = 0;

const lastMove = () => (shown?.scene.walk.length ?? 0) - 1;

export function startWalks() {
  const { play, stop } = player(byId("walk-play"), 650, (first) => {
    goTo(first && (move === 0 || move === lastMove()) ? 0 : move + 1);
    return move < lastMove();
  });

  for (const walk of ["random", "shortest"]) {
    byId(`walk-${walk}`).addEventListener("click", async () => {
      const seed = String(Math.floor(Math.random() * 1e6));
      // If the table is playing, its next layer would close the walk.
      if (byId("play").getAttribute("aria-pressed") === "true") byId("play").click();
      const ignores = walk === "shortest" ? "steps" : undefined;
      const result = await edit("walk", () => ({ walk, seed }), { needsResult: true, ignores });
      if (result === "dropped") announce(words.noWalkDrawn);
      if (result !== "done") return;
      byId("walk-play").focus({ preventScroll: true });
      byId("stage").scrollIntoView({ block: "nearest" });
      play();
    });
  }

  /** @type {(id: string, type: string, next: () => number) => void} */
  const onStep = (id, type, next) => byId(id).addEventListener(type, () => {
    stop();
    goTo(next());
  });
  onStep("walk-back", "click", () => move - 1);
  onStep("walk-next", "click", () => move + 1);
  onStep("walk-slider", "input", () => Number(field("walk-slider").value));
  byId("walk-close").addEventListener("click", async () => (await edit("walk", () => ({}))) === "done" && byId("play").focus());

  onView((view) => {
    const { walk, distance } = view.scene;
    if (walk.length === 0) stop();
    move = clamp(parseInt(readParameter("move"), 10) || 0);
    byId("distance").textContent = distance < 0 ? words.unreachable : words.distance(distance);
    byId("table-player").hidden = walk.length > 0;
    byId("walk-player").hidden = walk.length === 0;
    showMove(view);
  });
  addEventListener("resize", () => shown && drawPicture(shown, move));
}

/** @param {number} n */
const clamp = (n) => Math.max(Math.min(n, lastMove()), 0);

/** @param {number} next */
function goTo(next) {
  if (!shown?.scene.walk.length) return;
  const { scene } = shown;
  const [x0, y0] = centre(scene, scene.walk[move]);
  move = clamp(next);
  writeParameters({ move: String(move) });
  showMove(shown);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [x1, y1] = centre(scene, scene.walk[move]);
  byId("picture").querySelector(".walking")?.animate({ transform: [`translate(${x0 - x1}px, ${y0 - y1}px)`, "none"] }, { duration: 320, easing: "ease-in-out" });
}

/** @param {View} view */
function showMove(view) {
  drawPicture(view, move);
  const { walk } = view.scene;
  if (walk.length === 0) return byId("route").replaceChildren();
  Object.assign(field("walk-slider"), { max: String(lastMove()), value: String(move) });
  byId("walk-slider").setAttribute("aria-valuetext", `${move}: (${walk[move]})`);
  byId("walk-progress").textContent = `${move} / ${lastMove()}`;
  const [done, toCome] = [walk.slice(0, move), walk.slice(move + 1)];
  byId("route").replaceChildren(done.map((point) => `${point} → `).join(""), html("mark", {}, String(walk[move])), toCome.map((point) => ` → ${point}`).join(""));
}
