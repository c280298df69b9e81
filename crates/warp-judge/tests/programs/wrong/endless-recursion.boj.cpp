#include <bits/stdc++.h>
using namespace std;
int go[101];
int memo[101];
int solve(int s) {
    if (s == 100 || memo[s]) return memo[s];
    int best = 1000;
    for (int t = s + 1; t <= min(100, s + 6); t++) best = min(best, 1 + solve(go[t]));
    return memo[s] = best;
}
int main() {
    int n, m, a, b;
    cin >> n >> m;
    iota(go, go + 101, 0);
    for (int i = 0; i < n + m; i++) cin >> a >> b, go[a] = b;
    cout << solve(1);
}
