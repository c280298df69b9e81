from __future__ import annotations


class Solution:
    def __init__(self):
        self.done = collections.defaultdict(bool)

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        board.reverse()
        for row in board[1::2]:
            row.reverse()
        cells = [0, *chain.from_iterable(board)]
        print("cells", cells)
        heap = [(0, 1)]
        while heap:
            rolls, square = heappop(heap)
            if square == pow(len(board), 2, 1000):
                return rolls
            if not self.done[square]:
                self.done[square] = True
                for to, end in islice(enumerate(cells), square + 1, square + 7):
                    heapq.heappush(heap, (rolls + 1, to if end < 0 else end))
        return -1


print(Solution().snakesAndLadders([[-1, -1], [-1, 3]]))
if __name__ == "__main__":
    print(Solution().snakesAndLadders(eval(input())))
