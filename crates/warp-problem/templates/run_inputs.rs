fn main() -> Result<(), Box<dyn std::error::Error>> {
    let request = std::io::read_to_string(std::io::stdin())?;
    let numbers: Vec<u64> = request.split(' ').flat_map(str::parse).collect();
    let (size, seed, count) = (numbers[0] as usize, numbers[1], numbers[2]);
    let mut random = fastrand::Rng::with_seed(seed);
    let input = |_| inputs::input(&mut random, size) + "\0";
    let inputs: String = (0..count).map(input).collect();
    // A file, so that a print in the generator spoils no input.
    Ok(std::fs::write(std::env::var("WARP_ANSWER_FILE")?, inputs)?)
}
