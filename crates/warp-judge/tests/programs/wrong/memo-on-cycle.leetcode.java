class Solution {
    int n;
    int[] memo;
    boolean[] working;

    public int snakesAndLadders(int[][] board) {
        n = board.length;
        memo = new int[n * n + 1];
        working = new boolean[n * n + 1];
        int moves = left(board, 1);
        return moves >= 1000 ? -1 : moves;
    }

    int left(int[][] board, int s) {
        if (s == n * n || memo[s] > 0) return memo[s];
        if (working[s]) return 1000;
        working[s] = true;
        int best = 1000;
        for (int l = s; l < Math.min(n * n, s + 6); l++) {
            int cell = board[n - 1 - l / n][l / n % 2 == 1 ? n - 1 - l % n : l % n];
            best = Math.min(best, 1 + left(board, cell < 0 ? l + 1 : cell));
        }
        return memo[s] = best;
    }
}
