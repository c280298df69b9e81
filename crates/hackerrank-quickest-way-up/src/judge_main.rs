fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut next = || -> usize { numbers.next().unwrap() };

    let mut answers = String::new();
    for _board in 0..next() {
        let mut warps = Vec::new();
        for _kind in &["ladders", "snakes"] {
            for _ in 0..next() {
                warps.push((next(), next()));
            }
        }
        answers += &format!("{}\n", fewest_rolls(&warps).map_or(-1, i64::from));
    }

    // HackerRank names a file for the answers.
    match std::env::var("OUTPUT_PATH") {
        Ok(path) => std::fs::write(path, answers).unwrap(),
        Err(_) => print!("{}", answers),
    }
}
