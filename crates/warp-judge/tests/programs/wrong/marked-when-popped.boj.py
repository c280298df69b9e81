from collections import deque

n, m = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(n))
snakes = dict(map(int, input().split()) for _ in range(m))
queue, seen = deque([(1, 0)]), [False] * 101
while queue[0][0] != 100:
    x, rolls = queue.popleft()
    seen[x] = True
    for y in range(x + 1, min(x + 7, 101)):
        y = ladders.get(y, snakes.get(y, y))
        if not seen[y]:
            queue.append((y, rolls + 1))
print(queue[0][1])
