//! The library: solving, checking and the judge's rules.

use leetcode_909::{BrokenRule, Grid, GridError, Solution, read_grids};
use pretty_assertions::assert_eq;
use warp_bfs::BoardError;
use warp_oracle::oracle;

#[test]
fn random_grids_agree_with_the_oracle() {
    let mut rng = fastrand::Rng::with_seed(909);
    for side in (1..=20)
        .cycle()
        .take(3000)
        .chain((21..=70).chain(127..=129))
    {
        let (squares, percent) = (side * side, rng.choice([0, 2, 10, 50, 90]).unwrap());
        let mut cells = vec![-1; squares];
        let mut warps = Vec::new();
        for start in 2..squares {
            if rng.u32(..100) < percent {
                warps.push((start, rng.usize(1..=squares.min(start + 40))));
                cells[start - 1] = warps.last().unwrap().1 as i32;
            }
        }
        let mut rows: Vec<Vec<i32>> = cells.chunks(side).map(Vec::from).collect();
        rows.iter_mut()
            .skip(1)
            .step_by(2)
            .for_each(|row| row.reverse());
        rows.reverse();

        let expected = oracle(squares, &warps)[squares].map_or(-1, |rolls| rolls as i32);
        assert_eq!(
            Solution::snakes_and_ladders(rows.clone()),
            expected,
            "{rows:?}"
        );
        assert_eq!(
            Solution::try_snakes_and_ladders(rows.clone()),
            Ok(expected),
            "{rows:?}"
        );
        let grid = Grid::from_warps(side, &warps).unwrap();
        assert_eq!(grid.rows(), rows);
        assert_eq!(read_grids(&grid.to_string()), Ok(vec![grid]));
    }
}

#[test]
fn the_checked_twin_refuses_malformed_grids() {
    use GridError::*;
    for (rows, error) in [
        (vec![], Board(BoardError::Size(0))),
        (
            vec![vec![-1, -1], vec![-1]],
            NotSquare {
                row: 1,
                cells: 1,
                rows: 2,
            },
        ),
        (
            vec![vec![-1, 0], vec![-1, -1]],
            OffBoard {
                row: 0,
                column: 1,
                value: 0,
            },
        ),
        (
            vec![vec![-1, -1], vec![-1, 5]],
            OffBoard {
                row: 1,
                column: 1,
                value: 5,
            },
        ),
        (
            vec![vec![2, -1], vec![-1, -1]],
            Board(BoardError::StartsOnFirstOrLast((4, 2))),
        ),
    ] {
        assert_eq!(
            Solution::try_snakes_and_ladders(rows.clone()),
            Err(error),
            "{rows:?}"
        );
    }
}

#[test]
fn only_sides_from_2_to_20_are_legal() {
    let rules = |side| Grid::from_warps(side, &[]).unwrap().broken_rules();
    assert_eq!(
        [1, 2, 20, 21].map(rules),
        [
            vec![BrokenRule::Side(1)],
            vec![],
            vec![],
            vec![BrokenRule::Side(21)]
        ]
    );
}
