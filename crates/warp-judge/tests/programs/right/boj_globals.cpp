#include <bits/stdc++.h>
using namespace std;

int n, m, warp[101], visit[101];
queue<int> q;

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    scanf("%d %d", &n, &m);
    for (int i = 0, a, b; i < n + m; i++) scanf("%d %d", &a, &b), warp[a] = b;
    for (q.push(1), visit[1] = 1; !q.empty(); q.pop())
        for (int l = q.front() + 1; l <= min(100, q.front() + 6); l++) {
            int to = warp[l] ? warp[l] : l;
            if (!visit[to]) visit[to] = visit[q.front()] + 1, q.push(to);
        }
    printf("%d", visit[100] - 1);
}
