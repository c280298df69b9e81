#include <cstdio>
#include <queue>
using namespace std;

int warp[101], dist[101];
bool seen[101];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0, a, b; i < n + m; i++) scanf("%d %d", &a, &b), warp[a] = b;
    queue<int> q;
    auto reach = [&](int y, int rolls) { if (!seen[y]) seen[y] = true, dist[y] = rolls, q.push(y); };
    for (reach(1, 0); !q.empty(); q.pop()) {
        int x = q.front();
        if (warp[x]) reach(warp[x], dist[x]);
        else for (int y = x + 1; y <= x + 6 && y <= 100; y++) reach(y, dist[x] + 1);
    }
    printf("%d\n", dist[100]);
}
