//! Cuts lists, and then lowers what was tied to them.

use crate::check::holds_at;
use crate::model::{Claim, Input, Property, SlotId};
use crate::solve::{Range, Space};

/// One change can lead to another, as from a row's length to `n` and on to the other rows.
const ROUNDS: usize = 4;

/// Gives a slot lower numbers. A list that gets shorter loses its items from `cut_at` on.
pub fn lower(input: &mut Input, slot: SlotId, numbers: Vec<i128>, cut_at: usize) {
    if input.schema[slot].kind.is_list() {
        let mut is_kept = Vec::new();
        for (&old, &new) in input.columns[slot].iter().zip(&numbers) {
            let start = new.min(cut_at as i128);
            is_kept.extend((0..old).map(|index| index < start || index >= start + old - new));
        }
        keep_rows(input, slot, &is_kept);
    }
    input.set(slot, numbers);
}

/// Takes rows out of the children of a slot.
fn keep_rows(input: &mut Input, parent: SlotId, is_kept: &[bool]) {
    for &slot in &input.schema[parent].children {
        let rows = || input.columns[slot].iter().zip(is_kept);
        let kept = rows().filter(|(_, is_kept)| **is_kept);
        let kept = kept.map(|(&number, _)| number).collect();
        if input.schema[slot].kind.is_list() {
            let items = rows().flat_map(|(&length, &is_kept)| (0..length).map(move |_| is_kept));
            let items: Vec<bool> = items.collect();
            keep_rows(input, slot, &items);
        } else {
            keep_rows(input, slot, is_kept);
        }
        input.set(slot, kept);
    }
}

/// Lowers numbers and lengths until the comparisons hold again, if that can make them hold.
pub fn mend(input: &mut Input, space: &Space, cut_at: usize) {
    for _ in 0..ROUNDS {
        let mut has_changed = false;
        for rule in &space.rules {
            for slot in rule.claim.slots() {
                if let Some(numbers) = lowered(input, space, &rule.claim, slot) {
                    lower(input, slot, numbers, cut_at);
                    has_changed = true;
                }
            }
        }
        if !has_changed {
            return;
        }
    }
}

/// The column of one of a claim's slots, if lower numbers in it mend the claim somewhere.
fn lowered(input: &Input, space: &Space, claim: &Claim, slot: SlotId) -> Option<Vec<i128>> {
    let (slots, deepest) = (claim.slots(), claim.deepest(input.schema)?);
    let mut numbers = None;
    for row in
        (0..input.columns[deepest].len()).filter(|&row| !holds_at(claim, input, deepest, row))
    {
        let mut bounds = space.bounds.clone();
        for &other in &slots {
            bounds.0[other] = Range::only(input.value_of(other, deepest, row)?);
        }
        bounds.0[slot] = Range::new(space.bounds.0[slot].least, bounds.0[slot].most - 1);
        if !bounds.0[slot].is_empty() && bounds.narrow(claim) {
            let numbers = numbers.get_or_insert_with(|| input.columns[slot].clone());
            numbers[input.row_of(slot, deepest, row)?] = bounds.0[slot].most;
        }
    }
    numbers
}

/// Closes the gaps that a cut leaves in the nodes of a tree, or in a permutation.
pub fn close_gaps(input: &mut Input, space: &Space) {
    for group in space.groups() {
        let is_numbers = group
            .columns
            .iter()
            .all(|&slot| space.schema[slot].kind.is_integer());
        if !is_numbers || matches!(group.property, Property::Ascending | Property::Descending) {
            continue;
        }
        for run in input.runs(group) {
            let columns = group.columns.iter();
            let labels = columns.flat_map(|&slot| &input.columns[slot][run.clone()]);
            let mut labels: Vec<i128> = labels.copied().collect();
            labels.sort_unstable();
            labels.dedup();
            for &slot in &group.columns {
                for label in &mut input.columns[slot][run.clone()] {
                    let rank = labels.partition_point(|other| other < label);
                    *label = space.bounds.0[group.columns[0]].least + rank as i128;
                }
            }
        }
    }
}
