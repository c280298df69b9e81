// Runs a whole program again and again. See README.md for the protocol.
const fs = require("node:fs");
const { createRequire, syncBuiltinESMExports } = require("node:module");
const path = require("node:path");
const { Readable } = require("node:stream");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");
const { input } = require("./AsOnLinux.cjs");

const filename = path.resolve(process.argv[2]);
process.argv.splice(1, 2, filename);
const program = load();
const replies = fs.openSync("../replies", "a");
const ownGlobals = new Set(Object.keys(globalThis));
const { readSync } = fs;
const write = process.stdout.write;

/** The present run. Once it has an exit code, what it prints no longer counts. */
let run = {
  /** @type {unknown} */
  exitCode: undefined,
  /** @type {Readable | undefined} */
  stdin: undefined,
  descriptor: fs.openSync(input, "r"),
};

/**
 * Each call of the result runs the program with new variables.
 * @returns {() => void}
 */
function load() {
  if (filename.endsWith(".mjs")) {
    let runs = 0;
    return () => {
      syncBuiltinESMExports();
      // A module runs once for each address.
      import(`${pathToFileURL(filename)}?${runs++}`);
    };
  }
  const names = ["require", "module", "exports", "__filename", "__dirname"];
  const script = vm.compileFunction(fs.readFileSync(filename, "utf8"), names, { filename });
  return () => {
    const main = { exports: {} };
    const ownRequire = Object.assign(createRequire(filename), { main });
    script.call(main.exports, ownRequire, main, main.exports, filename, process.cwd());
  };
}

/** @param {unknown} exitCode */
function end(exitCode) {
  const listeners = process.listeners("exit");
  process.removeAllListeners("exit");
  for (const listener of listeners) listener(Number(exitCode));
  run.exitCode ??= exitCode;
  run.stdin?.destroy();
}

function startNextRun() {
  if (readSync(0, Buffer.alloc(1)) === 0) return;
  for (const name of Object.keys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  fs.closeSync(run.descriptor);
  run = { exitCode: undefined, stdin: undefined, descriptor: fs.openSync(input, "r") };
  process.exitCode = undefined;
  setImmediate(program);
}

Object.defineProperty(process, "stdin", {
  get() {
    run.stdin ??= Readable.from([fs.readFileSync(input)], { objectMode: false });
    return Object.assign(run.stdin, { fd: 0 });
  },
});
// Descriptor 0 holds our requests, so the program gets another in its place.
for (const name of ["readSync", "readFileSync", "readFile"]) {
  const original = Reflect.get(fs, name);
  Reflect.set(fs, name, (/** @type {unknown} */ from, /** @type {unknown[]} */ ...rest) =>
    original(from === 0 ? run.descriptor : from, ...rest),
  );
}
process.stdout.write = (/** @type {unknown[]} */ ...text) =>
  run.exitCode !== undefined || Reflect.apply(write, process.stdout, text);
process.exit = (exitCode) => {
  end(exitCode ?? process.exitCode ?? 0);
  throw new Error("The program has ended.");
};
process.on("uncaughtException", (error) => {
  if (run.exitCode === undefined) console.error(error);
  end(1);
});
// Node would exit now, as the program waits for nothing more.
process.on("beforeExit", () => {
  end(process.exitCode ?? 0);
  fs.writeSync(replies, run.exitCode ? "error\n" : "ok\n");
  startNextRun();
});

fs.writeSync(replies, "ready\n");
startNextRun();
