import os

def quickestWayUp(ladders, snakes):
    warp, dist, todo = dict(map(tuple, ladders + snakes)), {1: 0}, [1]
    for s in todo:
        for t in range(s + 1, min(s + 6, 100) + 1):
            t = warp.get(t, t)
            if t not in dist:
                dist[t] = dist[s] + 1
                todo.append(t)
    return dist.get(100, -1)

# The template.
def pairs():
    return [list(map(int, input().split())) for _ in range(int(input()))]

if __name__ == '__main__':
    with open(os.environ['OUTPUT_PATH'], 'w') as out:
        for _ in range(int(input())):
            print(quickestWayUp(pairs(), pairs()), file=out)
