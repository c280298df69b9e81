from collections import deque

n, m = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(n))
snakes = dict(map(int, input().split()) for _ in range(m))
level, answer = {1}, -1
for rolls in range(1, 100 // 6 + 2):
    level = {ladders.get(y, snakes.get(y, y)) for x in level for y in range(x + 1, min(x + 7, 101))}
    if 100 in level:
        answer = rolls
        break
print(answer)
