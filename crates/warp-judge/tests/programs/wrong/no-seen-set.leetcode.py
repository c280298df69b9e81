class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        cells = [0] + [c for up, row in enumerate(board[::-1]) for c in row[:: -1 if up % 2 else 1]]
        level, rolls = {1}, 0
        while level and n * n not in level:
            landings = {y for x in level for y in range(x + 1, min(x + 6, n * n) + 1)}
            level, rolls = {y if cells[y] < 0 else cells[y] for y in landings}, rolls + 1
        return rolls if level else -1
