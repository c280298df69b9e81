from collections import deque
edges = {s: [(t, 1) for t in range(s + 1, min(s + 6, 100) + 1)] for s in range(1, 101)}
for _ in range(sum(map(int, input().split()))):
    a, b = map(int, input().split())
    edges[a].append((b, 0))
cost = {1: 0}
line = deque([1])
while line:
    s = line.popleft()
    for t, price in edges[s]:
        if t not in cost:
            cost[t] = cost[s] + price
            line.append(t)
print(cost[100])
