//! The generator: sizes first, then column by column, and then the validator.

mod draw;
mod maker;
mod picker;
mod plan;

pub use plan::{Largest, MAX_VALUES};

use crate::model::{Form, Input, Kind, Property};
use crate::shape::Shape;
use crate::solve::{Role, Space};
use draw::Draw;
use fastrand::Rng;
use maker::Maker;
use picker::Stuck;
use plan::{Plan, SMALL_SIZE};

const MOST_ATTEMPTS: usize = 200;

/// The search ends when the attempts that could get no smaller have made so many values.
const MOST_WASTE: usize = 1_000_000;

/// A legal input. If attempts fail, it gives up the shape first, and then the size.
pub fn generate(
    space: &Space,
    largest: Largest,
    size: i128,
    shape: Shape,
    seed: u64,
) -> Result<Input<'_>, Stuck> {
    let mut random = Rng::with_seed(seed);
    let (mut size, mut stuck, mut waste) = (size.min(largest.size), None, 0);
    for attempt in 0..MOST_ATTEMPTS {
        let patience = if size > SMALL_SIZE { 2 } else { 10 };
        let shape = if attempt < patience {
            shape
        } else {
            Shape::Random
        };
        let is_largest = size >= largest.size;
        let plan = Plan::new(space, size, is_largest, shape, &mut random);
        let draw = Draw::new(shape, size, is_largest, random.fork());
        let mut maker = Maker::new(space, plan.bounds, draw);
        match maker.make() {
            Ok(()) => return Ok(maker.input),
            Err(line) => stuck = line.or(stuck),
        }
        if size <= SMALL_SIZE {
            waste += maker.input.value_count();
        }
        if waste > MOST_WASTE {
            break;
        } else if attempt >= 2 * patience {
            size = (size / 2).max(random.i128(1..=SMALL_SIZE / 2));
        }
    }
    Err(stuck)
}

/// The shapes that make a difference.
pub fn shapes(space: &Space) -> Vec<Shape> {
    let schema = &space.schema;
    let has = |slot, properties: &[Property]| {
        let mut groups = space.groups();
        groups.any(|group| group.columns.contains(&slot) && properties.contains(&group.property))
    };
    let ordered = [
        Property::Ascending,
        Property::Descending,
        Property::Tree,
        Property::Connected,
    ];
    let mut free: Vec<_> = space.with_role(Role::Item).collect();
    free.retain(|&slot| maker::takes_order(space, slot) && !has(slot, &ordered));
    let is_tree =
        |slot| schema[slot].kind == Kind::List(Form::Tree) || has(slot, &[Property::Tree]);
    let plan = |shape| Plan::largest(space, shape).bounds;

    let mut shapes = vec![Shape::Random, Shape::Small, Shape::Ends];
    shapes.extend([Shape::Greatest, Shape::Least]);
    if schema.slots().any(|slot| maker::starts_range(space, slot)) {
        shapes.push(Shape::Widest);
    }
    if !free.is_empty() {
        shapes.extend([Shape::Sorted, Shape::Reversed]);
    }
    if free.iter().any(|&slot| !has(slot, &[Property::Distinct])) {
        shapes.push(Shape::Distinct);
    }
    if schema.slots().any(is_tree) {
        shapes.extend([Shape::Path, Shape::Star]);
    }
    let mut plans = vec![plan(Shape::Random)];
    for shape in [Shape::FirstSize, Shape::LastSize, Shape::ManyCases] {
        let new = plan(shape);
        if !plans.contains(&new) {
            plans.push(new);
            shapes.push(shape);
        }
    }
    shapes
}
