//! The fact about a board that best tells the wrong answers from the right ones.

use super::Survey;
use crate::Case;
use crate::problems::Feature;
use std::fmt;
use warp_bfs::Warp;

/// A weaker link between a fact and failing could be chance. It is a correlation, from 0 to 1.
const WEAKEST_LINK: f64 = 0.6;

pub struct Separator {
    /// Completes "boards where …".
    pub fact: String,
    /// Where to look in the program.
    pub advice: &'static str,
    /// How many boards failed and how many were tried: with the fact, and without.
    pub with: (usize, usize),
    pub without: (usize, usize),
}

struct Fact {
    words: String,
    advice: &'static str,
    holds: Box<dyn Fn(&Case) -> bool>,
}

fn fact(words: &str, advice: &'static str, holds: impl Fn(&Case) -> bool + 'static) -> Fact {
    Fact {
        words: words.into(),
        advice,
        holds: Box::new(holds),
    }
}

fn is_ladder((start, end): &Warp) -> bool {
    end > start
}

fn is_snake((start, end): &Warp) -> bool {
    end < start
}

/// The fewest rolls over some of the warps, where no route is the most of all.
fn rolls_with(case: &Case, keep: impl Fn(&Warp) -> bool) -> u32 {
    case.answer_with(keep).try_into().unwrap_or(u32::MAX)
}

fn matters(case: &Case, is_it: impl Fn(&Warp) -> bool) -> bool {
    case.answer_with(|warp| !is_it(warp)) != case.answer()
}

/// The simplest come first, and win a tie.
fn facts_of_routes() -> Vec<Fact> {
    let all = |case: &Case| rolls_with(case, |_| true);
    vec![
        fact(
            "there is no route",
            "The answer must be -1 there.",
            |case| case.answer() == -1,
        ),
        fact(
            "there is a route",
            "Check how the rolls are counted.",
            |case| case.answer() != -1,
        ),
        fact(
            "the best route goes down a snake",
            "Check that the search goes on from the end of a snake.",
            move |case| all(case) < rolls_with(case, is_ladder),
        ),
        fact(
            "a snake makes the route longer",
            "Check that the piece can never stay on a snake's head.",
            move |case| all(case) > rolls_with(case, is_ladder),
        ),
        fact(
            "a snake changes the answer",
            "Check how snakes are read and used.",
            |case| matters(case, is_snake),
        ),
        fact(
            "a ladder changes the answer",
            "Check how ladders are read and used.",
            |case| matters(case, is_ladder),
        ),
        fact(
            "a ladder to the goal changes the answer",
            "Test for the goal after you take a ladder.",
            |case| matters(case, |warp| warp.1 == case.board().squares()),
        ),
        fact(
            "a snake to square 1 changes the answer",
            "Check how you tell a snake from a plain square.",
            |case| matters(case, |warp| warp.1 == 1),
        ),
        fact(
            "a snake or ladder on square 2 changes the answer",
            "Check where your loops start.",
            |case| matters(case, |warp| warp.0 == 2),
        ),
        fact(
            "a snake or ladder ends where another starts",
            "The piece takes only one in a roll, and then stays there.",
            |case| {
                case.board()
                    .warps()
                    .any(|(start, end)| start != end && case.board().warp_end(end).is_some())
            },
        ),
    ]
}

fn facts_of_grids() -> Vec<Fact> {
    let rows = "Check the direction of each row, and where the goal is.";
    let mut facts = vec![
        fact("n is odd", rows, |case| case.side() % 2 == 1),
        fact("n is even", rows, |case| case.side() % 2 != 1),
    ];
    for side in 2..20 {
        let (large, small) = (
            format!("n is more than {side}"),
            format!("n is {side} or less"),
        );
        facts.push(fact(
            &large,
            "Check your arrays' sizes and your limits.",
            move |case| case.side() > side,
        ));
        facts.push(fact(
            &small,
            "Check rolls that pass the last square.",
            move |case| case.side() <= side,
        ));
    }
    facts
}

