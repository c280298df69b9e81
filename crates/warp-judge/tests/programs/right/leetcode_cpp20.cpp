int n, front;
queue<int> q;

class Solution {
    map<int, int> rolls{{1, 0}};

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        n = board.size();
        ranges::reverse(board);
        for (int row = 1; row < n; row += 2) ranges::reverse(board[row]);
        for (q.push(1); !q.empty(); q.pop()) {
            front = q.front();
            for (int l = front; l < min(n * n, front + 6); l++) {
                int to = board[l / n][l % n] < 0 ? l + 1 : board[l / n][l % n];
                if (!rolls.contains(to)) rolls[to] = rolls[front] + 1, q.push(to);
            }
        }
        cout << "debug " << rolls.size() << endl;
        return rolls.contains(n * n) ? rolls[n * n] : -1;
    }
};
