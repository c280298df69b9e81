package baekjoon.gold;

import java.io.*;
import java.util.*;

class Node {
    int square, rolls;
    Node(int square, int rolls) { this.square = square; this.rolls = rolls; }
}

public class Boj16928 {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        Map<Integer, Integer> warps = new HashMap<>(); // 뱀과 사다리
        for (int i = Integer.parseInt(line.nextToken()) + Integer.parseInt(line.nextToken()); i > 0; i--) {
            line = new StringTokenizer(in.readLine());
            warps.put(Integer.parseInt(line.nextToken()), Integer.parseInt(line.nextToken()));
        }
        Set<Integer> seen = new HashSet<>();
        Deque<Node> queue = new ArrayDeque<>(List.of(new Node(1, 0)));
        while (queue.peek().square != 100) {
            Node now = queue.poll();
            for (int l = now.square + 1; l <= Math.min(100, now.square + 6); l++) {
                int to = warps.getOrDefault(l, l);
                if (seen.add(to)) queue.add(new Node(to, now.rolls + 1));
            }
        }
        System.out.println(queue.peek().rolls);
    }
}
