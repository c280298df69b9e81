#include <bits/stdc++.h>
using namespace std;

int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    vector<int> go(101), dist(101, -1), q{1};
    iota(go.begin(), go.end(), 0);
    for (auto& pair : ladders) go[pair[0]] = pair[1];
    for (auto& pair : snakes) go[pair[0]] = pair[1];
    dist[1] = 0;
    for (size_t i = 0; i < q.size(); i++)
        for (int s = q[i], t = s + 1; t <= min(100, s + 6); t++)
            if (dist[go[t]] < 0) dist[go[t]] = dist[s] + 1, q.push_back(go[t]);
    return dist[100];
}

// The template.
vector<vector<int>> pairs() {
    int count;
    cin >> count;
    vector<vector<int>> rows(count, vector<int>(2));
    for (auto& row : rows) cin >> row[0] >> row[1];
    return rows;
}

int main() {
    ofstream out(getenv("OUTPUT_PATH"));
    int games;
    for (cin >> games; games--;) {
        auto ladders = pairs();
        out << quickestWayUp(ladders, pairs()) << "\n";
    }
}
