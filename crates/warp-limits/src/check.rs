//! The validator.

use crate::model::{Claim, Group, Input, Property, SlotId, Spot};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Says how `input` breaks the claim, if it does.
pub fn breach(claim: &Claim, input: &Input) -> Option<String> {
    let broken = "the input breaks this line";
    let slot = claim.deepest(input.schema)?;
    let mut rows = 0..input.columns[slot].len();
    let holds = match claim {
        Claim::Compare(left, _, right) => {
            let row = rows.find(|&row| !holds_at(claim, input, slot, row))?;
            let left = input.evaluate(left, slot, row)?;
            let right = input.evaluate(right, slot, row)?;
            return Some(format!(
                "{broken}, which there compares {left} with {right}"
            ));
        }
        Claim::Among(_, pool) => {
            let pool: HashSet<_> = input.columns[*pool].iter().collect();
            input.columns[slot].iter().all(|item| pool.contains(item))
        }
        Claim::Group(group) => {
            let mut runs = input.runs(group).into_iter();
            runs.all(|run| has_property(group, input, run))
        }
        _ => rows.all(|row| holds_at(claim, input, slot, row)),
    };
    (!holds).then(|| broken.to_owned())
}

/// Checks a claim at one row of its deepest slot. A claim about whole lists passes.
pub fn holds_at(claim: &Claim, input: &Input, slot: SlotId, row: usize) -> bool {
    let column = &input.columns[slot];
    match claim {
        Claim::Compare(left, relation, right) => {
            let left = input.evaluate(left, slot, row);
            let sides = left.zip(input.evaluate(right, slot, row));
            sides.is_none_or(|(left, right)| relation.holds(left, right))
        }
        Claim::OneOf(_, values) => values.binary_search(&column[row]).is_ok(),
        Claim::Never(_, value, spot) if column[row] == *value => {
            let list = input.schema[slot].scope;
            let items = input.items(list, input.owner(list, row));
            match spot {
                Spot::Leading => row > items.start || items.len() == 1,
                Spot::Last => row + 1 < items.end,
                Spot::AfterItself => row == items.start || column[row - 1] != *value,
            }
        }
        _ => true,
    }
}

fn has_property(group: &Group, input: &Input, mut run: Range<usize>) -> bool {
    let column = |position: usize| &input.columns[group.columns[position]][run.clone()];
    match group.property {
        Property::Ascending => column(0).is_sorted(),
        Property::Descending => column(0).iter().rev().is_sorted(),
        Property::Tree => joined_nodes(column(0), column(1)) == Some(run.len() + 1),
        Property::Connected => {
            let nodes = group.nodes.as_ref();
            let nodes = nodes.and_then(|nodes| input.evaluate(nodes, group.columns[0], run.start));
            let joined = joined_nodes(column(0), column(1));
            joined.is_some_and(|joined| nodes.is_none_or(|nodes| nodes == joined as i128))
        }
        Property::Distinct | Property::DistinctEdges => {
            let mut seen = HashSet::with_capacity(run.len());
            run.all(|row| seen.insert(key(group, input, row)))
        }
    }
}

/// All numbers in one row of a group. Rows are distinct if their keys are.
pub fn key(group: &Group, input: &Input, row: usize) -> Vec<i128> {
    let mut key = Vec::new();
    for &column in &group.columns {
        for part in input.schema.family(column) {
            key.extend(&input.columns[part][input.rows_in(column, row, part)]);
        }
    }
    if group.property == Property::DistinctEdges {
        key.sort_unstable();
    }
    key
}

/// The number of nodes that the edges touch, if they join all of those.
fn joined_nodes(froms: &[i128], tos: &[i128]) -> Option<usize> {
    let mut numbers = HashMap::with_capacity(froms.len() + 1);
    let (mut leaders, mut joins) = (Vec::new(), 0);
    for (from, to) in froms.iter().zip(tos) {
        let [from, to] = [from, to].map(|label| {
            let mut node = *numbers.entry(label).or_insert_with(|| {
                leaders.push(leaders.len());
                leaders.len() - 1
            });
            while leaders[node] != node {
                leaders[node] = leaders[leaders[node]];
                node = leaders[node];
            }
            node
        });
        joins += usize::from(from != to);
        leaders[from] = to;
    }
    (joins + 1 == leaders.len()).then_some(leaders.len())
}
