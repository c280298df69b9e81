fn number(random: &mut Rng, size: usize) -> String {
    random.usize(1..=2 * size).to_string()
}

fn real(random: &mut Rng, size: usize) -> String {
    format!("{:.2}", random.f64() * size as f64)
}

fn truth(random: &mut Rng, _size: usize) -> String {
    random.bool().to_string()
}

fn letter(random: &mut Rng, _size: usize) -> String {
    format!("\"{}\"", random.char('a'..='c'))
}

fn word(random: &mut Rng, size: usize) -> String {
    let length = random.usize(1..=size);
    let letters: String = (0..length).map(|_| random.char('a'..='c')).collect();
    format!("{letters:?}")
}

fn list(random: &mut Rng, size: usize, item: fn(&mut Rng, usize) -> String) -> String {
    let length = random.usize(1..=size);
    let items: Vec<String> = (0..length).map(|_| item(random, size)).collect();
    format!("[{}]", items.join(","))
}

fn grid(random: &mut Rng, size: usize, item: fn(&mut Rng, usize) -> String) -> String {
    let [height, width] = [(); 2].map(|()| random.usize(1..=size.isqrt()));
    let items: Vec<String> = (0..height * width).map(|_| item(random, size)).collect();
    let rows: Vec<String> = items.chunks(width).map(|row| row.join(",")).collect();
    format!("[[{}]]", rows.join("],["))
}

/// Level by level, each node has two places for children. Some of them stay empty.
fn tree(random: &mut Rng, size: usize) -> String {
    let (mut values, mut places) = (Vec::new(), 1);
    for _ in 0..random.usize(1..=size) {
        while places > 1 && random.u8(..3) == 0 {
            values.push("null".to_owned());
            places -= 1;
        }
        values.push(random.usize(..=size).to_string());
        places += 1;
    }
    format!("[{}]", values.join(","))
}
