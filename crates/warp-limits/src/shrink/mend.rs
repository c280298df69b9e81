//! After a change to an input, lowers what was tied to the changed part.

use crate::model::{Claim, Expression, Indexes, Place, Property, Value};
use crate::solve::{Range, Space, allowed, is_broken};

/// One change can lead to another, as from a row's length to `n` and on to the other rows.
const ROUNDS: usize = 4;

/// A list that must get shorter loses its items from `cut_at` on, as the changed list did.
pub fn mend(input: &mut Value, space: &Space, cut_at: usize) {
    for _ in 0..ROUNDS {
        let mut has_changed = false;
        for claim in space.rules.iter().map(|rule| &rule.claim) {
            let (Claim::Compare(..), Some(deepest)) = (claim, claim.deepest()) else {
                continue;
            };
            let mut broken = Vec::new();
            deepest.all(input, &Indexes::default(), &mut |_, indexes| {
                broken.extend(is_broken(claim, input, indexes).then_some(*indexes));
                true
            });
            for indexes in broken {
                has_changed |= lower_a_part(input, space, claim, &indexes, cut_at).is_some();
            }
        }
        if !has_changed {
            return;
        }
    }
}

fn lower_a_part(
    input: &mut Value,
    space: &Space,
    claim: &Claim,
    indexes: &Indexes,
    cut_at: usize,
) -> Option<()> {
    is_broken(claim, input, indexes).then_some(())?;
    let (path, number) = claim.parts().into_iter().find_map(|part| {
        let Expression::Place(place) = part else {
            return None;
        };
        let lower = space
            .bounds
            .of(place)
            .and(Range::at_most(part.evaluate(input, indexes)? - 1));
        let range = Some(allowed(claim, part, lower, input, indexes, &space.bounds))
            .filter(|range| !range.is_empty())?;
        Some((place.path(input, indexes)?, range.most))
    })?;
    match input.at_mut(&path) {
        Value::List(items) => {
            let start = cut_at.min(number as usize);
            items.drain(start..start + items.len() - number as usize);
        }
        value => *value = Value::Number(number),
    }
    Some(())
}

/// Closes the gaps that a cut leaves in the nodes of a graph, or in a permutation.
pub fn close_gaps(input: &mut Value, space: &Space) {
    for rule in &space.rules {
        let Claim::Group {
            list,
            columns,
            property: Property::Distinct | Property::Graph(_),
        } = &rule.claim
        else {
            continue;
        };
        if !columns.iter().all(|column| {
            space.slots[column.slots[0]].kind.is_integer() && space.bounds.of(column).is_bounded()
        }) {
            continue;
        }
        for indexes in list.bindings(input, &Indexes::default()) {
            let paths_of = |column: &Place| {
                column
                    .bindings(input, &indexes)
                    .iter()
                    .filter_map(|indexes| column.path(input, indexes))
                    .collect::<Vec<_>>()
            };
            let paths: Vec<_> = columns.iter().flat_map(paths_of).collect();
            let mut labels: Vec<Value> = paths.iter().map(|path| input.at(path).clone()).collect();
            labels.sort_unstable();
            labels.dedup();
            for path in paths {
                let rank = labels.partition_point(|label| label < input.at(&path));
                *input.at_mut(&path) =
                    Value::Number(space.bounds.of(&columns[0]).least + rank as i128);
            }
        }
    }
}
