import java.io.*;
import java.util.*;

class Result {
    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        Map<Integer, Integer> go = new HashMap<>(), dist = new HashMap<>();
        ladders.addAll(snakes);
        ladders.forEach(pair -> go.put(pair.get(0), pair.get(1)));
        Deque<Integer> queue = new ArrayDeque<>(Arrays.asList(1));
        for (dist.put(1, 0); !queue.isEmpty(); queue.poll())
            for (int s = queue.peek(), t = s + 1; t <= Math.min(100, s + 6); t++)
                if (dist.putIfAbsent(go.getOrDefault(t, t), dist.get(s) + 1) == null) queue.add(go.getOrDefault(t, t));
        return dist.getOrDefault(100, -1);
    }
}

// The template.
public class Solution {
    static List<List<Integer>> pairs(Scanner in) {
        List<List<Integer>> rows = new ArrayList<>();
        for (int count = in.nextInt(); count > 0; count--) rows.add(Arrays.asList(in.nextInt(), in.nextInt()));
        return rows;
    }

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        BufferedWriter out = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
        for (int games = in.nextInt(); games > 0; games--) {
            out.write(String.valueOf(Result.quickestWayUp(pairs(in), pairs(in))));
            out.newLine();
        }
        out.close();
    }
}
