n, m = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(n))
snakes = dict(input().split() for _ in range(m))
dist, queue = {1: 0}, [1]
for s in queue:
    for t in range(s + 1, min(100, s + 6) + 1):
        t = ladders.get(t, snakes.get(t, t))
        if t not in dist:
            dist[t] = dist[s] + 1
            queue.append(t)
print(dist[100])
