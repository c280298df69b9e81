// BOJ 16928 by one sweep: two mistakes in a dozen lines.
#include <bits/stdc++.h>
using namespace std;

int warp[101], dp[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0, a, b; i < n + m; i++) cin >> a >> b, warp[a] = b;
    fill(dp + 2, dp + 101, 1000000);
    for (int i = 2; i <= 100; i++) {
        for (int j = max(1, i - 6); j < i; j++) dp[i] = min(dp[i], dp[j] + 1);
        if (warp[i]) dp[warp[i]] = min(dp[warp[i]], dp[i]);
    }
    cout << dp[100] << '\n';
}
