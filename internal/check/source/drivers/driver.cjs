// The driver that check runs for a learner's JavaScript file.
//
//   driver.cjs SCRIPT MODULE FUNCTION SKIPPED...
//
// SCRIPT is the file as check has edited it. It first hands over its functions, and each of them returns
// at once while its number is marked as skipped. So the top level sets up its tables, but its trial runs take no time
// and fill no memo. For each line "a b c" of its input, the driver runs the script anew, calls the function of that
// number, and writes the result after a mark.
"use strict";

const fs = require("fs");
const vm = require("vm");

const [script, moduleName, wanted, ...skipped] = process.argv.slice(2);
const load = vm.compileFunction(
  fs.readFileSync(script, "utf8"),
  ["horsewalkExport", "horsewalkSkips", "require", "module", "exports"],
  { filename: script },
);
Object.assign(globalThis, { print: console.log });
const builtIn = new Set(Object.keys(globalThis));

/**
 * @param {number[]} numbers
 * @returns {string}
 */
function call(numbers) {
  for (const name of Object.keys(globalThis).filter((key) => !builtIn.has(key))) {
    Reflect.deleteProperty(globalThis, name); // it was assigned without being declared
  }
  /** @type {((...numbers: number[]) => unknown)[]} */
  let functions = [];
  const skips = new Uint8Array(1 << 16);
  skipped.forEach((number) => (skips[Number(number)] = 1));
  const learnersModule = { exports: {} };
  const learnersRequire = Object.assign((/** @type {string} */ name) => require(name), {
    main: moduleName === "main" ? learnersModule : undefined,
  });
  let failure; // of the top level; it matters only if the function then lacks a name
  try {
    const take = (/** @type {typeof functions} */ given) => (functions = given);
    load(take, skips, learnersRequire, learnersModule, learnersModule.exports);
  } catch (error) {
    failure = error;
  }
  skips.fill(0);
  try {
    const result = functions[Number(wanted)](...numbers);
    return String(typeof result === "number" && Number.isInteger(result) ? BigInt(result) : result);
  } catch (error) {
    throw error instanceof ReferenceError && failure ? failure : error;
  }
}

/** @returns {string} the next line, or nothing at the end of the input */
function readLine() {
  const byte = Buffer.alloc(1);
  let line = "";
  while (fs.readSync(0, byte, 0, 1, null) === 1 && byte[0] !== 10) {
    line += byte.toString();
  }
  return line;
}

/** @param {string} line */
function reply(line) {
  const bytes = Buffer.from(`\x1ehorsewalk ${line.replace(/\n/g, " ")}\n`);
  for (let sent = 0; sent < bytes.length; ) {
    sent += fs.writeSync(1, bytes, sent);
  }
}

// The real stream is never opened, since that would stop writes to it from waiting.
const discard = new (require("stream").Writable)({ write: (_chunk, _encoding, done) => done() });
Object.defineProperty(process, "stdout", { value: discard });

let status = 0;
for (let line = readLine(); line; line = readLine()) {
  let result = "";
  try {
    result = call(line.split(" ").map(Number));
  } catch (error) {
    const lines = String(error instanceof Error ? error.stack : error).split("\n");
    fs.writeSync(2, lines.filter((text) => !text.includes(__filename) && !text.includes("node:")).join("\n"));
    status = 1;
  }
  reply(result);
}
process.exit(status);
