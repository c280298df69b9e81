var snakesAndLadders = function (board) {
  const n = board.length;
  const place = (square) => {
    const row = n - 1 - Math.floor((square - 1) / n);
    const along = (square - 1) % n;
    return [row, row % 2 ? along : n - 1 - along];
  };
  const dist = new Map([[1, 0]]);
  for (const [from, rolls] of dist) {
    if (from === n * n) return rolls;
    for (let landed = from + 1; landed <= Math.min(from + 6, n * n); landed++) {
      const [row, column] = place(landed);
      const to = board[row][column] < 0 ? landed : board[row][column];
      if (!dist.has(to)) dist.set(to, rolls + 1);
    }
  }
  return -1;
};
