//! Legal boards for `cargo bench -p boj-16928` and `cargo input`.

use boj_16928::{Input, MAX_PER_KIND};

/// `size` is the most ladders, and the most snakes.
pub fn input(random: &mut fastrand::Rng, size: usize) -> String {
    loop {
        let [ladders, snakes] = [(); 2].map(|()| random.usize(1..=size.min(MAX_PER_KIND)));
        let mut squares: Vec<usize> = (2..100).collect();
        random.shuffle(&mut squares);
        let mut pairs = squares
            .chunks(2)
            .map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1])));
        let ladders: Vec<_> = pairs.by_ref().take(ladders).collect();
        let snakes: Vec<_> = pairs.take(snakes).map(|(low, high)| (high, low)).collect();
        let board = Input::new(&ladders, &snakes).expect("all the squares differ");
        if board.broken_rules().is_empty() {
            return board.to_string();
        }
    }
}
