from collections import deque

n, m = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(n))
snakes = dict(map(int, input().split()) for _ in range(m))
level, seen, rolls = {1}, {1}, 0
while 100 not in level:
    after = set()
    for y in {x + die for x in level for die in range(1, 7) if x + die <= 100}:
        if y in ladders:
            after.add(ladders[y])
        if y in snakes:
            after.add(snakes[y])
        else:
            after.add(y)
    level, rolls = after - seen, rolls + 1
    seen |= level
print(rolls)
