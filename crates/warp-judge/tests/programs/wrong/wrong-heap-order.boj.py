import heapq
n, m = map(int, input().split())
go = dict(map(int, input().split()) for _ in range(n + m))
heap, seen = [(1, 0)], {1}
while heap[0][0] != 100:
    s, rolls = heapq.heappop(heap)
    for t in range(s + 1, min(100, s + 6) + 1):
        t = go.get(t, t)
        if t not in seen:
            seen.add(t)
            heapq.heappush(heap, (t, rolls + 1))
print(heap[0][1])
