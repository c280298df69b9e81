n, m = map(int, input().split())
go = dict(map(int, input().split()) for _ in range(n + m))
queue, rolls = [1], 0
for s in queue:
    if s == 100:
        break
    rolls += 1
    for t in range(s + 1, min(100, s + 6) + 1):
        if go.get(t, t) not in queue:
            queue.append(go.get(t, t))
print(rolls)
