//! The topics: the things that a solution must get right, from easy to hard. A topic's boards need
//! it, and need no later topic. So the first topic that a program fails is where its author
//! should start.

mod boards;

use crate::boards::effort;
use crate::models::{Greedy, Method, Model, Sweep};
use crate::problems::Feature::{EndsOnFirstOrLast, NoRoute, SharedSquares};
use crate::{Case, Problem};
use boards::{Boards, from_shape};

/// How many boards a topic has, unless it goes through all sizes or all squares.
const USUAL_BOARDS: usize = 30;

pub const PLAIN_BOARD: &str = "plain-board";
pub const ONE_LADDER: &str = "one-ladder";

pub struct Topic {
    pub name: &'static str,
    /// Its line in a checklist.
    pub title: &'static str,
    /// Where to look in a program that fails it.
    pub place: &'static str,
    pub problems: &'static [Problem],
    pub(crate) enough: Enough,
    /// Whether a board's answer depends on it.
    is_needed: fn(&Case) -> bool,
    /// Boards that may need it.
    candidates: fn(Problem) -> Boards,
    most_boards: usize,
}

/// How many wrong boards show that a topic is broken.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Enough {
    /// Its boards are so simple that nothing else can be the cause.
    One,
    /// Two thirds. A few failures on a later topic have some other cause.
    Most,
    /// Two thirds, or one if every other topic is all right.
    OneIfAlone,
}

const USUAL: Topic = Topic {
    name: "",
    title: "",
    place: "",
    problems: Problem::ALL,
    enough: Enough::Most,
    is_needed: |_| true,
    candidates: |problem| from_shape(problem, "short-route"),
    most_boards: USUAL_BOARDS,
};

pub static TOPICS: &[Topic] = &[
    Topic {
        name: PLAIN_BOARD,
        title: "no snake or ladder matters",
        place: "Look at the six rolls, the seen test, the count and the last square. Then look at \
            how the answer is given.",
        enough: Enough::One,
        candidates: boards::plain,
        ..USUAL
    },
    Topic {
        name: ONE_LADDER,
        title: "one ladder",
        place: "Print the ladders as your program has them. Look at how a square finds its \
            ladder, and at what is stored for the ladder's end.",
        enough: Enough::One,
        is_needed: |case| case.answer() != case.answer_with(|_| false),
        candidates: |problem| boards::one_ladder(problem, &[1, 6, 7]),
        most_boards: usize::MAX,
        ..USUAL
    },
    Topic {
        name: "ladder-to-goal",
        title: "a ladder ends on the last square",
        place: "Look at where you test for the last square, and at the size of your tables.",
        problems: EndsOnFirstOrLast.problems(),
        is_needed: |case| changes_without(case, |(_, end)| end == case.board().squares()),
        candidates: |problem| boards::one_ladder(problem, &[0]),
        ..USUAL
    },
    Topic {
        name: "best-ladder",
        title: "the farthest move is not the best",
        place: "Look at whether every roll is tried, and at the order in which squares are visited.",
        is_needed: |case| changes_if(case, |it| it.method = Method::Greedy(Greedy::Farthest)),
        ..USUAL
    },
    Topic {
        name: "must-slide",
        title: "a snake must be taken",
        place: "The piece cannot stay on a snake's head, so a shorter roll may be needed. Look \
            at what happens when a roll lands on a snake.",
        is_needed: |case| changes_if(case, |it| it.stays_on_snakes = true),
        candidates: boards::snake_on_a_six,
        ..USUAL
    },
    Topic {
        name: "must-climb",
        title: "a ladder must be taken",
        place: "The piece cannot stay at a ladder's foot. Look at which squares it may roll on from.",
        is_needed: |case| changes_if(case, |it| it.stays_on_ladders = true),
        candidates: boards::ladder_on_a_six,
        ..USUAL
    },
    Topic {
        name: "snake-helps",
        title: "a snake makes the route shorter",
        place: "The best route can go back. Look at what happens after a snake.",
        is_needed: |case| changes_if(case, |it| it.method = Method::Sweep(Sweep::Push(1))),
        candidates: |problem| from_shape(problem, "snake-route"),
        ..USUAL
    },
    Topic {
        name: "snake-to-start",
        title: "a snake ends on square 1",
        place: "Look at how you tell \"no snake here\" from a snake to the first square.",
        problems: EndsOnFirstOrLast.problems(),
        is_needed: |case| changes_without(case, |(_, end)| end == 1),
        candidates: |problem| {
            Box::new(boards::snake_on_a_six(problem).filter_map(boards::to_start))
        },
        ..USUAL
    },
    Topic {
        name: "one-per-roll",
        title: "a roll takes only one snake or ladder",
        place: "The piece stays at a ladder's end, even if another starts there. Look at how \
            often one roll can move it.",
        problems: SharedSquares.problems(),
        is_needed: |case| changes_if(case, |it| it.extra_warps = 1),
        candidates: |problem| from_shape(problem, "chains"),
        ..USUAL
    },
    Topic {
        name: "shared-square",
        title: "one ends where another starts",
        place: "To stand on a square is not the same as to land on it. Look at which square you \
            check and mark as seen.",
        problems: SharedSquares.problems(),
        is_needed: |case| changes_if(case, |it| it.queue.checks_landing = true),
        candidates: |problem| from_shape(problem, "chains"),
        ..USUAL
    },
    Topic {
        name: "no-route",
        title: "there is no route",
        place: "The answer is -1. Look at how the search ends when it cannot find the last square.",
        problems: NoRoute.problems(),
        is_needed: |case| case.answer() == -1,
        candidates: boards::wall,
        ..USUAL
    },
    Topic {
        name: "long-route",
        title: "snakes make the route long",
        place: "The answer can be higher than on an empty board. Look at limits, at your value \
            for \"infinity\", and at whether every snake is used.",
        enough: Enough::OneIfAlone,
        is_needed: |case| case.answer() > case.answer_with(|_| false),
        candidates: boards::long,
        ..USUAL
    },
];

impl Topic {
    /// The last topic that the board needs.
    pub fn of(case: &Case) -> &'static Self {
        let is_its =
            |topic: &&Self| topic.problems.contains(&case.problem()) && (topic.is_needed)(case);
        let last = TOPICS.iter().rfind(is_its);
        last.expect("every board needs the first topic")
    }

    /// Its boards, the simplest first. They are the same on every run.
    pub fn boards(&self, problem: Problem) -> Vec<Case> {
        let mut seen = std::collections::HashSet::new();
        let own = (self.candidates)(problem)
            .filter(|case| Self::of(case).name == self.name && seen.insert(case.clone()));
        let mut boards: Vec<Case> = own.take(self.most_boards).collect();
        boards.sort_by_cached_key(effort);
        boards
    }
}

/// Whether the answer changes under another rule.
fn changes_if(case: &Case, change: fn(&mut Model)) -> bool {
    let mut model = Model::default();
    change(&mut model);
    model.run(case, 0) != Some(case.answer())
}

fn changes_without(case: &Case, is_gone: impl Fn(warp_bfs::Warp) -> bool) -> bool {
    case.answer_with(|&warp| !is_gone(warp)) != case.answer()
}
