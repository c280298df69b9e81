from collections import deque

n, m = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(n))
snakes = dict(map(int, input().split()) for _ in range(m))
queue, seen = deque([(0, 0)]), set()
while queue[0][0] != 100:
    x, rolls = queue.popleft()
    for y in range(x + 1, min(x + 7, 101)):
        if y not in seen:
            seen.add(y)
            queue.append((ladders.get(y, snakes.get(y, y)), rolls + 1))
print(queue[0][1])
