//! Guesses from the samples what the rules leave without bounds.

use super::range::Range;
use super::roles::Role;
use super::space::Space;
use crate::model::{Input, Kind, SlotId};

/// How long a list without bounds gets, unless it lies in another.
const LONGEST_GUESS: i128 = 1000;

/// How far other numbers without bounds go, unless a sample goes further.
const FURTHEST_GUESS: i128 = 10;

impl Space {
    /// Gives a slot the bounds that it lacks, after the samples.
    pub fn guess(&mut self, slot: SlotId, samples: &[Input]) {
        let mut seen = Vec::new();
        for sample in samples {
            seen.extend(&sample.columns[slot]);
        }
        seen.sort_unstable();
        seen.dedup();
        let (range, usual) = (self.bounds.0[slot], Range::new(1, FURTHEST_GUESS));
        let guess = match (self.schema[slot].kind, Range::around(&seen)) {
            (Kind::Copied, _) => {
                let first = samples.first();
                self.copied = first.map_or(Vec::new(), |first| first.copied.clone());
                self.options[slot] =
                    Some(first.map_or(Vec::new(), |first| first.columns[slot].clone()));
                return;
            }
            (Kind::Char, None) => Range::new('a' as i128, 'z' as i128),
            (Kind::Char, Some(_)) => return self.options[slot] = Some(seen),
            _ if self.roles[slot] == Role::Size && self.schema.depth(slot) == 0 => {
                Range::new(1, LONGEST_GUESS)
            }
            (_, None) => usual,
            (_, Some(seen)) if self.roles[slot] == Role::Size => seen,
            (_, Some(seen)) if seen.least < 0 => seen.or(Range::new(-usual.most, usual.most)),
            (_, Some(seen)) => seen.or(usual),
        };
        let mut closed = Range::new(range.nearest(guess.least), range.nearest(guess.most));
        // A value still reaches an end that the rules give.
        for end in [range.least, range.most] {
            if end.abs() < Range::HUGE && self.roles[slot] != Role::Size {
                closed = closed.or(Range::only(end));
            }
        }
        if let Some(bounds) = self.bounds.with(&[(slot, closed)], &self.rules) {
            self.bounds = bounds;
        }
    }
}
