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
    for (q.push(1); q.front() != 100; q.pop())
        for (int x = q.front(), y = x + 1; y <= x + 6 && y <= 100; y++) {
            if (seen[y]) continue;
            int to = warp[y] ? warp[y] : y;
            seen[to] = true;
            dist[to] = dist[x] + 1;
            q.push(to);
        }
    printf("%d\n", dist[100]);
}
