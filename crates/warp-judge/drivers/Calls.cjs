// Calls a solution's function. See README.md for the protocol.
const fs = require("node:fs");
const readline = require("node:readline");
const util = require("node:util");
const vm = require("node:vm");
const queues = require("./Queues.cjs");

const [filename, name, queueVersion] = process.argv.splice(2);
const replies = fs.openSync("../replies", "a");

/** @returns {(...matrices: number[][][]) => unknown} */
function load() {
  const source = fs.readFileSync(filename, "utf8");
  const libraries = queues(Number(queueVersion));
  Object.assign(globalThis, libraries);
  const loadLibrary = (/** @type {string} */ library) =>
    /^@datastructures-js\/(priority-)?queue$/.test(library) ? libraries : require(library);

  const ifDefined = (/** @type {string} */ word) =>
    `typeof ${word} === "undefined" ? undefined : ${word}`;
  const body = `${source}\n;return [${ifDefined(name)}, ${ifDefined("Solution")}];`;
  const own = { exports: {} };
  const script = vm.compileFunction(body, ["require", "module", "exports"], { filename });
  const [alone, Solution] = script(loadLibrary, own, own.exports);
  if (alone) return alone;
  const owner = Solution ?? own.exports;
  if (owner.prototype?.[name]) return (...matrices) => new owner()[name](...matrices);
  return owner[name]?.bind(owner) ?? owner;
}

/**
 * @param {string} request
 * @returns {number[][][]}
 */
function matricesOf(request) {
  const numbers = request.trim().split(" ").map(Number);
  const matrices = [];
  while (numbers.length > 0) {
    const [rows, width] = numbers.splice(0, 2);
    matrices.push(Array.from({ length: rows }, () => numbers.splice(0, width)));
  }
  return matrices;
}

const solve = load();
fs.writeSync(replies, "ready\n");
readline.createInterface({ input: process.stdin }).on("line", (/** @type {string} */ request) => {
  try {
    const answer = solve(...matricesOf(request));
    const shown = answer === undefined ? "" : util.inspect(answer).replaceAll("\n", " ");
    fs.writeSync(replies, `ok ${shown}\n`);
  } catch (error) {
    console.error(error);
    fs.writeSync(replies, "error\n");
  }
});
