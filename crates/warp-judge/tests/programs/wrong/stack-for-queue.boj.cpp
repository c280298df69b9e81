#include <bits/stdc++.h>
using namespace std;
int go[101];
int main() {
    int n, m, a, b;
    cin >> n >> m;
    iota(go, go + 101, 0);
    for (int i = 0; i < n + m; i++) cin >> a >> b, go[a] = b;
    stack<pair<int, int>> todo;
    vector<bool> seen(101);
    for (todo.push({1, 0}); todo.top().first != 100;) {
        auto [s, rolls] = todo.top();
        todo.pop();
        for (int t = s + 1; t <= min(100, s + 6); t++)
            if (!seen[go[t]]) seen[go[t]] = true, todo.push({go[t], rolls + 1});
    }
    cout << todo.top().second;
}
