from collections import deque

n, m = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(n))
snakes = dict(map(int, input().split()) for _ in range(m))
dist = {1: 0}
queue = deque([1])
while queue:
    x = queue.popleft()
    for y in range(x + 1, min(x + 7, 101)):
        if y in ladders and ladders[y] not in dist:
            y = ladders[y]
        elif y in snakes and snakes[y] not in dist:
            y = snakes[y]
        if y not in dist:
            dist[y] = dist[x] + 1
            queue.append(y)
print(dist[100])
