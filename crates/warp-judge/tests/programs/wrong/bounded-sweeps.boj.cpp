#include <cstdio>
#include <queue>
using namespace std;

int warp[101], dist[101];
bool seen[101];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0, a, b; i < n + m; i++) scanf("%d %d", &a, &b), warp[a] = b;
    for (int x = 2; x <= 100; x++) dist[x] = 9999;
    for (int pass = 0; pass < 3; pass++)
        for (int x = 1; x < 100; x++)
            for (int y = x + 1; y <= x + 6 && y <= 100; y++) {
                int& best = dist[warp[y] ? warp[y] : y];
                best = min(best, dist[x] + 1);
            }
    printf("%d\n", dist[100]);
}
