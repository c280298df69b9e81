//! The library: solving, printing and the judge's rules.

use boj_16928::{BrokenRule::*, Input};
use pretty_assertions::assert_eq;
use warp_oracle::oracle;

#[test]
fn random_inputs_agree_with_the_oracle_and_keep_their_order() {
    let mut rng = fastrand::Rng::with_seed(16928);
    for _ in 0..3000 {
        let mut starts: Vec<usize> = (2..100).collect();
        rng.shuffle(&mut starts);
        starts.truncate(rng.usize(..=98));
        let warps: Vec<_> = starts
            .iter()
            .map(|&start| (start, rng.usize(1..=100)))
            .collect();
        let (ladders, snakes) = warps.split_at(rng.usize(..=warps.len()));
        let input = Input::new(ladders, snakes).unwrap();
        assert_eq!(input.fewest_rolls(), oracle(100, &warps)[100], "{input}");
        let read: Input = input.to_string().parse().unwrap();
        assert_eq!(
            (read.ladders(), read.snakes()),
            (ladders, snakes),
            "{input}"
        );
    }
}

#[test]
fn each_broken_rule_is_named() {
    let ladders = |n| {
        (2..2 + n)
            .map(|s| format!("{s} {} ", s + 30))
            .collect::<String>()
    };
    for (text, rules) in [
        ("1 1 2 50 60 3".into(), vec![]),
        (format!("15 1 {} 90 80", ladders(15)), vec![]),
        (format!("16 1 {} 90 80", ladders(16)), vec![LadderCount(16)]),
        ("0 0".into(), vec![LadderCount(0), SnakeCount(0)]),
        ("1 1 50 2 60 3".into(), vec![NotALadder((50, 2))]),
        ("1 1 2 50 3 3".into(), vec![NotASnake((3, 3))]),
        ("1 1 2 100 60 3".into(), vec![EndsOnFirstOrLast((2, 100))]),
        ("1 1 2 50 60 1".into(), vec![EndsOnFirstOrLast((60, 1))]),
        ("1 1 2 50 50 3".into(), vec![SharedSquare(50)]),
        ("1 1 2 50 60 50".into(), vec![SharedSquare(50)]),
        (
            "1 6 2 9 90 10 91 11 92 12 93 13 94 14 95 15".into(),
            vec![Unreachable],
        ),
    ] {
        assert_eq!(
            text.parse::<Input>().unwrap().broken_rules(),
            rules,
            "{text}"
        );
    }
}
