// The panel that sets recursion against the table.

import { Refusal, latestOnly } from "./api.js";
import { cellsFilled, curvesKey, loadCalls, loadCurves } from "./curves.js";
import { byId, showDigits } from "./dom.js";
import { words } from "./language.js";
import { drawPlot } from "./plot.js";
import { onView, shown } from "./store.js";

/** @import { Curves } from "./curves.js" */
/** @import { View } from "./view.js" */

const nextSignal = latestOnly();

/** @type {Curves | undefined} */
let curves;
let loadedKey = "";

export function startCost() {
  onView(showCost);
  new ResizeObserver(() => curves && drawPlot(curves, shown.scene.steps)).observe(byId("plot"));
}

/** @param {View} view */
async function showCost(view) {
  const signal = nextSignal();
  const k = view.scene.steps;
  let [calls, problem] = ["–", ""];
  byId("cost").setAttribute("aria-busy", "true");
  try {
    if (!curves || loadedKey !== curvesKey(view)) [curves, loadedKey] = [await loadCurves(view, signal), curvesKey(view)];
    calls = curves.calls[k] ?? (await loadCalls(view, signal));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    [curves, problem] = [undefined, words.error(error.message)];
  }
  byId("cost").setAttribute("aria-busy", "false");
  byId("cost-error").textContent = problem;
  byId("calls-name").textContent = words.callsAt(k);
  showDigits("calls", calls);
  showDigits("cells", cellsFilled(view, k));
  byId("overflows").textContent = curves ? describeOverflows(curves) : "";
  if (curves) drawPlot(curves, k);
  else byId("plot").replaceChildren();
}

/** @param {Curves} curves */
const describeOverflows = ({ overflows: [narrow, wide], searched }) =>
  narrow.k < 0 ? words.noOverflow(searched) : wide.k < 0 ? words.oneOverflow(narrow.k, searched) : words.overflows(narrow.k, wide.k);
