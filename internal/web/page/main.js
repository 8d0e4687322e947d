// Starts the page. Each part sends its actions to the store, and draws the views that come from it.

import { startBoard } from "./board.js";
import { startCalls } from "./calls.js";
import { startCost } from "./cost.js";
import { byId } from "./dom.js";
import { wordErrors } from "./errors.js";
import { applyLanguage, switchLanguage } from "./language.js";
import { showProblem } from "./problem.js";
import { startSetup } from "./setup.js";
import { startSharing } from "./share.js";
import { startStepper } from "./stepper.js";
import { startSteps } from "./steps.js";
import { onView, redraw, startStore } from "./store.js";
import { showSum } from "./sum.js";
import { applyTheme, switchTheme } from "./theme.js";
import { startWalks } from "./walk.js";

applyLanguage();
applyTheme();
byId("theme").addEventListener("click", switchTheme);
byId("language").addEventListener("click", () => {
  switchLanguage();
  wordErrors();
  redraw();
});

onView(showProblem);
onView(showSum);
startBoard();
startSteps();
startWalks();
startCalls();
startStepper();
startCost();
startSetup();
startSharing();
startStore();
