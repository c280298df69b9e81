use super::{Case, Delivery, Feature, Format, Function, Rules, boj};
use crate::Solver;
use hackerrank_quickest_way_up::{Game, MAX_GAMES, read_games};
use warp_bfs::{Board, Warp};
use warp_text::{List, Paste};

pub const RULES: Rules = Rules {
    name: "hackerrank-quickest-way-up",
    title: "HackerRank",

    features: &[Feature::EndsOnFirstOrLast, Feature::NoRoute],

    build: |side, warps| {
        let lists = boj::lists(side, warps)?;
        let game = Game::new(lists.ladders(), lists.snakes());
        game.ok().map(Case::HackerRank)
    },
    read: |text, take| {
        let games = read_games(text)?.into_iter();
        games.map(Case::HackerRank).for_each(take);
        Ok(())
    },
    resembles: starts_with_one_number,
    header: |boards| format!("{boards}\n"),

    delivery: Delivery::Stdin(MAX_GAMES),
    function: Some(Function {
        name: "quickestWayUp",
        parameters: &["ladders", "snakes"],
    }),
    answers_variable: Some("OUTPUT_PATH"),
    main_class: Some("Solution"),
    defines: &["ONLINE_JUDGE"],
    // The boards are BOJ's in size. We have no figures for HackerRank's limits, so BOJ's stand in.
    ..boj::RULES
};

fn starts_with_one_number(text: &str) -> bool {
    let Ok(paste) = Paste::new(text) else {
        return false;
    };
    List::new(&paste).is_ok_and(|list| matches!(list.rest(), [t, n, ..] if t.line < n.line))
}

impl Format for Game {
    fn board(&self) -> &Board {
        self.lists().board()
    }

    fn warps(&self) -> Vec<Warp> {
        self.lists().warps().to_vec()
    }

    fn broken_rules(&self) -> Vec<String> {
        self.broken_rules()
            .iter()
            .map(ToString::to_string)
            .collect()
    }

    fn text(&self) -> String {
        self.to_string()
    }

    fn arguments(&self) -> Vec<Vec<Vec<i32>>> {
        self.lists().arguments()
    }

    fn solve_with(&self, solver: &Solver) -> i32 {
        self.lists().solve_with(solver)
    }
}
