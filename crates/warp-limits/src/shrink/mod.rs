//! The shrinker. It cuts lists and lowers numbers, and keeps each legal input that still fails.

mod mend;

use crate::check::breach;
use crate::generate::{Largest, generate};
use crate::model::{Claim, Form, Kind, Rule, Value};
use crate::shape::Shape;
use crate::solve::{Role, Space};
use std::collections::HashSet;

/// The search ends when the inputs that it has tried in vain since its last success hold so many
/// values. So it tries a few dozen large inputs, or thousands of small ones.
const PATIENCE: usize = 3_000_000;
/// What trying even a tiny input costs of that.
const LEAST_COST: usize = 500;
/// An input with more values is changed only in large pieces.
const FEW_VALUES: usize = 200;

struct Shrinker<'a> {
    space: &'a Space,
    /// The rules that the first input kept to.
    rules: Vec<&'a Rule>,
    fails: &'a mut dyn FnMut(&Value) -> bool,
    best: Value,
    /// The fingerprints of the inputs that were tried.
    tried: HashSet<u64>,
    wasted: usize,
    successes: usize,
}

/// The last input for which `fails` says true is the smallest.
pub fn shrink(
    space: &Space,
    largest: Largest,
    input: Value,
    fails: &mut dyn FnMut(&Value) -> bool,
) {
    let rules = space
        .rules
        .iter()
        .filter(|rule| !rule.is_caution || breach(&rule.claim, &input).is_none())
        .collect();
    let tried = HashSet::from([Value::fingerprint([&input])]);
    let mut shrinker = Shrinker {
        space,
        rules,
        fails,
        best: input,
        tried,
        wasted: 0,
        successes: 0,
    };
    if space
        .rules
        .iter()
        .any(|rule| matches!(rule.claim, Claim::Group { .. }))
    {
        shrinker.generate_again(largest);
    }
    loop {
        let successes = shrinker.successes;
        shrinker.visit(&mut Vec::new(), 0, Shrinker::cut);
        shrinker.visit(&mut Vec::new(), 0, Shrinker::flatten);
        if shrinker.best.count() <= FEW_VALUES {
            shrinker.visit(&mut Vec::new(), 0, Shrinker::lower);
        }
        if shrinker.successes == successes {
            return;
        }
    }
}

fn find<'a>(input: &'a Value, path: &[usize]) -> Option<&'a Value> {
    path.iter()
        .try_fold(input, |value, &position| value.items().get(position))
}

