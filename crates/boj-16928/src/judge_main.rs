fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut next = || -> usize { numbers.next().unwrap() };

    let (ladders, snakes) = (next(), next());
    let warps: Vec<_> = (0..ladders + snakes).map(|_| (next(), next())).collect();
    println!("{}", fewest_rolls(&warps).map_or(-1, i64::from));
}
