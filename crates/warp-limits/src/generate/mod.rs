//! The generator: sizes first, then each value from what is left for it, and then the validator.

mod draw;
mod items;
mod links;
mod maker;
mod plan;
mod structure;
mod touch_up;

pub use plan::{Largest, MAX_VALUES, Planner};

use crate::check::breach;
use crate::model::{Claim, Form, Kind, Property, Value};
use crate::shape::Shape;
use crate::solve::{Role, Space};
use draw::Draw;
use fastrand::Rng;
use maker::{Maker, Stuck};
use plan::SMALL_SIZE;

const MOST_ATTEMPTS: usize = 300;
/// The search ends when the attempts that could get no smaller have made so many values.
const MOST_WASTE: usize = 1_000_000;

/// A legal input. If attempts fail, it gives up the shape first, and then the size.
pub fn generate(
    space: &Space,
    largest: Largest,
    size: i128,
    shape: Shape,
    seed: u64,
) -> Result<Value, Stuck> {
    let links = links::link(space);
    let mut random = Rng::with_seed(seed);
    let (mut size, mut stuck, mut waste) = (size.min(largest.size), None, 0);
    let (mut attempts_at_size, mut shape_now) = (0, shape);
    for _ in 0..MOST_ATTEMPTS {
        let is_largest = size >= largest.size;
        let mut maker = Maker {
            space,
            links: &links,
            size,
            is_largest,
            aims: Planner::new(space).plan(size, is_largest, shape_now, &mut random),
            draw: Draw::new(shape_now, random.fork()),
            bounds: space.bounds.clone(),
            options: space.options.clone(),
            queues: vec![Vec::new(); space.slots.len()],
            input: Value::Unset,
            path: Vec::new(),
        };
        let made = maker.make(0).and_then(|()| {
            let broken = space
                .rules
                .iter()
                .find(|rule| breach(&rule.claim, &maker.input).is_some());
            broken.map_or(Ok(()), |rule| Err(Some(rule.line)))
        });
        match made {
            Ok(()) => return Ok(maker.input),
            Err(line) => stuck = line.or(stuck),
        }
        attempts_at_size += 1;
        let patience = if size > SMALL_SIZE { 2 } else { 10 };
        shape_now = if attempts_at_size < patience || shape == Shape::Small && random.bool() {
            shape
        } else {
            Shape::Random
        };
        if size <= SMALL_SIZE {
            waste += maker.input.count();
            if waste > MOST_WASTE {
                break;
            }
        }
        if attempts_at_size >= 2 * patience {
            size = if size > SMALL_SIZE {
                size / 2
            } else {
                random.i128(1..=SMALL_SIZE / 2)
            };
            attempts_at_size = patience;
        }
    }
    Err(stuck)
}

/// The shapes that make a difference.
pub fn shapes(space: &Space) -> Vec<Shape> {
    let has_property = |test: fn(Property) -> bool| {
        space
            .rules
            .iter()
            .any(|rule| matches!(rule.claim, Claim::Group { property, .. } if test(property)))
    };
    let links = links::link(space);
    let has_free_items = space.with_role(Role::Item).any(|slot| {
        let is_ordered = links[slot].queue.is_some()
            && has_property(|property| {
                matches!(
                    property,
                    Property::Ascending
                        | Property::Descending
                        | Property::Graph(_)
                        | Property::Parents
                )
            });
        space.slots[slot].depth > 0
            && space.slots[slot].kind.is_single()
            && space.slots[slot].kind != Kind::Rank
            && !is_ordered
    });
    let has_tree = space
        .slots
        .iter()
        .any(|slot| slot.kind.form() == Some(Form::Tree))
        || has_property(|property| matches!(property, Property::Graph(_) | Property::Parents));
    let plan =
        |shape| Planner::new(space).plan(MAX_VALUES as i128, true, shape, &mut Rng::with_seed(0));
    let mut shapes = vec![
        Shape::Random,
        Shape::Small,
        Shape::Ends,
        Shape::Greatest,
        Shape::Least,
    ];
    if has_free_items {
        shapes.extend([Shape::Sorted, Shape::Reversed]);
        shapes.extend(
            (!has_property(|property| property == Property::Distinct)).then_some(Shape::Distinct),
        );
    }
    if has_tree {
        shapes.extend([Shape::Path, Shape::Star]);
    }
    shapes.extend((plan(Shape::ManyCases) != plan(Shape::Random)).then_some(Shape::ManyCases));
    shapes
}
