class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, rolls = queue.popleft()
            if square == n * n:
                return rolls
            for to in range(square + 1, min(square + 6, n * n) + 1):
                row, column = divmod(to - 1, n)
                if row % 2 == 1:
                    column = n - 1 - column
                if board[n - 1 - row][column] != -1:
                    to = board[n - 1 - row][column]
                if to not in seen:
                    seen.add(to)
                    queue.append((to, rolls + 1))
        return -1
