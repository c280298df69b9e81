class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        cells = [0] + [c for up, row in enumerate(board[::-1]) for c in row[:: -1 if up % 2 else 1]]
        dist, queue = {1: 0}, [1]
        for x in queue:
            for y in range(x + 1, min(x + 6, n * n) + 1):
                while cells[y] != -1:
                    y = cells[y]
                if y not in dist:
                    dist[y] = dist[x] + 1
                    queue.append(y)
        return dist.get(n * n, -1)
