package leetcode.editor.en;

import java.util.ArrayList;

public class SnakesAndLadders {
    public static void main(String[] args) {
        System.out.println(new SnakesAndLadders().new Solution().snakesAndLadders(new int[][] {{-1, -1}, {-1, 3}}));
    }

    class Solution {
        public int snakesAndLadders(int board[][]) {
            int n = board.length;
            boolean[] seen = new boolean[n * n + 1];
            ArrayList<Pair> queue = new ArrayList<>();
            queue.add(new Pair(1, 0));
            for (int head = 0; head < queue.size(); head++) {
                Pair now = queue.get(head);
                if (now.square() == n * n) return now.rolls();
                for (int l = now.square(); l < n * n && l < now.square() + 6; l++) {
                    int cell = board[n - 1 - l / n][l / n % 2 == 0 ? l % n : n - 1 - l % n];
                    int to = cell < 0 ? l + 1 : cell;
                    if (!seen[to]) queue.add(new Pair(to, now.rolls() + 1));
                    seen[to] = true;
                }
            }
            return -1;
        }
    }
}

record Pair(int square, int rolls) {}
