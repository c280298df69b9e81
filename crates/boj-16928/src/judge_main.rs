fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
    let pairs: Vec<_> = numbers.chunks_exact(2).map(|p| (p[0], p[1])).collect();
    let (ladders, snakes) = pairs[0];
    let rolls = fewest_rolls(&pairs[1..=ladders + snakes]);
    println!("{}", rolls.map_or(-1, i64::from));
}
