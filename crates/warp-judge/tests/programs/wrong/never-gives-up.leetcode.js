var snakesAndLadders = function (board) {
  const n = board.length, goal = n * n, cell = [-1];
  for (let r = n - 1; r >= 0; r--) cell.push(...((n - 1 - r) % 2 ? [...board[r]].reverse() : board[r]));
  const seen = new Set([1]);
  let level = [1], moves = 0;
  for (; !seen.has(goal); moves++) {
    const next = [];
    for (const s of level)
      for (let t = s + 1; t <= Math.min(goal, s + 6); t++) {
        const to = cell[t] === -1 ? t : cell[t];
        if (!seen.has(to)) seen.add(to), next.push(to);
      }
    level = next;
  }
  return moves;
};
