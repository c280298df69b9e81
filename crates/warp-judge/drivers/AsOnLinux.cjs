// Loaded before a whole program, so that it finds a judge's system: Linux, with /dev/stdin.
const fs = require("node:fs");
const path = require("node:path");

const input = path.resolve("../input");

/** Some leave out the first slash, which works on a judge that runs programs in the root folder. */
const isStdin = (/** @type {unknown} */ file) => /^\.?\/?dev\/stdin$/.test(`${file}`);

for (const name of ["readFileSync", "readFile", "openSync", "createReadStream"]) {
  const original = Reflect.get(fs, name);
  Reflect.set(fs, name, (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
    original(isStdin(file) ? input : file, ...rest),
  );
}
Object.defineProperty(process, "platform", { value: "linux" });

module.exports = { input };
