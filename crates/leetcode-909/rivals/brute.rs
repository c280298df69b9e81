// Slow but sure: try every roll from every square, until no number gets smaller.

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let (side, goal) = (board.len(), board.len() * board.len());
        let after_warp = |square: usize| {
            let (up, along) = ((square - 1) / side, (square - 1) % side);
            let column = if up % 2 == 0 { along } else { side - 1 - along };
            usize::try_from(board[side - 1 - up][column]).unwrap_or(square)
        };
        let mut rolls = vec![None; goal + 1];
        rolls[1] = Some(0);
        loop {
            let before = rolls.clone();
            for (from, &so_far) in before.iter().enumerate() {
                let Some(so_far) = so_far else { continue };
                for to in (from + 1..=goal.min(from + 6)).map(after_warp) {
                    if rolls[to].is_none_or(|known| so_far + 1 < known) {
                        rolls[to] = Some(so_far + 1);
                    }
                }
            }
            if rolls == before {
                return rolls[goal].unwrap_or(-1);
            }
        }
    }
}
