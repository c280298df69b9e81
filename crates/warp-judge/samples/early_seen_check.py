# LeetCode 909 by BFS, with one line in the wrong place.
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [None]
        for up, row in enumerate(reversed(board)):
            cells += row[::-1] if up % 2 else row
        goal = len(board) ** 2
        rolls = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            for to in range(square + 1, min(square + 6, goal) + 1):
                if to in rolls:
                    continue
                if cells[to] != -1:
                    to = cells[to]
                if to not in rolls:
                    rolls[to] = rolls[square] + 1
                    queue.append(to)
        return rolls.get(goal, -1)
