//! The searches against an oracle, and what a board refuses.

use fastrand::Rng;
use pretty_assertions::assert_eq;
use warp_bfs::{Board, BoardError, MAX_SQUARES, Warp};
use warp_oracle::oracle;

/// Boards of many sizes, up to and past one word, with near and far warps at all densities.
fn boards() -> impl Iterator<Item = (usize, Vec<Warp>)> {
    let borders = [64, 128]
        .into_iter()
        .flat_map(|border| border - 7..=border + 7);
    let mut rng = Rng::with_seed(16928);
    (1..=20)
        .chain(borders)
        .chain([100, 400, 1000])
        .cycle()
        .take(5000)
        .map(move |squares: usize| {
            let percent = rng.choice([0, 2, 10, 30, 60, 85, 100]).unwrap();
            let reach = rng.choice([3, 8, 130, squares]).unwrap();
            let mut warps = Vec::new();
            for start in 2..squares {
                if rng.u32(..100) < percent {
                    let ends = start.saturating_sub(reach).max(1)..=squares.min(start + reach);
                    warps.push((start, rng.usize(ends)));
                }
            }
            (squares, warps)
        })
}

#[test]
fn counts_agree_with_the_oracle() {
    for (squares, warps) in boards() {
        let board = Board::new(squares, warps.clone()).unwrap();
        let rolls = oracle(squares, &warps);
        assert_eq!(
            board.fewest_rolls(),
            rolls[squares],
            "{squares} squares, {warps:?}"
        );
        assert_eq!(
            board.rolls_to_each_square(),
            rolls,
            "{squares} squares, {warps:?}"
        );
        if squares < 128 {
            let got = warp_bfs::one_word_search(squares, &warps);
            assert_eq!(got, rolls[squares], "{squares} squares, {warps:?}");
        }
        assert_eq!(board.warps().collect::<Vec<_>>(), warps);
    }
}

#[test]
fn routes_are_shortest_and_follow_the_rules() {
    for (squares, warps) in boards() {
        let shown = format!("{squares} squares, {warps:?}");
        let route = Board::new(squares, warps.clone()).unwrap().route();
        let length = route.as_ref().map(|route| route.len() as u32);
        assert_eq!(length, oracle(squares, &warps)[squares], "{shown}");
        let Some(route) = route else { continue };
        let mut square = 1;
        for step in route {
            assert!(
                (1..=6).contains(&step.roll) && step.landed <= squares,
                "{shown}"
            );
            assert_eq!(step.landed, square + step.roll, "{shown}");
            let warp = warps.iter().find(|warp| warp.0 == step.landed);
            square = warp.map_or(step.landed, |warp| warp.1);
            assert_eq!(step.square, square, "{shown}");
        }
        assert_eq!(square, squares, "{shown}");
    }
}

#[test]
fn the_largest_board_takes_a_roll_for_every_six_squares() {
    let board = Board::new(MAX_SQUARES, []).unwrap();
    assert_eq!(board.fewest_rolls(), Some(1_666_667));
}

#[test]
fn bad_boards_are_refused() {
    use BoardError::*;
    for (squares, warps, error) in [
        (0, vec![], Size(0)),
        (MAX_SQUARES + 1, vec![], Size(MAX_SQUARES + 1)),
        (usize::MAX, vec![], Size(usize::MAX)),
        (9, vec![(2, 10)], OffBoard((2, 10), 9)),
        (9, vec![(10, 2)], OffBoard((10, 2), 9)),
        (9, vec![(0, 2)], OffBoard((0, 2), 9)),
        (9, vec![(2, 0)], OffBoard((2, 0), 9)),
        (9, vec![(1, 5)], StartsOnFirstOrLast((1, 5))),
        (9, vec![(9, 5)], StartsOnFirstOrLast((9, 5))),
        (9, vec![(3, 3), (3, 5)], SharedStart((3, 5))),
    ] {
        assert_eq!(Board::new(squares, warps.clone()), Err(error), "{warps:?}");
    }
}
