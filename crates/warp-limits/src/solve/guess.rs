//! Guesses from the samples what the rules leave without bounds.

use super::range::Range;
use super::roles::Role;
use super::space::{Space, extent};
use crate::model::{Form, Kind, REAL_UNIT, Value};

/// How long a list without bounds gets, unless it lies in another.
const LONGEST: i128 = 1000;
/// How far other numbers without bounds go, unless a sample goes further.
const FURTHEST: i128 = 10;

impl Space {
    pub fn guess_from(&mut self, samples: &[Value]) {
        let mut seen = vec![Vec::new(); self.slots.len()];
        for sample in samples {
            self.sort_into_slots(sample, 0, &mut seen);
        }
        for &(slot, range) in &self.unbounded {
            let kind = &self.slots[slot].kind;
            if *kind == Kind::Char || kind.form() == Some(Form::Json) {
                self.options[slot] = Some(options(kind, &seen[slot]));
            } else {
                self.usual[slot] = self.close(slot, range, extent(seen[slot].iter().copied()));
            }
        }
    }

    /// Gives a range the ends that it lacks.
    fn close(&self, slot: usize, range: Range, seen: Option<Range>) -> Range {
        let is_real = self.slots[slot].kind == Kind::Real;
        let unit = if is_real { REAL_UNIT } else { 1 };
        let positive = Range::new(unit, FURTHEST * unit);
        let is_size = self.roles[slot] == Role::Size;
        let guess = match seen {
            _ if is_size && self.slots[slot].depth == 0 => Range::new(1, LONGEST),
            None => positive,
            Some(seen) if is_size => seen,
            Some(seen) if seen.least < 0 => seen.or(Range::new(-positive.most, positive.most)),
            Some(seen) => seen.or(positive),
        };
        let mut closed = range;
        if is_size || range.least <= -Range::HUGE {
            closed.least = range.nearest(guess.least);
        }
        if range.most >= Range::HUGE {
            closed.most = guess.most.max(closed.least);
        }
        closed
    }

    fn sort_into_slots<'a>(&self, value: &'a Value, slot: usize, seen: &mut [Vec<&'a Value>]) {
        seen[slot].push(value);
        for (position, item) in value.items().iter().enumerate() {
            self.sort_into_slots(item, self.slots[slot].child(position), seen);
        }
    }
}

fn options(kind: &Kind, seen: &[&Value]) -> Vec<Value> {
    let mut options: Vec<Value> = seen.iter().copied().cloned().collect();
    if options.is_empty() && *kind == Kind::Char {
        options.extend(('a'..='z').map(Value::character));
    }
    options.sort();
    options.dedup();
    options
}
