var snakesAndLadders = function (board) {
  const n = board.length, goal = n * n, cell = [-1];
  for (let r = n - 1; r >= 0; r--) cell.push(...((n - 1 - r) % 2 ? [...board[r]].reverse() : board[r]));
  const memo = new Map([[goal, 0]]);
  function left(s) {
    if (memo.has(s)) return memo.get(s);
    let best = Infinity;
    for (let t = s + 1; t <= Math.min(goal, s + 6); t++) {
      const to = cell[t] === -1 ? t : cell[t];
      if (to >= t) best = Math.min(best, 1 + left(to));
    }
    memo.set(s, best);
    return best;
  }
  return left(1) === Infinity ? -1 : left(1);
};
