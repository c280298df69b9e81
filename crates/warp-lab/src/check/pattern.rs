//! What the wrong answers have in common.

use super::{Outcome, Separator, Survey};
use crate::Case;
use std::fmt;

/// Fewer wrong answers than this show no trend.
const FEWEST: usize = 4;

pub struct Pattern {
    pub tried: usize,
    pub wrong: usize,
    pub trend: Option<Trend>,
    pub separator: Option<Separator>,
}

#[derive(Debug, PartialEq)]
pub enum Trend {
    Unsteady,
    Crashes,
    Hangs,
    /// Every answer is the one for a board with no warps.
    NoWarps,
    NoLadders,
    /// Every answer, right or wrong, is this number.
    Constant(i32),
    NotANumber,
    /// Numbers that no board could have, such as this one.
    Garbage(i32),
    /// Every wrong answer is this number.
    SameWhenWrong(i32),
    /// On most boards.
    OffBy(i32),
    SometimesOffBy(i32),
    TooHigh,
    TooLow,
    Mixed {
        high: usize,
        low: usize,
    },
}

impl Pattern {
    pub(super) fn of(survey: &Survey, is_steady: bool) -> Self {
        let trend = if is_steady {
            trend(survey)
        } else {
            Some(Trend::Unsteady)
        };
        // These say it all, and a board that is right is right by chance.
        let is_whole_story = matches!(
            trend,
            Some(Trend::Unsteady | Trend::NoWarps | Trend::NoLadders | Trend::Constant(_))
        );
        Self {
            tried: survey.0.len(),
            wrong: survey.wrong().count(),
            trend,
            separator: Separator::best(survey).filter(|_| !is_whole_story),
        }
    }
}

fn trend(survey: &Survey) -> Option<Trend> {
    let wrong = survey.wrong().count();
    let mostly = |is_so: fn(&Outcome) -> bool| {
        2 * survey.wrong().filter(|(_, outcome)| is_so(outcome)).count() > wrong
    };
    if mostly(|outcome| outcome.crash_kind().is_some()) {
        return Some(Trend::Crashes);
    } else if mostly(Outcome::ran_away) {
        return Some(Trend::Hangs);
    } else if mostly(|outcome| outcome.text().is_some() && outcome.number().is_none()) {
        return Some(Trend::NotANumber);
    }

    let numbers = survey
        .0
        .iter()
        .filter_map(|(case, outcome)| Some((case, outcome.number()?)));
    let all: Vec<(&Case, i32)> = numbers.collect();
    let errors: Vec<(i32, i32)> = (all.iter().map(|(case, got)| (case.answer(), *got)))
        .filter(|(expected, got)| expected != got)
        .collect();
    if errors.len() < FEWEST {
        return None;
    }
    let always = |answer: &dyn Fn(&Case) -> i32| all.iter().all(|(case, got)| answer(case) == *got);
    Some(if always(&|case| case.answer_with(|_| false)) {
        Trend::NoWarps
    } else if always(&|case| case.answer_with(|(start, end)| end < start)) {
        Trend::NoLadders
    } else if always(&|_| all[0].1) {
        Trend::Constant(all[0].1)
    } else {
        match trend_of_errors(&errors) {
            Trend::OffBy(by) if 4 * errors.len() < 3 * all.len() => Trend::SometimesOffBy(by),
            trend => trend,
        }
    })
}

/// Each error is the right answer and the program's.
fn trend_of_errors(errors: &[(i32, i32)]) -> Trend {
    let mut garbage = errors
        .iter()
        .filter(|(_, got)| !(-1..=10_000).contains(got));
    let first = errors[0].1;
    // A difference from -1 means nothing.
    let with_route = errors
        .iter()
        .filter(|(expected, got)| *expected != -1 && *got != -1);
    let differences: Vec<i32> = with_route
        .map(|(expected, got)| got.saturating_sub(*expected))
        .collect();
    let high = differences
        .iter()
        .filter(|&&difference| difference > 0)
        .count();
    let low = differences.len() - high;

    if errors.iter().all(|&(_, got)| got == first) && (-1..=10_000).contains(&first) {
        Trend::SameWhenWrong(first)
    } else if let Some(&(_, example)) = garbage.nth(errors.len() / 2) {
        Trend::Garbage(example)
    } else if differences.len() >= FEWEST && differences.iter().all(|&it| it == differences[0]) {
        Trend::OffBy(differences[0])
    } else if low == 0 && high > 0 {
        Trend::TooHigh
    } else if high == 0 && low > 0 {
        Trend::TooLow
    } else {
        Trend::Mixed { high, low }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tried, wrong, .. } = self;
        write!(
            f,
            "Your program failed on {wrong} of the {tried} boards that we compared."
        )?;
        if let Some(trend) = &self.trend {
            write!(f, " {trend}")?;
        }
        if let Some(separator) = &self.separator {
            write!(f, "\n{separator}")?;
            // These two have causes of their own, wherever they show.
            if !matches!(self.trend, Some(Trend::Crashes | Trend::Garbage(_))) {
                write!(f, " {}", separator.advice)?;
            }
        }
        Ok(())
    }
}
