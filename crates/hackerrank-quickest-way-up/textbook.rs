// HackerRank's The Quickest Way Up with a plain breadth-first search. Learn this one first.

use std::collections::VecDeque;
use std::io::{Read, stdin};

/// The fewest rolls to square 100, or -1. Landing on square `s` leaves the piece on `end_of[s]`.
fn fewest_rolls(end_of: &[usize]) -> i32 {
    let mut rolls = [-1; 101]; // -1 is "not seen yet"
    rolls[1] = 0;
    let mut queue = VecDeque::from([1]);
    while let Some(from) = queue.pop_front() {
        // Take the snake or ladder first, and only then look at `rolls`.
        for &to in end_of[from + 1..].iter().take(6) {
            if rolls[to] == -1 {
                rolls[to] = rolls[from] + 1;
                if to == 100 {
                    return rolls[to];
                }
                queue.push_back(to);
            }
        }
    }
    -1
}

fn main() {
    let mut text = String::new();
    stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut next = || -> usize { numbers.next().unwrap() };

    let mut answers = String::new();
    for _board in 0..next() {
        let mut end_of: Vec<usize> = (0..=100).collect();
        for _kind in &["ladders", "snakes"] {
            for _ in 0..next() {
                let (start, end) = (next(), next());
                end_of[start] = end;
            }
        }
        answers += &format!("{}\n", fewest_rolls(&end_of));
    }

    // HackerRank names a file for the answers.
    match std::env::var("OUTPUT_PATH") {
        Ok(path) => std::fs::write(path, answers).unwrap(),
        Err(_) => print!("{}", answers),
    }
}
