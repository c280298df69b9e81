class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        cells = [0] + [c for up, row in enumerate(board[::-1]) for c in row[:: -1 if up % 2 else 1]]
        seen, queue = {1}, [(1, 0)]
        for x, rolls in queue:
            if x == n * n:
                return rolls
            for y in range(x + 1, min(x + 6, n * n) + 1):
                end = y if cells[y] < 0 else cells[y]
                if end not in seen:
                    seen.update((y, end))
                    queue.append((end, rolls + 1))
        return -1
