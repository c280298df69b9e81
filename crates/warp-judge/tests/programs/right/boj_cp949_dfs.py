# -*- coding: cp949 -*-
# 뱀과 사다리 게임: class Solution 의
#     def snakesAndLadders(self, board) 와 같은 문제
import io, os

numbers = list(map(int, io.BytesIO(os.read(0, os.fstat(0).st_size)).read().split()))
warp = dict(zip(numbers[2::2], numbers[3::2]))
best = {}

def snakesAndLadders(square, rolls):
    if rolls < best.get(square, 999):
        best[square] = rolls
        for to in range(min(100, square + 6), square, -1):
            snakesAndLadders(warp.get(to, to), rolls + 1)

snakesAndLadders(1, 0)
print("\n ", best[100], end=" \r\n")
exit()
