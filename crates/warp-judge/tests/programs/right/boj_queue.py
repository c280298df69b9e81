import sys
from collections import deque

read = sys.stdin.readline
n, m = map(int, read().split())
ends = list(range(101))
for _ in range(n):
    x, y = map(int, read().split())
    ends[x] = y
for _ in range(m):
    u, v = map(int, read().split())
    ends[u] = v
rolls = [-1] * 101
rolls[1] = 0
queue = deque([1])
while queue:
    square = queue.popleft()
    for die in range(1, 7):
        landed = square + die
        if landed > 100:
            continue
        to = ends[landed]
        if rolls[to] == -1:
            rolls[to] = rolls[square] + 1
            queue.append(to)
print(rolls[100])
