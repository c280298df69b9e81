class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        cells = [0] + [c for up, row in enumerate(board[::-1]) for c in row[:: -1 if up % 2 else 1]]
        dp = [inf, 0] + [inf] * (n * n - 1)
        for x in range(1, n * n):
            for y in range(x + 1, min(x + 6, n * n) + 1):
                y = y if cells[y] < 0 else cells[y]
                dp[y] = min(dp[y], dp[x] + 1)
        return -1 if dp[-1] == inf else dp[-1]
