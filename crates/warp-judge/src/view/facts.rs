//! What was measured of a failing program, in words.

use crate::text::count;
use leetcode_909::cell_of;
use std::cmp::Ordering;
use warp_bfs::Warp;
use warp_lab::check::{Failure, Hangs, Misnumbered, NearMiss, Pattern};

/// "ladder 3→52".
pub fn warp((start, end): Warp) -> String {
    match end.cmp(&start) {
        Ordering::Greater => format!("ladder {start}→{end}"),
        Ordering::Less => format!("snake {start}→{end}"),
        Ordering::Equal => format!("warp {start}→{end}"),
    }
}

pub fn missed_warp(failure: &Failure) -> Option<String> {
    let warp = warp(failure.clues.missed_warp?);
    Some(format!("That is the answer without the {warp}."))
}

pub fn near_miss(near: &NearMiss) -> String {
    let [old, (start, end)] = near.change;
    let (old, answer) = (warp(old), near.case.answer());
    format!(
        "Change the {old} to {start}→{end}. The answer is still {answer}, and your program finds it."
    )
}

/// The facts that are about more than the one board.
pub fn of_all_boards(failure: &Failure) -> Vec<String> {
    let numbering = failure.clues.misnumbered.as_ref().map(numbering);
    numbering
        .into_iter()
        .chain(failure.clues.pattern.as_ref().map(pattern))
        .collect()
}

fn numbering(cell: &Misnumbered) -> String {
    let Misnumbered {
        side,
        square,
        taken_for,
    } = *cell;
    let (row, column) = cell_of(side, square);
    format!(
        "When n is {side}, `board[{row}][{column}]` is square {square}. Your program takes it for \
         square {taken_for}."
    )
}

fn pattern(pattern: &Pattern) -> String {
    match *pattern {
        Pattern::Unsteady => "This board does not give the same result on every run. Look for a \
            variable with no first value, for random numbers, and for the order of a hash set."
            .into(),
        Pattern::RunTogether => "The answers are right, but nothing stands between them. Print \
            each answer on its own line."
            .into(),
        Pattern::NoWarps => {
            "Every answer was the one for an empty board (17 for 100 squares).".into()
        }
        Pattern::NoLadders => "Every answer was the one for the board without its ladders.".into(),
        Pattern::Constant(number) => format!("The answer was {number} on every board."),
        Pattern::NeverMinusOne => {
            "It never answered -1. It was right on every board that has a route.".into()
        }
        Pattern::SameWhenWrong(number) => format!("Every wrong answer was {number}."),
        Pattern::OffBy(error) => {
            let side = if error > 0 { "high" } else { "low" };
            format!(
                "Every wrong answer was {} too {side}.",
                error.unsigned_abs()
            )
        }
        Pattern::Impossible(example) => {
            format!("Every wrong answer was an impossible number, such as {example}.")
        }
        Pattern::Hangs(ref facts) => hangs(facts),
    }
}

fn hangs(facts: &Hangs) -> String {
    let finished = facts.right_on.map(|boards| match boards {
        0 => "It finished none of the boards that we tried. ".into(),
        _ => format!(
            "It finished {}, and was right on all. ",
            count(boards, "board")
        ),
    });
    let route = match facts.shortest_route {
        Some(rolls) => format!(
            "It was slow already on a route of {}.",
            count(rolls as usize, "roll")
        ),
        None => "It was slow only on boards with no route.".into(),
    };
    let memory = match facts.memory_grew {
        true => "Its memory kept growing.",
        false => "Its memory grew little or not at all.",
    };
    format!("{}{route} {memory}", finished.unwrap_or_default())
}
