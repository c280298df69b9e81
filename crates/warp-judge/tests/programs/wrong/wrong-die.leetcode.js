var snakesAndLadders = function (board) {
  const n = board.length, goal = n * n, cell = [-1];
  for (let r = n - 1; r >= 0; r--) cell.push(...((n - 1 - r) % 2 ? [...board[r]].reverse() : board[r]));
  const moves = new Map([[1, 0]]);
  for (const [s, count] of moves)
    for (let d = 1; d <= 7 && s + d <= goal; d++) {
      const to = cell[s + d] === -1 ? s + d : cell[s + d];
      if (!moves.has(to)) moves.set(to, count + 1);
    }
  return moves.get(goal) ?? -1;
};
