// Shows that the check for older browsers can fail, and that its exceptions are true.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";

import { ESLint } from "eslint";
import stylelint from "stylelint";

import { exceptions, oldestBrowsers } from "./browsers.js";

const here = import.meta.dirname;
const root = join(here, "../..");

test("the oldest browsers have every exception", () => {
  const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
  for (const key of Object.values(exceptions).flatMap(Object.values)) {
    const { support } = key.split(".").reduce((feature, name) => feature[name], data).__compat;
    for (const [browser, oldest] of Object.entries(oldestBrowsers)) {
      const hasIt = [support[browser]].flat().some(({ version_added: added, version_removed: removed, flags }) =>
        !flags && parseFloat(added) <= Number(oldest) && !(parseFloat(removed) <= Number(oldest)));
      assert.ok(hasIt, `${browser} ${oldest} lacks ${key}`);
    }
  }
});

test("scripts that need a newer browser are refused", async () => {
  const eslint = new ESLint({ cwd: root, overrideConfigFile: join(here, "eslint.config.js") });
  const samples = {
    "AbortSignal.any": "AbortSignal.any([]);",
    "withResolvers": "Promise.withResolvers();",
    "toSorted": "[2, 1].toSorted();",
    "ariaPressed": "console.log(document.body.ariaPressed);",
  };
  for (const filePath of ["internal/web/page/main.js", "internal/web/wasm/transport.js"]) {
    const [{ messages }] = await eslint.lintText(Object.values(samples).join("\n"), { filePath });
    const refusals = messages.filter(({ ruleId }) => ruleId === "baseline-js/use-baseline");
    for (const name of Object.keys(samples)) {
      assert.ok(refusals.some(({ message }) => message.includes(name)), `${name} passed in ${filePath}`);
    }
  }
});

test("styles that need a newer browser are refused", async () => {
  const samples = {
    "light-dark": ":root { --ink: light-dark(#000, #fff); }",
    "color-mix": "a { color: color-mix(in srgb, red, blue); }",
    "has": "a:has(b) { color: red; }",
    "lh": "a { height: calc(2lh + 1px); }",
    "nesting": "a { & b { color: red; } }",
  };
  for (const [name, code] of Object.entries(samples)) {
    const { errored, results } = await stylelint.lint({ code, configFile: join(here, "stylelint.config.js") });
    assert.ok(errored && results[0].warnings.some(({ text }) => text.includes(`"${name}"`)), `${name} passed`);
  }
});
