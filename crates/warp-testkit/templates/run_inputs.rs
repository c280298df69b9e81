//! Runs inputs.rs for `cargo judge` and `cargo bench`. Its arguments are a size, a seed and a count.

#[path = "../../inputs.rs"]
mod inputs;

fn main() -> std::io::Result<()> {
    let numbers: Vec<u64> = std::env::args().flat_map(|it| it.parse()).collect();
    let ([size, seed, count], Ok(file)) = (&numbers[..], std::env::var("WARP_ANSWER_FILE")) else {
        return Ok(());
    };
    let mut random = fastrand::Rng::with_seed(*seed);
    let input = |_| inputs::input(&mut random, *size as usize) + "\0";
    std::fs::write(file, (0..*count).map(input).collect::<String>())
}
