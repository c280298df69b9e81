n, m = map(int, input().split())
go = dict(map(int, input().split()) for _ in range(n + m))
left = [999] * 100 + [0]
for s in range(99, 0, -1):
    left[s] = 1 + min(left[go.get(t, t)] for t in range(s + 1, min(100, s + 6) + 1))
print(left[1])
