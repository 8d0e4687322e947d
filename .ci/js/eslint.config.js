import js from "@eslint/js";
import parser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";
import globals from "globals";

import { baselineYear, exceptions } from "./browsers.js";

export default [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    rules: {
      "eqeqeq": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "A user's text must stay text: use dom.js." })),
      ],
    },
  },
  {
    // With the types at hand, the rule also knows the methods and properties of an object that a script is given.
    files: ["internal/web/**/*.js"],
    languageOptions: {
      parser,
      parserOptions: {
        project: "page.json",
        tsconfigRootDir: import.meta.dirname,
        // Where CI is set, the parser would otherwise read the file on disk, and not the text that a test gives it.
        disallowAutomaticSingleRunInference: true,
      },
    },
    plugins: { "baseline-js": baseline },
    rules: {
      "baseline-js/use-baseline": ["error", {
        available: baselineYear,
        ignoreFeatures: Object.keys(exceptions.scripts),
        includeWebApis: { preset: "type-aware" },
        includeJsBuiltins: { preset: "type-aware" },
      }],
    },
  },
];
