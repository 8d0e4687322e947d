// The slider, the field and the play button for k.

import { byId, field } from "./dom.js";
import { fillField, onEdit } from "./fields.js";
import { player } from "./player.js";
import { change, onView, shown } from "./store.js";

/** Returns where the slider and the plot end: a round number past k. @param {number} k */
export function horizon(k) {
  const power = 10 ** Math.floor(Math.log10(Math.max(k, 10)));
  return [3, 5, 10].map((digit) => digit * power).find((end) => end >= k) ?? k;
}

export function startSteps() {
  const slider = field("slider");
  /** @param {string | number} k */
  const setSteps = (k) => change({ steps: String(k) }, "steps");

  // The first play builds the table from its base case. Later ones go on from where it stands.
  let played = false;
  const { stop } = player(byId("play"), 800, async (first) => {
    const end = Number(slider.max);
    const k = first && (shown.scene.steps === end || !played) ? 0 : shown.scene.steps + 1;
    played = true;
    return (await setSteps(k)) && k < end;
  });

  slider.addEventListener("input", () => {
    stop();
    setSteps(slider.value);
  });
  byId("steps").addEventListener("focus", stop);
  onEdit("steps", setSteps);

  onView(({ state, scene }) => {
    // The scale must not change under a dragged thumb.
    if (document.activeElement !== slider || scene.steps > Number(slider.max)) slider.max = String(horizon(scene.steps));
    slider.value = state.steps;
    fillField("steps", state.steps);
  });
}
