class Solution:
    def snakesAndLadders(self, board):
        cells = [0] + [c for up, row in enumerate(board[::-1]) for c in row[:: -1 if up % 2 else 1]]
        seen, queue = {1}, [(1, 0)]
        for x, rolls in queue:
            if x + 6 >= len(board) ** 2:
                return rolls + 1
            for y in range(x + 6, x, -1):
                y = y if cells[y] < 0 else cells[y]
                if y not in seen:
                    seen.add(y)
                    queue.append((y, rolls + 1))
        return -1
