//! Picks the values of one slot, each from what the values that are already there leave for it.

use super::draw::Draw;
use crate::check::holds_at;
use crate::model::{Claim, Expression, Input, Relation, Rule, SlotId};
use crate::solve::{Bounds, Range, Role, Space};

/// How often a value is drawn again before the whole input is given up.
const RETRIES: usize = 40;

/// The line that could not be met, if one is known.
pub type Stuck = Option<usize>;

pub struct Picker {
    pub slot: SlotId,
    role: Role,
    options: Option<Vec<i128>>,
    planned: Bounds,
    /// The comparisons between slots, of which some are still open.
    ties: Vec<Rule>,
    /// The rules that each value is checked by, since a range cannot say "not 3" or "even".
    checks: Vec<Rule>,
    /// The other slots in `ties` that are made, with their values at the latest row.
    known: Vec<(SlotId, Option<i128>)>,
    /// The bounds with those values.
    here: Option<Bounds>,
}

impl Picker {
    /// `made` has the slots whose values are there.
    pub fn new(space: &Space, plan: &Bounds, input: &Input, slot: SlotId, made: &[SlotId]) -> Self {
        let (schema, role) = (&space.schema, space.roles[slot]);
        let is_open = |other: SlotId| other == slot || !made.contains(&other);
        let is_known = |other| !is_open(other) && schema.depth(other) <= schema.depth(slot);
        let (mut ties, mut checks, mut known) = (Vec::new(), Vec::new(), Vec::new());
        for rule in space.rules.iter().filter(|rule| !is_mere_bound(rule)) {
            let (slots, tied) = (rule.claim.slots(), tied_slots(&rule.claim, role));
            let is_own = slots.contains(&slot);
            let is_ready = |&other: &SlotId| other == slot || is_known(other);
            if is_own && slots.iter().chain(&tied).all(is_ready) {
                checks.push(rule.clone());
            }
            if tied.iter().copied().any(is_open) {
                ties.push(rule.clone());
                let is_seen =
                    |&other: &SlotId| is_known(other) && (is_own || schema.sees(slot, other));
                known.extend(tied.into_iter().filter(is_seen).map(|other| (other, None)));
            }
        }
        let mut options = space.options[slot].clone();
        if let Some(pool) = space.pool(slot) {
            let pool = options.insert(input.columns[pool].clone());
            pool.sort_unstable();
            pool.dedup();
        }
        Self {
            slot,
            role,
            options,
            planned: plan.clone(),
            ties,
            checks,
            known,
            here: None,
        }
    }

    /// The bounds at one row. They are worked out again only if a known value has changed.
    pub fn bounds_at(&mut self, input: &Input, row: usize) -> Result<&Bounds, Stuck> {
        for (other, value) in &mut self.known {
            let latest = input.value_of(*other, self.slot, row);
            if *value != latest {
                (*value, self.here) = (latest, None);
            }
        }
        if self.here.is_none() {
            let mut bounds = self.planned.clone();
            for &(other, value) in &self.known {
                bounds.0[other] = value.map_or(bounds.0[other], Range::only);
            }
            bounds.settle(&self.ties)?;
            self.here = Some(bounds);
        }
        self.here.as_ref().ok_or(None)
    }

    /// The range to draw from at one row. For a slot with options, it is their positions.
    pub fn choices(&mut self, input: &Input, row: usize) -> Result<Range, Stuck> {
        let slot = self.slot;
        let range = self.bounds_at(input, row)?.0[slot];
        let Some(options) = &self.options else {
            return Ok(range);
        };
        let start = options.partition_point(|&option| option < range.least) as i128;
        let end = options.partition_point(|&option| option <= range.most) as i128;
        (start < end)
            .then(|| Range::new(start, end - 1))
            .ok_or(None)
    }

    /// The value that a number from `choices` stands for.
    pub fn value(&self, choice: i128, choices: Range, draw: &Draw) -> i128 {
        let Some(options) = &self.options else {
            return choice;
        };
        let options = &options[choices.least as usize..=choices.most as usize];
        options[((choice - choices.least) as usize + draw.first_option) % options.len()]
    }

    /// Writes the value at one row. It is the `wish`, if the rules allow that.
    pub fn pick(
        &mut self,
        input: &mut Input,
        row: usize,
        mut wish: Option<i128>,
        draw: &mut Draw,
        earlier_retries: usize,
    ) -> Result<(), Stuck> {
        let (slot, choices) = (self.slot, self.choices(input, row)?);
        let mut stuck = None;
        for retries in 0..=RETRIES {
            input.columns[slot][row] = match wish.take() {
                Some(wish) => self.bounds_at(input, row)?.0[slot].nearest(wish),
                // The end of a range has the right remainder, even if few numbers do.
                None if retries == RETRIES => self.value(choices.least, choices, draw),
                None => {
                    let choice = draw.number(choices, self.role, earlier_retries + retries);
                    self.value(choice, choices, draw)
                }
            };
            let mut checks = self.checks.iter();
            match checks.find(|rule| !holds_at(&rule.claim, input, slot, row)) {
                Some(rule) => stuck = Some(rule.line),
                None => return Ok(()),
            }
        }
        Err(stuck)
    }
}

/// Whether the bounds or the options of a slot keep to the rule already, as for `a[i] <= 100`.
fn is_mere_bound(rule: &Rule) -> bool {
    use Expression::{Number, Slot};
    match &rule.claim {
        Claim::Compare(Slot(_), relation, Number(_))
        | Claim::Compare(Number(_), relation, Slot(_)) => *relation != Relation::Unequal,
        claim => matches!(claim, Claim::OneOf(..)),
    }
}

/// The slots that a comparison ties together, also those inside a sum.
fn tied_slots(claim: &Claim, role: Role) -> Vec<SlotId> {
    let mut slots = Vec::new();
    for part in claim.unknowns() {
        match part {
            Expression::Sum(term, lists) => slots.extend([term.slots(), lists.clone()].concat()),
            // The room for a list's items matters only until its length is chosen.
            Expression::Room(_) if role != Role::Size => return Vec::new(),
            _ => slots.extend(part.slots()),
        }
    }
    slots
}
