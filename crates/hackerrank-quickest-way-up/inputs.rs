//! Legal inputs for `cargo bench -p hackerrank-quickest-way-up` and `cargo input`.

/// `size` is the most boards, and the most ladders and snakes on each.
pub fn input(random: &mut fastrand::Rng, size: usize) -> String {
    let boards = random.usize(1..=size.min(10));
    let mut text = format!("{boards}\n");
    for _ in 0..boards {
        let mut squares: Vec<usize> = (2..100).collect();
        random.shuffle(&mut squares);
        let mut pairs = squares.chunks(2);
        for is_ladder in [true, false] {
            let count = random.usize(1..=size.min(15));
            text += &format!("{count}\n");
            for pair in pairs.by_ref().take(count) {
                let (low, high) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
                let (start, end) = if is_ladder { (low, high) } else { (high, low) };
                text += &format!("{start} {end}\n");
            }
        }
    }
    text
}
