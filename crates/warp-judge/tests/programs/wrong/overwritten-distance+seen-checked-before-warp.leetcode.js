var snakesAndLadders = function (board) {
  const n = board.length, goal = n * n, cell = [-1];
  for (let r = n - 1; r >= 0; r--) cell.push(...((n - 1 - r) % 2 ? [...board[r]].reverse() : board[r]));
  const dist = Array(goal + 1).fill(-1), queue = [[1, 0]];
  dist[1] = 0;
  for (const [s, moves] of queue)
    for (let t = s + 1; t <= Math.min(goal, s + 6); t++) {
      if (dist[t] !== -1) continue;
      const to = cell[t] === -1 ? t : cell[t];
      dist[t] = dist[to] = moves + 1;
      queue.push([to, moves + 1]);
    }
  return dist[goal];
};
