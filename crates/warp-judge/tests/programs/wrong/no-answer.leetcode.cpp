class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> dist(n * n + 1, -1), q{1};
        dist[1] = 0;
        for (size_t i = 0; i < q.size(); i++) {
            int s = q[i];
            if (s == n * n) return dist[s];
            for (int l = s; l < min(n * n, s + 6); l++) {
                int cell = board[n - 1 - l / n][l / n % 2 ? n - 1 - l % n : l % n], to = cell < 0 ? l + 1 : cell;
                if (dist[to] < 0) dist[to] = dist[s] + 1, q.push_back(to);
            }
        }
    }
};
