class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Set<Integer> seen = Stream.of(1).collect(Collectors.toSet());
        Queue<Pair<Integer, Integer>> queue = new LinkedList<>();
        queue.add(new Pair<>(1, 0));
        while (!queue.isEmpty()) {
            Pair<Integer, Integer> now = queue.poll();
            if (now.getKey() == n * n) return now.getValue();
            for (int l = now.getKey(); l < Math.min(n * n, now.getKey() + 6); l++) {
                int cell = board[n - 1 - l / n][l / n % 2 == 0 ? l % n : n - 1 - l % n];
                int to = cell < 0 ? l + 1 : cell;
                if (seen.add(to)) queue.add(new Pair<>(to, now.getValue() + 1));
            }
        }
        return -1;
    }
}
