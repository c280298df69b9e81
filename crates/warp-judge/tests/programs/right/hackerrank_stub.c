#include <stdio.h>
#include <stdlib.h>

int quickestWayUp(int ladders_rows, int ladders_columns, int** ladders, int snakes_rows, int snakes_columns, int** snakes) {
    int go[101] = {0}, dist[101] = {0, 1}, queue[101] = {1}, tail = 1;
    for (int i = 0; i < ladders_rows; i++) go[ladders[i][0]] = ladders[i][ladders_columns - 1];
    for (int i = 0; i < snakes_rows; i++) go[snakes[i][0]] = snakes[i][snakes_columns - 1];
    for (int head = 0; head < tail; head++)
        for (int s = queue[head], t = s + 1; t <= s + 6 && t <= 100; t++) {
            int to = go[t] ? go[t] : t;
            if (!dist[to]) dist[queue[tail++] = to] = dist[s] + 1;
        }
    return dist[100] - 1;
}

// The template.
int** pairs(int* count) {
    scanf("%d", count);
    int** rows = malloc(*count * sizeof(int*));
    for (int i = 0; i < *count; i++) rows[i] = malloc(2 * sizeof(int)), scanf("%d %d", rows[i], rows[i] + 1);
    return rows;
}

int main() {
    FILE* out = fopen(getenv("OUTPUT_PATH"), "w");
    int games, n, m;
    for (scanf("%d", &games); games--;) {
        int** ladders = pairs(&n);
        int** snakes = pairs(&m);
        fprintf(out, "%d\n", quickestWayUp(n, 2, ladders, m, 2, snakes));
    }
    fclose(out);
    return 0;
}
