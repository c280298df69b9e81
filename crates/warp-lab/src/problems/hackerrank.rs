use super::{Case, Delivery, Function, Rules, Runtime, boj};
use hackerrank_quickest_way_up::{Game, MAX_GAMES, read_games};
use warp_text::{List, Paste};

pub const RULES: Rules = Rules {
    name: "hackerrank-quickest-way-up",
    title: "HackerRank",
    mentions: "hacker.?rank|quickest.?way.?up|OUTPUT_PATH",
    names: "quickest.?way.?up",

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
    omits_last_newline: true,
    // Users report 2 s or more for C++ and 4 s for Kotlin. Scripts get twice BOJ's time, as C++ does.
    seconds: |runtime| match runtime {
        Runtime::Native => 2,
        Runtime::Jvm => 4,
        Runtime::Script => 10,
    },
    ..boj::RULES
};

fn starts_with_one_number(text: &str) -> bool {
    let Ok(paste) = Paste::new(text) else {
        return false;
    };
    List::new(&paste).is_ok_and(|list| matches!(list.rest(), [t, n, ..] if t.line < n.line))
}
