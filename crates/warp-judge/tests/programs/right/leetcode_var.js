var snakesAndLadders = function (board) {
  const cells = board.reverse().flatMap((row, up) => (up % 2 ? row.reverse() : row));
  rolls = { 1: 0 };
  for (const queue = [1]; queue.length; ) {
    const from = queue.shift();
    cells.slice(from, from + 6).forEach((cell, die) => {
      const to = cell < 0 ? from + die + 1 : cell;
      if (!(to in rolls)) queue.push(to), (rolls[to] = rolls[from] + 1);
    });
  }
  console.log(cells.length);
  return rolls[cells.length] ?? -1;
};

module.exports = snakesAndLadders;
