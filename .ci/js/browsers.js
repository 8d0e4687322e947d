// The oldest browsers in which the page must work.
//
// The linters allow what was Baseline by the end of 2022: what Chrome 108, Firefox 108 and Safari 16.2 all had.
// Any other feature needs an entry below, which browsers.test.js holds against MDN's data for the oldest browsers.

/** Chrome 109 and Firefox 115 are the last for Windows 7. The names are MDN's. */
export const oldestBrowsers = { chrome: "109", firefox: "115", safari: "16.4", safari_ios: "16.4" };

export const baselineYear = 2022;

/** The other features that the page uses: the name by which its linter knows each, and its key in MDN's data. */
export const exceptions = {
  scripts: {
    "compression-streams": "api.DecompressionStream",
    "execcommand": "api.Document.execCommand.copy",
  },
  atRules: {
    container: "css.at-rules.container",
  },
  properties: {
    "accent-color": "css.properties.accent-color",
    "container-type": "css.properties.container-type",
    "outline": "css.properties.outline",
    "paint-order": "css.properties.paint-order",
    "user-select": "css.properties.user-select", // Safari needs -webkit-user-select beside it
  },
};
