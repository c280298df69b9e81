#include <cstdio>
#include <queue>
using namespace std;

int warp[101], dist[101];
bool seen[101];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0, a, b; i < n + m; i++) scanf("%d %d", &a, &b), warp[a] = b;
    queue<pair<int, int>> q;
    for (q.push({1, 0}); q.front().first != 100; q.pop()) {
        auto [x, rolls] = q.front();
        seen[x] = true;
        for (int y = x + 1; y <= x + 6 && y <= 100; y++)
            if (int to = warp[y] ? warp[y] : y; !seen[to]) q.push({to, rolls + 1});
    }
    printf("%d\n", q.front().second);
}