impl Shrinker<'_> {
    fn is_tired(&self) -> bool {
        self.wasted > PATIENCE
    }

    fn is_legal(&self, input: &Value) -> bool {
        self.rules
            .iter()
            .all(|rule| breach(&rule.claim, input).is_none())
    }

    /// Keeps a legal input if it fails.
    fn keep(&mut self, input: Value) -> bool {
        let is_kept = self.tried.insert(Value::fingerprint([&input])) && (self.fails)(&input);
        if is_kept {
            (self.best, self.wasted) = (input, 0);
            self.successes += 1;
        }
        is_kept
    }

    /// Tries the best input with a change. `cut_at` is where a list was cut, if one was.
    fn attempt(&mut self, cut_at: Option<usize>, change: impl FnOnce(&mut Value)) -> bool {
        if self.is_tired() {
            return false;
        }
        let mut input = self.best.clone();
        self.wasted += input.count().max(LEAST_COST);
        change(&mut input);
        if self.is_legal(&input) {
            return self.keep(input);
        }
        let renumbered = cut_at.map(|_| input.clone()).into_iter().map(|mut input| {
            mend::close_gaps(&mut input, self.space);
            input
        });
        let mut mended = [input].into_iter().chain(renumbered).map(|mut input| {
            mend::mend(&mut input, self.space, cut_at.unwrap_or(usize::MAX));
            input
        });
        mended
            .find(|input| self.is_legal(input))
            .is_some_and(|input| self.keep(input))
    }

    /// Few cuts leave a large tree a tree, so a small one that fails is sought first.
    fn generate_again(&mut self, largest: Largest) {
        let count = self.best.count();
        for size in [4, 16, 64, 256]
            .into_iter()
            .filter(|size| count > FEW_VALUES.max(size * 8))
        {
            for shape in [Shape::Small, Shape::Random, Shape::Greatest, Shape::Path] {
                let made = generate(self.space, largest, size as i128, shape, 1).ok();
                if made.is_some_and(|input| input.count() < count && self.keep(input)) {
                    return;
                }
            }
        }
    }

    /// Takes a step at each value, the outer ones first.
    fn visit(&mut self, path: &mut Vec<usize>, slot: usize, step: fn(&mut Self, &[usize], usize)) {
        step(self, path, slot);
        let is_whole = self.space.options[slot].is_some()
            || self.space.slots[slot].kind.form() == Some(Form::Json);
        for position in 0..FEW_VALUES {
            path.push(position);
            let goes_on = !is_whole && !self.is_tired() && find(&self.best, path).is_some();
            if goes_on {
                self.visit(path, self.space.slots[slot].child(position), step);
            }
            path.pop();
            if !goes_on {
                return;
            }
        }
    }

    fn length(&self, path: &[usize]) -> usize {
        find(&self.best, path).map_or(0, |list| list.items().len())
    }

    /// Takes pieces out of a list: all of it, then halves, then quarters, and so on.
    fn cut(&mut self, path: &[usize], slot: usize) {
        if self.space.slots[slot]
            .kind
            .form()
            .is_none_or(|form| form == Form::Json)
            || self.space.options[slot].is_some()
        {
            return;
        }
        let least = self.space.bounds.ranges[slot].least as usize;
        let mut piece = self.length(path).saturating_sub(least);
        while piece > 0 && (self.length(path) <= FEW_VALUES || piece * 8 >= self.length(path)) {
            let mut end = self.length(path);
            while end > 0 && self.length(path) > least {
                let start = end.saturating_sub(piece.min(self.length(path) - least));
                self.attempt(Some(start), |input| {
                    if let Value::List(items) = input.at_mut(path) {
                        items.drain(start..end);
                    }
                });
                end = start.min(self.length(path));
            }
            piece = piece.min(self.length(path)) / 2;
        }
    }

    fn simplest(&self, slot: usize) -> Option<i128> {
        match (&self.space.slots[slot].kind, &self.space.options[slot]) {
            (Kind::Rank | Kind::List(..) | Kind::Record(_), _) => None,
            (Kind::Char, Some(options)) if options.contains(&Value::character('a')) => {
                Some('a' as i128)
            }
            (_, Some(options)) => options
                .iter()
                .filter_map(Value::measure)
                .min_by_key(|number| number.abs()),
            _ => Some(self.space.range(slot).nearest(0)),
        }
    }

    /// Gives all items of a long list their simplest value at once.
    fn flatten(&mut self, path: &[usize], slot: usize) {
        let simplest = self.space.slots[slot]
            .other
            .and_then(|item| self.simplest(item));
        let length = self.length(path);
        if let Some(simplest) = simplest
            .filter(|_| length > 4 && self.space.slots[slot].kind.form() != Some(Form::Json))
        {
            self.attempt(None, |input| {
                *input.at_mut(path) = Value::List(vec![Value::Number(simplest); length])
            });
        }
    }

    /// Brings a number near to its simplest value: first with all that equal it, and then alone.
    fn lower(&mut self, path: &[usize], slot: usize) {
        let Some(simplest) = self.simplest(slot) else {
            return;
        };
        for is_alone in [false, true] {
            let Some(&Value::Number(mut failing)) = find(&self.best, path) else {
                return;
            };
            let mut set = |from: i128, to: i128| {
                let space = self.space;
                self.attempt(None, |input| match find(input, path) {
                    Some(_) if is_alone => *input.at_mut(path) = Value::Number(to),
                    _ => replace(input, space, 0, &space.slots[slot].kind, [from, to]),
                })
            };
            let direction = (failing - simplest).signum();
            let mut nearest = (0..3)
                .map(|distance| simplest + direction * distance)
                .take_while(|&number| number != failing);
            if nearest.any(|number| set(failing, number)) || (failing - simplest).abs() <= 3 {
                continue;
            }
            // A number that an earlier round has lowered fails these at once.
            let mut passing = simplest + 2 * direction;
            let Some(lower) = [passing.midpoint(failing), failing - direction]
                .into_iter()
                .find(|&number| set(failing, number))
            else {
                continue;
            };
            failing = lower;
            while (failing - passing).abs() > 1 {
                let middle = passing.midpoint(failing);
                if set(failing, middle) {
                    failing = middle;
                } else {
                    passing = middle;
                }
            }
        }
    }
}

/// Replaces one number of a kind by another, except in lengths and counts.
fn replace(value: &mut Value, space: &Space, slot: usize, kind: &Kind, [from, to]: [i128; 2]) {
    match value {
        Value::List(items) => {
            for (position, item) in items.iter_mut().enumerate() {
                replace(
                    item,
                    space,
                    space.slots[slot].child(position),
                    kind,
                    [from, to],
                );
            }
        }
        Value::Number(number)
            if *number == from
                && space.slots[slot].kind == *kind
                && space.roles[slot] != Role::Size =>
        {
            *number = to
        }
        _ => {}
    }
}
