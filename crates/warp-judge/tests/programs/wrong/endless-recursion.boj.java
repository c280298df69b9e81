import java.util.*;

public class Main {
    static int[] go = new int[101], memo = new int[101];

    static int left(int s) {
        if (s == 100 || memo[s] > 0) return memo[s];
        int best = 1000;
        for (int t = s + 1; t <= Math.min(100, s + 6); t++) best = Math.min(best, 1 + left(go[t] > 0 ? go[t] : t));
        return memo[s] = best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int k = in.nextInt() + in.nextInt(); k > 0; k--) go[in.nextInt()] = in.nextInt();
        System.out.println(left(1));
    }
}
