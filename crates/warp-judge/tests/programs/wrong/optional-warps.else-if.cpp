#include <bits/stdc++.h>
using namespace std;
int go[101];
int main() {
    int n, m, a, b;
    cin >> n >> m;
    iota(go, go + 101, 0);
    for (int i = 0; i < n + m; i++) cin >> a >> b, go[a] = b;
    vector<int> dist(101, -1), q{1};
    dist[1] = 0;
    for (size_t i = 0; i < q.size(); i++)
        for (int s = q[i], t = s + 1; t <= min(100, s + 6); t++) {
            if (go[t] != t && dist[go[t]] < 0) dist[go[t]] = dist[s] + 1, q.push_back(go[t]);
            else if (dist[t] < 0) dist[t] = dist[s] + 1, q.push_back(t);
        }
    cout << dist[100];
}
