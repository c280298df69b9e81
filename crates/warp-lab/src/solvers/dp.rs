//! Dynamic programming over the squares. `ends[s]` is where landing on `s` leaves the piece.

const FAR: i32 = i32::MAX / 2;

fn answer(dp: &[i32]) -> i32 {
    dp.last()
        .copied()
        .filter(|&rolls| rolls < FAR)
        .unwrap_or(-1)
}

/// One sweep upwards. A snake lowers a square that the sweep has left behind, to no effect, and
/// the sweep rolls on from squares where no piece can stay.
pub fn naive(ends: &[usize]) -> i32 {
    let mut dp = vec![FAR; ends.len()];
    dp[1] = 0;
    for square in 2..ends.len() {
        let before = &dp[square.saturating_sub(6)..square];
        dp[square] = before
            .iter()
            .fold(dp[square], |best, &rolls| best.min(rolls + 1));
        dp[ends[square]] = dp[ends[square]].min(dp[square]);
    }
    answer(&dp)
}

/// The first time that the sweep meets each snake, it resumes just after the snake's end.
/// `PATCHED` also never rolls from a square where a warp starts.
pub fn rewinding<const PATCHED: bool>(ends: &[usize]) -> i32 {
    let mut dp = vec![FAR; ends.len()];
    let mut rewound = vec![false; ends.len()];
    dp[1] = 0;
    let mut square = 2;
    while square < ends.len() {
        let before =
            (square.saturating_sub(6)..square).filter(|&from| !PATCHED || ends[from] == from);
        dp[square] = before.fold(dp[square], |best, from| best.min(dp[from] + 1));
        let end = ends[square];
        dp[end] = dp[end].min(dp[square]);
        if end < square && !rewound[square] {
            rewound[square] = true;
            square = end;
        }
        square += 1;
    }
    answer(&dp)
}

/// Plays every legal roll again until nothing improves: Bellman-Ford, and right.
pub fn fixed_point(ends: &[usize]) -> i32 {
    let mut dp = vec![FAR; ends.len()];
    dp[1] = 0;
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for from in 1..ends.len() {
            let rolls = dp[from] + 1;
            for &to in ends[from + 1..].iter().take(6) {
                if rolls < dp[to] {
                    dp[to] = rolls;
                    improved = true;
                }
            }
        }
    }
    answer(&dp)
}
