# BOJ 16928 by DP. It passes both samples and nearly every random board.
n, m = map(int, input().split())
warp = dict(map(int, input().split()) for _ in range(n + m))

dp = [float("inf")] * 101
dp[1] = 0
rewound = set()
square = 2
while square <= 100:
    for before in range(max(1, square - 6), square):
        if before not in warp:
            dp[square] = min(dp[square], dp[before] + 1)
    end = warp.get(square, square)
    dp[end] = min(dp[end], dp[square])
    if end < square and square not in rewound:
        rewound.add(square)
        square = end
    square += 1
print(dp[100])
