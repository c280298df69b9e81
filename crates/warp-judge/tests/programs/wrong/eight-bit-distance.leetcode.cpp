class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int8_t> dist(n * n + 1, -1);
        queue<int> q;
        dist[1] = 0;
        for (q.push(1); !q.empty(); q.pop())
            for (int x = q.front(), l = x; l < min(x + 6, n * n); l++) {
                int cell = board[n - 1 - l / n][l / n % 2 ? n - 1 - l % n : l % n];
                int to = cell < 0 ? l + 1 : cell;
                if (dist[to] == -1) dist[to] = dist[x] + 1, q.push(to);
            }
        return dist[n * n];
    }
};
