// Choosing a walk, playing it and stepping through it.

import { byId, field, html } from "./dom.js";
import { words } from "./language.js";
import { drawPicture } from "./picture.js";
import { player } from "./player.js";
import { centre } from "./shapes.js";
import { readParameter, writeParameters } from "./state.js";
import { change, onView, shown } from "./store.js";

/** @import { View } from "./view.js" */

/** How many moves the piece has made. */
let move = 0;

const lastMove = () => shown.walk.length - 1;

export function startWalks() {
  const { play, stop } = player(byId("walk-play"), 650, (first) => {
    goTo(first && (move === 0 || move === lastMove()) ? 0 : move + 1);
    return move < lastMove();
  });

  for (const walk of ["random", "shortest"]) {
    byId(`walk-${walk}`).addEventListener("click", async () => {
      const seed = String(Math.floor(Math.random() * 1e6));
      if (!(await change({ walk, seed }, "walk"))) return;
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
  byId("walk-close").addEventListener("click", async () => (await change({})) && byId("play").focus());

  onView((view) => {
    if (view.walk.length === 0) stop();
    move = clamp(parseInt(readParameter("move"), 10) || 0);
    byId("distance").textContent = view.distance < 0 ? words.unreachable : words.distance(view.distance);
    byId("table-player").hidden = view.walk.length > 0;
    byId("walk-player").hidden = view.walk.length === 0;
    showMove(view);
  });
}

/** @param {number} n */
const clamp = (n) => Math.max(Math.min(n, lastMove()), 0);

/** @param {number} next */
function goTo(next) {
  const { scene, walk } = shown;
  const [x0, y0] = centre(scene, walk[move]);
  move = clamp(next);
  writeParameters({ move: String(move) });
  showMove(shown);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [x1, y1] = centre(scene, walk[move]);
  byId("walker").animate({ transform: [`translate(${x0 - x1}px, ${y0 - y1}px)`, "none"] }, { duration: 320, easing: "ease-in-out" });
}

/** @param {View} view */
function showMove(view) {
  drawPicture(view, move);
  const { walk } = view;
  if (walk.length === 0) return byId("route").replaceChildren();
  Object.assign(field("walk-slider"), { max: String(lastMove()), value: String(move) });
  byId("walk-slider").setAttribute("aria-valuetext", `${move}: (${walk[move]})`);
  byId("walk-progress").textContent = `${move} / ${lastMove()}`;
  const [done, toCome] = [walk.slice(0, move), walk.slice(move + 1)];
  byId("route").replaceChildren(done.map((point) => `${point} → `).join(""), html("mark", {}, String(walk[move])), toCome.map((point) => ` → ${point}`).join(""));
}
