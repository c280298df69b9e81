"use strict";

function quickestWayUp(ladders, snakes) {
  const go = new Map([...ladders, ...snakes]), dist = new Map([[1, 0]]);
  for (const [s, rolls] of dist)
    for (let t = s + 1; t <= Math.min(100, s + 6); t++)
      if (!dist.has(go.get(t) ?? t)) dist.set(go.get(t) ?? t, rolls + 1);
  return dist.get(100) ?? -1;
}

// The template.
let text = "";
process.stdin.resume();
process.stdin.setEncoding("utf-8");
process.stdin.on("data", (part) => (text += part));
process.stdin.on("end", () => {
  const out = require("fs").createWriteStream(process.env.OUTPUT_PATH), lines = text.split("\n");
  const pairs = () => lines.splice(0, Number(lines.shift())).map((line) => line.split(" ").map(Number));
  for (let games = Number(lines.shift()); games > 0; games--) out.write(quickestWayUp(pairs(), pairs()) + "\n");
  out.end();
});
