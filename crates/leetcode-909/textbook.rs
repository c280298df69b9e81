// LeetCode 909 with a plain breadth-first search. Learn this one first.

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let goal = n * n;
        let mut rolls = vec![-1; goal + 1]; // -1 is "not seen yet"
        rolls[1] = 0;
        let mut queue = std::collections::VecDeque::from([1]);
        while let Some(from) = queue.pop_front() {
            for landed in from + 1..=goal.min(from + 6) {
                // The squares start in the bottom row, and every second row runs right to left.
                let (up, along) = ((landed - 1) / n, (landed - 1) % n);
                let column = if up % 2 == 0 { along } else { n - 1 - along };

                // Take the snake or ladder first, and only then look at `rolls`.
                let to = match board[n - 1 - up][column] {
                    -1 => landed,
                    end => end as usize,
                };
                if rolls[to] == -1 {
                    rolls[to] = rolls[from] + 1;
                    if to == goal {
                        return rolls[to];
                    }
                    queue.push_back(to);
                }
            }
        }
        -1
    }
}
