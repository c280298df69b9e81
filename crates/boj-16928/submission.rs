// boj-16928. Made by `cargo paste` in warp-bfs. Checksum 9d45dc81.

// This module is from warp-bfs (MIT licence).
mod warp_bfs {
    mod one_word {
        // Breadth-first search with no queue, for a board that fits in one number.
        //
        // A *warp* is a snake or a ladder. The squares where the piece can stand after some rolls are a
        // set, and the set is a `u128`: square `s` is bit `s`. Shifting the set by 1 to 6 plays every
        // roll from every square at once. Only the warps need a loop.
        //
        // Here is the first roll on a board with a ladder from 3 to 9:
        //
        // ```text
        // square     1 2 3 4 5 6 7 8 9
        // standing   x . . . . . . . .
        // landed     . x x x x x x . .    shift by 1 to 6
        // standing   . x . x x x x . x    move 3 to 9
        // ```
        //
        // Landing on a square again never helps, so each warp is taken once at most.

        /// The fewest rolls from square 1 to `goal`, which is 127 at most. A warp is `(start, end)`.
        pub fn one_word_search(goal: usize, warps: &[(usize, usize)]) -> Option<u32> {
            let mut warp_starts = 0;
            let mut end_of = [0u8; 128];
            for &(start, end) in warps {
                warp_starts |= BIT[start];
                end_of[start] = end as u8;
            }

            let mut standing = BIT[1];
            let mut landed_before = 0;
            let mut rolls = 0;
            while standing & BIT[goal] == 0 {
                rolls += 1;
                let landed = after_one_roll(standing) & !landed_before;
                if landed == 0 {
                    return None;
                }
                if landed & BIT[goal] != 0 {
                    break;
                }
                landed_before |= landed;

                standing = landed & !warp_starts;
                let mut to_take = landed & warp_starts;
                while to_take != 0 {
                    let start = to_take.trailing_zeros() as usize;
                    standing |= BIT[end_of[start] as usize];
                    to_take &= to_take - 1; // removes the lowest bit, which is `start`
                }
            }
            Some(rolls)
        }

        /// Every square that is 1 to 6 after one of these.
        fn after_one_roll(squares: u128) -> u128 {
            let one_or_two = (squares << 1) | (squares << 2);
            one_or_two | (one_or_two << 2) | (one_or_two << 4)
        }

        /// `BIT[s]` is `1 << s`. For a `u128`, reading a table is faster than shifting.
        const BIT: [u128; 128] = {
            let mut table = [0; 128];
            let mut square = 0;
            while square < 128 {
                table[square] = 1 << square;
                square += 1;
            }
            table
        };
    }

    pub use self::one_word::one_word_search;
}

use warp_bfs::one_word_search;

/// The fewest rolls to square 100, given each snake and ladder as `(start, end)`.
pub fn fewest_rolls(warps: &[(usize, usize)]) -> Option<u32> {
    one_word_search(100, warps)
}

fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut next = || -> usize { numbers.next().unwrap() };

    let (ladders, snakes) = (next(), next());
    let warps: Vec<_> = (0..ladders + snakes).map(|_| (next(), next())).collect();
    println!("{}", fewest_rolls(&warps).map_or(-1, i64::from));
}
