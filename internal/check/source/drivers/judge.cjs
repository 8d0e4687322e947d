// Loaded before a JavaScript file that reads its input, to give it the readline and print of judges that run V8's shell.
"use strict";

/** @type {string[] | undefined} */
let lines;

Object.assign(globalThis, {
  readline: () => (lines ??= require("fs").readFileSync(0, "utf8").trimEnd().split("\n")).shift(),
  print: console.log,
});
