import { readFileSync } from "fs";

const numbers = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const ends = [...Array(101).keys()];
for (let i = 2; i < numbers.length; i += 2) ends[numbers[i]] = numbers[i + 1];
let rolls = 0;
for (let level = [1]; !level.includes(100); rolls++) {
  level = [...new Set(level.flatMap((from) => ends.slice(from + 1, from + 7)))];
}
console.log(rolls);
