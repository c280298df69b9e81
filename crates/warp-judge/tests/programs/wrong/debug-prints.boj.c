#include <stdio.h>
int go[101], dist[101], queue[101], tail;
int main(void) {
    int n, m, a;
    printf("Enter N and M: ");
    scanf("%d %d", &n, &m);
    for (n += m; n--;) scanf("%d", &a), scanf("%d", go + a);
    dist[queue[tail++] = 1] = 1;
    for (int head = 0; head < tail; head++)
        for (int s = queue[head], t = s + 1; t <= s + 6 && t <= 100; t++) {
            int to = go[t] ? go[t] : t;
            if (!dist[to]) dist[queue[tail++] = to] = dist[s] + 1;
        }
    printf("%d\n", dist[100] - 1);
    return 0;
}
