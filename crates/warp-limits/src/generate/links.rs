//! For each slot, the rules that its range alone does not keep.

use crate::model::{Claim, Expression, Place, Property, Rule};
use crate::solve::{Role, Space};

/// A rule with one of its own parts.
pub struct Link<'a> {
    pub rule: &'a Rule,
    pub part: &'a Expression,
    pub place: &'a Place,
}

pub struct Group<'a> {
    pub line: usize,
    pub list: &'a Place,
    pub columns: &'a [Place],
    pub property: Property,
}

#[derive(Default)]
pub struct Links<'a> {
    /// The comparisons in which the slot is a part.
    pub comparisons: Vec<Link<'a>>,
    /// The comparisons with a sum over this list.
    pub sums: Vec<Link<'a>>,
    /// What is said of the items of this list.
    pub groups: Vec<Group<'a>>,
    /// The rules that keep it apart from other values, each with the slot's own place.
    pub apart: Vec<(&'a Rule, &'a Place)>,
    /// The place that its value is taken from.
    pub pool: Option<&'a Place>,
    /// The slot whose queue it takes numbers from, if a group fills one.
    pub queue: Option<usize>,
    /// It needs the items of other lists, so it is made after them.
    pub is_late: bool,
}

pub fn link(space: &Space) -> Vec<Links<'_>> {
    let mut links: Vec<Links> = space.slots.iter().map(|_| Links::default()).collect();
    for rule in &space.rules {
        match &rule.claim {
            Claim::Compare(..) => link_comparison(&mut links, rule, space),
            Claim::Differ(first, second) => {
                for place in [first, second] {
                    place
                        .slots
                        .iter()
                        .for_each(|&slot| links[slot].apart.push((rule, place)));
                }
            }
            Claim::Among { item, pool, is_in } => {
                for &slot in &item.slots {
                    if *is_in {
                        links[slot].pool = Some(pool);
                    } else {
                        links[slot].apart.push((rule, item));
                    }
                    let outer = std::iter::successors(Some(slot), |&slot| space.slots[slot].parent);
                    outer.for_each(|slot| links[slot].is_late = true);
                }
            }
            Claim::Group {
                list,
                columns,
                property,
            } => {
                for &slot in &list.slots {
                    links[slot].groups.push(Group {
                        line: rule.line,
                        list,
                        columns,
                        property: *property,
                    });
                }
                for column in columns {
                    column
                        .slots
                        .iter()
                        .for_each(|&slot| links[slot].queue = column.slots.last().copied());
                }
            }
            Claim::OneOf(..) | Claim::Spans { .. } => {}
        }
    }
    links
}

fn link_comparison<'a>(links: &mut [Links<'a>], rule: &'a Rule, space: &Space) {
    let parts = rule.claim.parts();
    let has_sum = parts
        .iter()
        .any(|part| matches!(part, Expression::Sum { .. }));
    let variables = rule.claim.deepest().map_or(0, Place::variables);
    for part in parts {
        match part {
            Expression::Place(place)
                if place.variables() == variables && !is_kept_by_range(rule, part, space) =>
            {
                for &slot in &place.slots {
                    links[slot].comparisons.push(Link { rule, part, place });
                    links[slot].is_late |= has_sum && space.roles[slot] == Role::Lone;
                }
            }
            Expression::Sum { lists, .. } => {
                let place = &lists[0];
                place
                    .slots
                    .iter()
                    .for_each(|&slot| links[slot].sums.push(Link { rule, part, place }));
            }
            _ => {}
        }
    }
}

/// That is so for `a[i] <= 100`. It is also so for `a[i] <= n`, since the bounds learn of `n`
/// before the items are made.
fn is_kept_by_range(rule: &Rule, part: &Expression, space: &Space) -> bool {
    let (Claim::Compare(left, _, right), Expression::Place(place)) = (&rule.claim, part) else {
        return false;
    };
    let is_settled = |other: &Expression| match other {
        Expression::Place(outer) => outer.depth() < place.depth() && space.is_field(outer.slots[0]),
        Expression::Index(_) | Expression::Sum { .. } => false,
        _ => true,
    };
    let is_against = |side, other: &Expression| {
        std::ptr::eq(side, part) && other.parts().into_iter().all(is_settled)
    };
    (is_against(left, right) || is_against(right, left))
        && !rule.claim.is_unequal()
        && space.uniform.contains(rule)
}
