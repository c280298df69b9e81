var snakesAndLadders = function (board) {
  const n = board.length, goal = n * n, cell = [-1];
  for (let r = n - 1; r >= 0; r--) cell.push(...((n - 1 - r) % 2 ? [...board[r]].reverse() : board[r]));
  let at = 1, moves = 0;
  while (at < goal) {
    let best = 0;
    for (let t = at + 1; t <= Math.min(goal, at + 6); t++) best = Math.max(best, cell[t] === -1 ? t : cell[t]);
    at = best;
    if (++moves > goal) return -1;
  }
  return moves;
};
