#include <bits/stdc++.h>
using namespace std;
int go[101];
int main() {
    int n, m, a, b;
    cin >> n >> m;
    iota(go, go + 101, 0);
    for (int i = 0; i < n + m; i++) cin >> a >> b, go[a] = b;
    queue<int> q;
    set<int> seen{1};
    q.push(1);
    for (int rolls = 1;; rolls++)
        for (size_t i = 0; i < q.size(); i++) {
            int s = q.front();
            q.pop();
            for (int t = s + 1; t <= min(100, s + 6); t++) {
                if (go[t] == 100) return cout << rolls, 0;
                if (seen.insert(go[t]).second) q.push(go[t]);
            }
        }
}
