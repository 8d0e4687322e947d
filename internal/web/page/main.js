// Starts the page. Each part listens to the store, which asks the server for a view of every new state.

import { startBoard } from "./board.js";
import { startCost } from "./cost.js";
import { byId } from "./dom.js";
import { wordErrors } from "./errors.js";
import { applyLanguage, switchLanguage } from "./language.js";
import { startSetup } from "./setup.js";
import { startSharing } from "./share.js";
import { startSteps } from "./steps.js";
import { onView, redraw, restore } from "./store.js";
import { showSum } from "./sum.js";
import { applyTheme, switchTheme } from "./theme.js";
import { startWalks } from "./walk.js";

function followURL() {
  applyLanguage();
  applyTheme();
  restore();
}

onView(showSum);
startBoard();
startSteps();
startWalks();
startCost();
startSetup();
startSharing();

byId("theme").addEventListener("click", switchTheme);
byId("language").addEventListener("click", () => {
  switchLanguage();
  wordErrors();
  redraw();
});
addEventListener("popstate", followURL);
followURL();
