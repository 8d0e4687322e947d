// The work of the recursion against that of the table: the plot, and the totals above it and above the call tree.

import { Refusal, fetchCost } from "./api.js";
import { byId, showDigits } from "./dom.js";
import { language, words } from "./language.js";
import { drawPlot } from "./plot.js";
import { problemFlags, queryString } from "./state.js";
import { onView, shown } from "./store.js";

/** @import { Cost } from "./api.js" */
/** @import { View } from "./view.js" */

/** The latest problem that was asked about, as a query. */
let asked = "";
let request = new AbortController();

/** Its cost, once that has come. @type {Cost | Refusal | undefined} */
let reply;

export function startCost() {
  onView(loadCost);
  new ResizeObserver(showCost).observe(byId("plot"));
}

/** It loads apart from the view, which need not wait for it and stands if it is refused. @param {View} view */
async function loadCost({ state }) {
  const flags = problemFlags(state);
  if (asked === queryString(flags)) return showCost();
  request.abort();
  const { signal } = (request = new AbortController());
  [asked, reply] = [queryString(flags), undefined];
  showCost();
  try {
    reply = await fetchCost(flags, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    reply = error;
  }
  showCost();
}

function showCost() {
  if (!shown) return;
  for (const id of ["cost", "totals"]) byId(id).setAttribute("aria-busy", String(!reply));
  if (!reply) return;
  const { answer, tree, width, height } = shown.scene;
  const [cost, problem] = reply instanceof Refusal ? [undefined, reply.wordings[language]] : [reply, ""];
  for (const id of ["cost-error", "totals-error"]) byId(id).textContent = problem;

  byId("calls-name").textContent = words.callsAt(answer.point, answer.steps);
  showDigits("calls", cost?.calls ?? "–");
  showDigits("cells", String(cost?.cells ?? "–"));
  byId("overflows").textContent = cost ? describeOverflows(cost) : "";
  if (!cost) byId("plot").replaceChildren();
  else if (!tree) drawPlot(cost, width * height, answer.steps);

  byId("totals").classList.toggle("remembering", Boolean(tree?.memo));
  showDigits("tree-calls", String((tree?.memo ? cost?.memo.calls : cost?.calls) ?? "–"));
  byId("tree-note").textContent = !cost ? "" : tree?.memo ? words.withMemo(cost.memo.stored, cost.cells) : words.withoutMemo(cost.memo.stored);
}

/** @param {Cost} cost */
const describeOverflows = ({ overflows: [narrow, wide], searched }) =>
  !narrow ? words.noOverflow(searched) : !wide ? words.oneOverflow(narrow.steps, searched) : words.overflows(narrow.steps, wide.steps);
