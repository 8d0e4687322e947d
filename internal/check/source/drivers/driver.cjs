// The driver that check runs for a learner's JavaScript file.
//
//   driver.cjs check SCRIPT FOLDER                             compiles the script, and runs none of it
//   driver.cjs run SCRIPT FOLDER                               runs it once, on the real standard streams
//   driver.cjs serve SCRIPT FOLDER                             runs it for each request, which is its input
//   driver.cjs call SCRIPT FOLDER MODULE FUNCTION SKIPPED...   calls the function of that number for each request
//
// SCRIPT is the file as check has edited it, and FOLDER holds the learner's other modules. Requests and replies are as
// language.go describes them. The script is run anew for each request, as the main module if MODULE is "main".
//
// Before a call, the script hands over its functions. Each of them returns at once while its number is marked as
// skipped. So the top level sets up its tables, but its trial runs take no time and fill no memo.
"use strict";

const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { createRequire } = require("module");
const { Readable, Writable } = require("stream");
const { pathToFileURL } = require("url");

const [mode, script, folder, moduleName, wanted, ...skipped] = process.argv.slice(2);

/**
 * What the edited script knows as horsewalk.
 * @typedef {object} Hooks
 * @property {((...numbers: number[]) => unknown)[]} functions
 * @property {Uint8Array} skips
 * @property {(name: string) => unknown} require
 * @property {{url: string, main: boolean}} meta
 */

/**
 * Compiles the script as the body of a function. What only a module may do needs a second function inside that one:
 * to await at the top level, and to declare names such as require for itself.
 * @param {string} label of a variant, or empty for the script itself
 * @returns {Function}
 */
function compile(label) {
  const text = fs.readFileSync(path.join(path.dirname(script), label + path.basename(script)), "utf8");
  const parameters = ["horsewalk", "require", "module", "exports", "__filename", "__dirname"];
  if (/\bawait\b|horsewalk\.meta/.test(text)) {
    const wrapped = `(${parameters}) => (async () => {\n${text}\n})()`;
    return vm.runInThisContext(wrapped, { filename: script, lineOffset: -1 });
  }
  return vm.compileFunction(text, parameters, { filename: script });
}

/**
 * Returns a stand-in for a module that is not here. It throws the error only if the script calls something in it.
 * @param {unknown} error
 * @returns {Function}
 */
function absentModule(error) {
  const fail = () => {
    throw error;
  };
  return new Proxy(function () {}, { get: () => absentModule(error), apply: fail, construct: fail });
}

/**
 * @param {string} name
 * @returns {unknown}
 */
function requireBeside(name) {
  try {
    return createRequire(path.join(folder, "solution.js"))(name);
  } catch (error) {
    return absentModule(error);
  }
}

/**
 * @param {boolean} isMain
 * @returns {Hooks}
 */
function newHooks(isMain) {
  const meta = { url: pathToFileURL(script).href, main: isMain };
  return { functions: [], skips: new Uint8Array(1 << 16), require: requireBeside, meta };
}

/**
 * Runs the script's top level.
 * @param {Function} compiled
 * @param {Hooks} hooks
 * @returns {unknown} a promise, if the script awaits
 */
function load(compiled, hooks) {
  const itsModule = { exports: {} };
  const itsRequire = Object.assign((/** @type {string} */ name) => requireBeside(name), {
    main: hooks.meta.main ? itsModule : undefined,
  });
  return compiled.call(itsModule.exports, hooks, itsRequire, itsModule, itsModule.exports, script, folder);
}

/**
 * Runs the top level, and then calls the function.
 * @param {Function} compiled
 * @param {number[]} numbers
 * @returns {Promise<string>}
 */
async function call(compiled, numbers) {
  const hooks = newHooks(moduleName === "main");
  skipped.forEach((number) => (hooks.skips[Number(number)] = 1));
  let failure; // of the top level; it matters only if the function then lacks a name
  try {
    await load(compiled, hooks);
  } catch (error) {
    failure = error;
  }
  hooks.skips.fill(0);
  try {
    const result = await hooks.functions[Number(wanted)](...numbers);
    return String(typeof result === "number" && Number.isInteger(result) ? BigInt(result) : result);
  } catch (error) {
    throw error instanceof ReferenceError && failure ? failure : error;
  }
}

