//! The answers that the tests trust. It shares no code and no idea with the searches that it checks.

/// The fewest rolls to each square, by trying every roll again until nothing improves.
pub fn oracle(squares: usize, warps: &[(usize, usize)]) -> Vec<Option<u32>> {
    let mut leads_to: Vec<usize> = (0..=squares).collect();
    warps.iter().for_each(|&(start, end)| leads_to[start] = end);
    let mut rolls = vec![None; squares + 1];
    rolls[1] = Some(0);
    loop {
        let before = rolls.clone();
        for from in 1..squares {
            let Some(so_far) = rolls[from] else { continue };
            for &to in leads_to[from + 1..].iter().take(6) {
                rolls[to] = Some(rolls[to].unwrap_or(u32::MAX).min(so_far + 1));
            }
        }
        if rolls == before {
            return rolls;
        }
    }
}
