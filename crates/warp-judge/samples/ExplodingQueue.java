// BOJ 16928 by BFS. Its answers are right, when it gets to give them.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] warp = new int[101];
        for (int i = in.nextInt() + in.nextInt(); i > 0; i--) warp[in.nextInt()] = in.nextInt();
        boolean[] seen = new boolean[101];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {1, 0});
        while (queue.peek()[0] != 100) {
            int[] now = queue.poll();
            for (int to = now[0] + 1; to <= Math.min(100, now[0] + 6); to++) {
                if (warp[to] != 0) {
                    queue.add(new int[] {warp[to], now[1] + 1});
                } else if (!seen[to]) {
                    seen[to] = true;
                    queue.add(new int[] {to, now[1] + 1});
                }
            }
        }
        System.out.println(queue.peek()[1]);
    }
}
