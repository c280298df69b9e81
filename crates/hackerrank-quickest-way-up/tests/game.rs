//! The solver and the format against the oracle.

use hackerrank_quickest_way_up::{BrokenRule, Game, read_games};
use pretty_assertions::assert_eq;

#[test]
fn random_boards_are_read_back_and_agree_with_the_oracle() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let mut starts: Vec<usize> = (2..100).collect();
        rng.shuffle(&mut starts);
        starts.truncate(rng.usize(..=98));
        let warps = starts.iter().map(|&start| (start, rng.usize(1..=100)));
        let (ladders, snakes): (Vec<_>, Vec<_>) = warps.partition(|(start, end)| start < end);
        let game = Game::new(&ladders, &snakes).unwrap();

        let expected = warp_oracle::oracle(100, &[ladders, snakes].concat())[100];
        assert_eq!(game.fewest_rolls(), expected, "{game}");
        assert_eq!(read_games(&format!("1\n{game}")), Ok(vec![game]));
    }
}

#[test]
fn ends_on_1_and_100_and_no_route_are_legal_but_chains_are_not() {
    let wall: Vec<_> = (1..=6).map(|end| (end + 10, end)).collect();
    let blocked = Game::new(&[(50, 100)], &wall).unwrap();
    assert_eq!(
        (blocked.fewest_rolls(), blocked.broken_rules()),
        (None, vec![])
    );
    let chain = Game::new(&[(2, 20)], &[(20, 5)]).unwrap();
    assert_eq!(chain.broken_rules(), [BrokenRule::SharedSquare(20)]);
}
