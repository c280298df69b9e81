const [, ...lines] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const warps = new Map(lines.map((line) => line.split(" ").map(Number)));
const rolls = new Map([[1, 0]]);
for (const [from, count] of rolls) {
  for (let landed = from + 1; landed <= Math.min(100, from + 6); landed++) {
    const to = warps.get(landed) ?? landed;
    if (!rolls.has(to)) rolls.set(to, count + 1);
  }
}
console.log(rolls.get(100));
