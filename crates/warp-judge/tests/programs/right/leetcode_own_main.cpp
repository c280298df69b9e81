#include <cstdio>
#include <cstring>
#include <vector>
using std::vector;

int visit[401], queue[401];

struct Solution {
    int snakesAndLadders(const vector<vector<int>>& board) {
        int n = board.size(), head = 0, tail = 1;
        memset(visit, -1, sizeof visit);
        visit[queue[0] = 1] = 0;
        while (head < tail)
            for (int from = queue[head++], l = from; l < n * n && l < from + 6; l++) {
                int cell = board[n - 1 - l / n][l / n % 2 ? n - 1 - l % n : l % n];
                int to = cell < 0 ? l + 1 : cell;
                if (visit[to] < 0) visit[queue[tail++] = to] = visit[from] + 1;
            }
        return visit[n * n];
    }
};

#define int long long
signed main() { printf("%d\n", Solution().snakesAndLadders({{-1, -1}, {-1, 3}})); }