fn facts_of_lists() -> Vec<Fact> {
    let reading = "Check the loops that read the input, and the sizes of the arrays.";
    let count =
        |case: &Case, is_kind: fn(&Warp) -> bool| case.board().warps().filter(is_kind).count();
    let mut facts = vec![
        fact("there are more snakes than ladders", reading, move |case| {
            count(case, is_snake) > count(case, is_ladder)
        }),
        fact("there are more ladders than snakes", reading, move |case| {
            count(case, is_snake) < count(case, is_ladder)
        }),
        fact(
            "the numbers of snakes and of ladders differ",
            reading,
            move |case| count(case, is_snake) != count(case, is_ladder),
        ),
    ];
    for (kind, is_kind) in [
        ("ladder", is_ladder as fn(&Warp) -> bool),
        ("snake", is_snake),
    ] {
        for (place, is_last) in [("first", false), ("last", true)] {
            let words = format!("the {place} {kind} of the input changes the answer");
            facts.push(fact(&words, reading, move |case| {
                let mut listed = case.warps().into_iter().filter(is_kind);
                let chosen = if is_last {
                    listed.next_back()
                } else {
                    listed.next()
                };
                matters(case, |&warp| Some(warp) == chosen)
            }));
        }
        for most in [1, 10, 14] {
            let words = format!("the number of {kind}s is more than {most}");
            facts.push(fact(&words, reading, move |case| {
                count(case, is_kind) > most
            }));
        }
    }
    facts
}

fn facts_of_sizes() -> Vec<Fact> {
    let mut facts = Vec::new();
    for most in [10, 15, 20, 25, 30, 100] {
        let words = format!("there are more than {most} snakes and ladders");
        facts.push(fact(&words, "Check your arrays' sizes.", move |case| {
            case.warps().len() > most
        }));
    }
    for most in (1..=20).chain([30, 50, 100, 127, 255]) {
        let (long, short) = (
            format!("the answer is more than {most}"),
            format!("the answer is {most} or less"),
        );
        facts.push(fact(
            &long,
            "Look for a limit, or for a small error that adds up.",
            move |case| case.answer() > most,
        ));
        facts.push(fact(
            &short,
            "Check the first roll and the last.",
            move |case| (0..=most).contains(&case.answer()),
        ));
    }
    facts
}

impl Separator {
    pub(super) fn best(survey: &Survey) -> Option<Self> {
        let is_grid = survey.0[0].0.problem().has(Feature::Grid);
        let of_format = if is_grid {
            facts_of_grids()
        } else {
            facts_of_lists()
        };
        let facts = [facts_of_routes(), of_format, facts_of_sizes()]
            .into_iter()
            .flatten();
        let mut separators: Vec<Self> = facts.map(|fact| Self::count(fact, survey)).collect();
        separators.retain(|separator| separator.with.0 >= 3 && separator.link() >= WEAKEST_LINK);
        separators
            .into_iter()
            .min_by(|a, b| b.link().total_cmp(&a.link()))
    }

    fn count(fact: Fact, survey: &Survey) -> Self {
        let (mut with, mut without) = ((0, 0), (0, 0));
        for (case, outcome) in &survey.0 {
            let (failed, tried) = if (fact.holds)(case) {
                &mut with
            } else {
                &mut without
            };
            *failed += usize::from(!outcome.is_right_on(case));
            *tried += 1;
        }
        Self {
            fact: fact.words,
            advice: fact.advice,
            with,
            without,
        }
    }

    /// The correlation between having the fact and failing. It is not a number if either never varies.
    fn link(&self) -> f64 {
        let [failed_with, with, failed_without, without] =
            [self.with.0, self.with.1, self.without.0, self.without.1].map(|count| count as f64);
        let failed = failed_with + failed_without;
        let passed = with + without - failed;
        (failed_with * without - failed_without * with) / (with * without * failed * passed).sqrt()
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (fact, with, without) = (&self.fact, self.with, self.without);
        write!(
            f,
            "It failed on {} of the {} boards where {fact}, and on {} of the other {}.",
            with.0, with.1, without.0, without.1
        )
    }
}
