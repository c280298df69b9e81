class Solution:
    def snakesAndLadders(self, board):
        cells = [0]
        for number, row in enumerate(board[::-1]):
            cells.extend(reversed(row) if number % 2 else row)
        last = len(cells) - 1
        self.best = 1000
        visited = [False] * len(cells)

        def walk(square, rolls):
            if square == last:
                self.best = min(self.best, rolls)
                return
            visited[square] = True
            for landed in range(square + 1, min(square + 6, last) + 1):
                to = landed if cells[landed] == -1 else cells[landed]
                if not visited[to]:
                    walk(to, rolls + 1)

        walk(1, 0)
        return self.best
