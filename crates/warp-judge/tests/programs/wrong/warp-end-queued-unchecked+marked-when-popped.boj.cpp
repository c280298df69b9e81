#include <bits/stdc++.h>
using namespace std;
int go[101];
bool seen[101];
int main() {
    int n, m, a, b;
    cin >> n >> m;
    iota(go, go + 101, 0);
    for (int i = 0; i < n + m; i++) cin >> a >> b, go[a] = b;
    queue<pair<int, int>> q;
    for (q.push({1, 0}); q.front().first != 100; q.pop()) {
        auto [s, rolls] = q.front();
        seen[s] = true;
        for (int t = s + 1; t <= min(100, s + 6); t++)
            if (go[t] != t || !seen[t]) q.push({go[t], rolls + 1});
    }
    cout << q.front().second;
}
