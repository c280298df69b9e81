// Runs a LeetCode solution. See README.md for the protocol.
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const util = require("node:util");
const vm = require("node:vm");

const filename = path.join(__dirname, "Solution.cjs");
const source = `${fs.readFileSync(filename, "utf8")}\n;return snakesAndLadders;`;
const load = vm.compileFunction(source, ["require", "module", "exports"], { filename });
const exported = {};
/** @type {(board: number[][]) => unknown} */
const solve = load(require, { exports: exported }, exported);

const answers = fs.openSync("answers", "a");
readline.createInterface({ input: process.stdin }).on("line", (/** @type {string} */ line) => {
  const [n, ...cells] = line.split(" ").map(Number);
  const board = Array.from({ length: n }, (_, row) => cells.slice(row * n, row * n + n));
  fs.writeSync(answers, `${util.inspect(solve(board)).replaceAll("\n", " ")}\n`);
});
