class Solution:
    def snakesAndLadders(self, board):
        cells = [0]
        for number, row in enumerate(board[::-1]):
            cells.extend(reversed(row) if number % 2 else row)
        last = len(cells) - 1
        known = {last: 0}
        open_squares = set()

        def rolls_from(square):
            if square in open_squares:
                return None
            if square in known:
                return known[square]
            open_squares.add(square)
            for landed in range(square + 1, min(square + 6, last) + 1):
                rest = rolls_from(landed if cells[landed] == -1 else cells[landed])
                if rest is not None and rest + 1 < known.get(square, last):
                    known[square] = rest + 1
            open_squares.remove(square)
            return known.get(square)

        return rolls_from(1) or -1