/**
 * Prints an error without the frames of this file and of Node.js.
 * @param {unknown} error
 */
function report(error) {
  const lines = String(error instanceof Error ? error.stack : error).split("\n");
  const kept = lines.filter((line) => !line.includes(__filename) && !/^ +at .*(node:|<anonymous>\)$)/.test(line));
  fs.writeSync(2, kept.join("\n") + "\n");
}

/** @returns {string} the next line, or nothing at the end of the input */
function readRequest() {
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

/** What the script has printed for the request that is being served. */
let printed = "";

/**
 * Runs the whole script on an input, and returns what it printed.
 * @param {Function} compiled
 * @param {string} input
 * @returns {Promise<string>}
 */
async function runOn(compiled, input) {
  const readFile = fs.readFileSync;
  /** @type {(file: any, options?: any) => string | Buffer} */
  const readFileOrInput = (file, options) => {
    if (file !== 0 && file !== "/dev/stdin") {
      return readFile(file, options);
    }
    return options ? input : Buffer.from(input);
  };
  const stdin = Object.assign(Readable.from([Buffer.from(input)], { objectMode: false }), { fd: 0 });
  Object.defineProperty(process, "stdin", { value: stdin, configurable: true });
  Object.assign(fs, { readFileSync: readFileOrInput });
  addShellFunctions();
  printed = "";
  try {
    // The handlers of the input's events have all run after one turn of the event loop, and may have thrown.
    await new Promise((resolve, reject) => {
      onUncaught = reject;
      load(compiled, newHooks(true));
      setImmediate(resolve);
    });
  } finally {
    Object.assign(fs, { readFileSync: readFile });
  }
  return printed.trim();
}

/** Answers until the input ends. The exit code is 1 if the learner's code threw. */
async function serve() {
  // The real stream is never opened, since that would stop writes to it from waiting.
  const stdout = new Writable({
    write: (chunk, _encoding, done) => {
      printed += mode === "serve" && printed.length < 1 << 20 ? chunk : "";
      done();
    },
  });
  Object.defineProperty(process, "stdout", { value: stdout });
  const builtIn = new Set(Object.keys(globalThis));
  const programs = new Map([["", program]]);
  let status = 0;
  for (let line = readRequest(); line; line = readRequest()) {
    for (const name of Object.keys(globalThis).filter((key) => !builtIn.has(key))) {
      Reflect.deleteProperty(globalThis, name); // The script assigned it without declaring it.
    }
    const [label, request] = line.includes(">") ? line.split(">") : ["", line];
    try {
      const compiled = programs.get(label) ?? compile(label);
      programs.set(label, compiled);
      if (mode === "serve") {
        reply(await runOn(compiled, request.replaceAll("|", "\n")));
      } else {
        reply(await call(compiled, request.split(" ").map(Number)));
      }
    } catch (error) {
      report(error);
      reply("horsewalk-crash");
      status = 1;
    }
  }
  process.exit(status);
}

/** Gives the script the readline and print of the judges that run V8's own shell. */
function addShellFunctions() {
  /** @type {string[] | undefined} */
  let lines;
  const readline = () => {
    lines ??= fs.readFileSync(0, "utf8").trimEnd().split("\n");
    return lines.shift();
  };
  Object.assign(globalThis, { readline, read_line: readline, print: console.log });
}

/** @type {(error: unknown) => void} */
let onUncaught = (error) => {
  report(error);
  process.exit(1);
};
process.on("uncaughtException", (error) => onUncaught(error));
addShellFunctions();
const program = compile("");
if (mode === "run") {
  process.argv = [process.argv[0], script];
  load(program, newHooks(true));
} else if (mode !== "check") {
  serve();
}
