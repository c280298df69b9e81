//! The shrinker. It cuts lists and lowers numbers, and keeps each legal input that still fails.

mod mend;

use crate::check::breach;

use crate::model::{Input, Kind, Rule, SlotId};

use crate::solve::{Role, Space};
use std::collections::HashSet;
use std::hash::BuildHasher;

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
    fails: &'a mut dyn FnMut(&Input) -> bool,
    best: Input<'a>,
    /// The hashes of the inputs that were tried.
    tried: HashSet<u64>,
    wasted: usize,
}

/// The last input for which `fails` says true is the smallest.
pub fn shrink(space: &Space, input: Input, fails: &mut dyn FnMut(&Input) -> bool) {
    let is_kept = |rule: &&Rule| !rule.is_caution || breach(&rule.claim, &input).is_none();
    let mut shrinker = Shrinker {
        space,
        rules: space.rules.iter().filter(is_kept).collect(),
        fails,
        best: input.clone(),
        tried: HashSet::new(),
        wasted: 0,
    };
    shrinker.is_new(&input);
    loop {
        let before = shrinker.best.columns.clone();
        shrinker.each_value(Shrinker::cut);
        space.schema.slots().for_each(|slot| shrinker.flatten(slot));
        if shrinker.best.value_count() <= FEW_VALUES {
            shrinker.each_value(Shrinker::simplify);
        }
        if shrinker.best.columns == before {
            return;
        }
    }
}

impl Shrinker<'_> {
    fn is_new(&mut self, input: &Input) -> bool {
        self.tried
            .insert(self.tried.hasher().hash_one(&input.columns))
    }

    /// Keeps the best input with a change, if that is legal and fails.
    /// `cut_at` is where a list was cut, if one was.
    fn attempt(&mut self, cut_at: Option<usize>, change: impl Fn(&mut Input)) -> bool {
        if self.wasted > PATIENCE {
            return false;
        }
        self.wasted += self.best.value_count().max(LEAST_COST);
        for closes_gaps in [false, true] {
            let mut input = self.best.clone();
            change(&mut input);
            if closes_gaps && cut_at.is_some() {
                mend::close_gaps(&mut input, self.space);
            }
            mend::mend(&mut input, self.space, cut_at.unwrap_or(usize::MAX));
            if self
                .rules
                .iter()
                .all(|rule| breach(&rule.claim, &input).is_none())
            {
                let is_kept = self.is_new(&input) && (self.fails)(&input);
                if is_kept {
                    (self.best, self.wasted) = (input, 0);
                }
                return is_kept;
            }
        }
        false
    }

    /// Takes a step at each value, the outer ones first.
    fn each_value(&mut self, step: fn(&mut Self, SlotId, usize) -> Option<()>) {
        for slot in self.space.schema.slots() {
            (0..FEW_VALUES).try_for_each(|row| step(self, slot, row));
        }
    }

    /// `None` if a change has taken the row away.
    fn number(&self, slot: SlotId, row: usize) -> Option<i128> {
        self.best.columns[slot].get(row).copied()
    }

    /// Takes pieces out of a list: all of it, then halves, then quarters, and so on.
    fn cut(&mut self, list: SlotId, row: usize) -> Option<()> {
        self.space.schema[list].kind.is_list().then_some(())?;
        let (least, mut length) = (self.space.bounds.0[list].least, self.number(list, row)?);
        let mut piece = length - least;
        while piece > 0 && (length <= FEW_VALUES as i128 || piece * 8 >= length) {
            let mut end = length;
            while end > 0 && length > least {
                let start = (end - piece.min(length - least)).max(0);
                self.attempt(Some(start as usize), |input| {
                    let mut lengths = input.columns[list].clone();
                    lengths[row] -= end - start;
                    mend::lower(input, list, lengths, start as usize);
                });
                length = self.number(list, row)?;
                end = start.min(length);
            }
            piece = piece.min(length) / 2;
        }
        Some(())
    }

    fn simplest(&self, slot: SlotId) -> Option<i128> {
        match (self.space.schema[slot].kind, &self.space.options[slot]) {
            (Kind::Rank | Kind::Copied | Kind::Tuple | Kind::List(_), _) => None,
            (Kind::Char, Some(options)) if options.contains(&('a' as i128)) => Some('a' as i128),
            (_, Some(options)) => options.iter().copied().min_by_key(|number| number.abs()),
            _ => Some(self.space.bounds.0[slot].nearest(0)),
        }
    }

    /// Gives all values of a long column their simplest value at once.
    fn flatten(&mut self, slot: SlotId) {
        if let Some(simplest) = self
            .simplest(slot)
            .filter(|_| self.best.columns[slot].len() > 4)
        {
            self.attempt(None, |input| input.columns[slot].fill(simplest));
        }
    }

    /// Brings a number near to its simplest value: first with all that equal it, and then alone.
    fn simplify(&mut self, slot: SlotId, row: usize) -> Option<()> {
        let simplest = self.simplest(slot)?;
        for is_alone in [false, true] {
            let mut failing = self.number(slot, row)?;
            let mut set = |from, to| self.replace(slot, is_alone.then_some(row), from, to);
            let direction = (failing - simplest).signum();
            let nearest = (0..3).map(|distance| simplest + direction * distance);
            let mut nearest = nearest.take_while(|&number| number != failing);
            if nearest.any(|number| set(failing, number)) || failing.abs_diff(simplest) <= 3 {
                continue;
            }
            // A number that an earlier round has lowered passes here, which spares the search.
            if !set(failing, failing - direction) {
                continue;
            }
            failing -= direction;
            let mut passing = simplest + 2 * direction;
            while failing.abs_diff(passing) > 1 {
                let middle = passing.midpoint(failing);
                if set(failing, middle) {
                    failing = middle;
                } else {
                    passing = middle;
                }
            }
        }
        Some(())
    }

    /// Tries another number at one row, or else in all slots of this kind that are no sizes.
    fn replace(&mut self, slot: SlotId, row: Option<usize>, from: i128, to: i128) -> bool {
        let (schema, roles) = (&self.space.schema, &self.space.roles);
        self.attempt(None, |input| {
            for other in schema.slots() {
                let is_alike =
                    schema[other].kind == schema[slot].kind && roles[other] != Role::Size;
                for (at, number) in input.columns[other].iter_mut().enumerate() {
                    if *number == from && row.map_or(is_alike, |row| (other, at) == (slot, row)) {
                        *number = to;
                    }
                }
            }
        })
    }
}
