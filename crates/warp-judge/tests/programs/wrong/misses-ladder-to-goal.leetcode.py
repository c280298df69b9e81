class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        cells = [0] + [c for up, row in enumerate(board[::-1]) for c in row[:: -1 if up % 2 else 1]]
        seen, queue = {1}, [(1, 0)]
        for x, rolls in queue:
            for y in range(x + 1, min(x + 6, n * n) + 1):
                if y == n * n:
                    return rolls + 1
                y = y if cells[y] < 0 else cells[y]
                if y not in seen:
                    seen.add(y)
                    queue.append((y, rolls + 1))
        return -1
