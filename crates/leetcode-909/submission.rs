// leetcode-909. Made by `cargo paste` in warp-bfs. Checksum 72767efc.

// This module is from warp-bfs (MIT licence).
mod warp_bfs {
    mod crossing_out {
        // Breadth-first search that crosses squares out, for a board of any size.
        //
        // A *warp* is a snake or a ladder. Landing on a square again never helps, so we cross out each
        // cell as we read it, and need no "seen" set. We queue the end of every warp that we find. Of the
        // plain squares we queue only the farthest. That loses nothing: every square that a nearer one
        // could land on next is in reach of this roll already, or of the farthest square.
        //
        // Here is the first roll on a board with a ladder from 3 to 9 and a snake from 7 to 2:
        //
        // ```text
        // square     1  2  3  4  5  6  7  8  9
        // before     .  .  9  .  .  .  2  .  .    the queue is [1]
        // after      .  x  x  x  x  x  x  .  .    the queue is [9, 2, 6]
        // ```

        const PLAIN: i32 = -1;
        const CROSSED_OUT: i32 = 0;

        /// The fewest rolls from the first square to the last. `cells[s - 1]` is where the warp on
        /// square `s` ends, or -1 if it has none.
        pub fn crossing_out_search(mut cells: Vec<i32>) -> Option<u32> {
            let goal = cells.len() as i32;

            // Entries are (square, rolls), and each cell adds one at most. To push, we always write at
            // `tail`, and move `tail` on only if we want the entry. That is faster than an `if`, which the
            // processor cannot predict here.
            let mut queue = vec![(0, 0); cells.len() + 1];
            queue[0] = (1, 0);
            let (mut head, mut tail) = (0, 1);

            while head < tail {
                let (from, rolls) = queue[head];
                if from + 6 >= goal {
                    // One more roll wins, unless a ladder has reached the goal already.
                    let has_won = queue[head..tail].contains(&(goal, rolls));
                    return Some(if has_won { rolls } else { rolls + 1 });
                }
                head += 1;

                let next_six = &mut cells[from as usize..][..6];
                if next_six[..5] == [CROSSED_OUT; 5] {
                    // Only for speed: among many snakes, the sixth cell is often the only new one.
                    let end = std::mem::replace(&mut next_six[5], CROSSED_OUT);
                    if end != CROSSED_OUT {
                        queue[tail] = (if end == PLAIN { from + 6 } else { end }, rolls + 1);
                        tail += 1;
                    }
                    continue;
                }

                let mut farthest_plain = 0;
                for (cell, landed) in next_six.iter_mut().zip(from + 1..) {
                    let end = std::mem::replace(cell, CROSSED_OUT);
                    if end == PLAIN {
                        farthest_plain = landed;
                    }
                    queue[tail] = (end, rolls + 1);
                    tail += usize::from(end > 0);
                }
                queue[tail] = (farthest_plain, rolls + 1);
                tail += usize::from(farthest_plain > 0);
            }
            None
        }
    }

    pub use self::crossing_out::crossing_out_search;
}

use warp_bfs::crossing_out_search;

impl Solution {
    /// The fewest rolls to the last square, or -1. May panic unless `board` is a valid grid.
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        // The squares start in the bottom row, and every second row runs from right to left.
        let mut cells = Vec::with_capacity(board.len() * board.len());
        for (rows_below, row) in board.iter().rev().enumerate() {
            if rows_below % 2 == 0 {
                cells.extend(row);
            } else {
                cells.extend(row.iter().rev());
            }
        }
        crossing_out_search(cells).map_or(-1, |rolls| rolls as i32)
    }
}
