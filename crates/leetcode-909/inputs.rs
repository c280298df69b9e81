//! Legal boards for `cargo bench -p leetcode-909` and `cargo input`.

/// A warp starts on about one square in ten. The sizes 10 to 10,000 give the sides 5 to 20.
pub fn input(random: &mut fastrand::Rng, size: usize) -> String {
    let side = (5 * size.ilog10() as usize).clamp(2, 20);
    let goal = side * side;
    let mut warps = Vec::new();
    for start in 2..goal {
        if random.u8(..10) == 0 {
            warps.push((start, random.usize(1..=goal)));
        }
    }
    let grid = leetcode_909::Grid::from_warps(side, &warps).expect("no warp starts on an end");
    format!("{grid}\n")
}
