import { baselineYear, exceptions } from "./browsers.js";

// ESLint's own rule for CSS does not look inside custom properties, where the page keeps its colours.
export default {
  plugins: ["stylelint-plugin-use-baseline"],
  rules: {
    "plugin/use-baseline": [true, {
      available: baselineYear,
      ignoreAtRules: Object.keys(exceptions.atRules),
      ignoreProperties: Object.fromEntries(Object.keys(exceptions.properties).map((name) => [name, [/.*/]])),
    }],
  },
};
