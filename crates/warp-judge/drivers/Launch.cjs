// Runs a whole program as a judge does: on Linux, with the board in /dev/stdin.
const fs = require("node:fs");
const { createRequire, syncBuiltinESMExports } = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

const filename = process.argv.splice(2)[0];
const input = path.resolve("../input");

/** Some leave out the first slash, which works on a judge that runs programs in the root folder. */
const isStdin = (/** @type {unknown} */ file) => file === 0 || /^\.?\/?dev\/stdin$/.test(`${file}`);

for (const name of ["readFileSync", "readFile", "openSync", "createReadStream"]) {
  const original = Reflect.get(fs, name);
  Reflect.set(fs, name, (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
    original(isStdin(file) ? input : file, ...rest),
  );
}
Object.defineProperty(process, "platform", { value: "linux" });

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
      import(`${pathToFileURL(filename)}${runs++ ? `?${runs}` : ""}`);
    };
  }
  const names = ["require", "module", "exports", "__filename", "__dirname"];
  const program = vm.compileFunction(fs.readFileSync(filename, "utf8"), names, { filename });
  return () => {
    const main = { exports: {} };
    const ownRequire = Object.assign(createRequire(filename), { main });
    // A file "beside the script" is then looked for in the working folder.
    const place = [path.resolve(path.basename(filename)), process.cwd()];
    program.call(main.exports, ownRequire, main, main.exports, ...place);
  };
}

module.exports = { load, input };
if (require.main === module) load()();
