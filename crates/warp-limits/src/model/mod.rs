//! The data that all other modules share: an input, its structure, and the rules about it.

mod expression;
mod input;
mod rule;
mod schema;

pub use expression::{Expression, Operator};
pub use input::Input;
pub use rule::{Claim, Group, Property, Relation, Rule, Spot};
pub use schema::{Form, Kind, ROOT, Schema, SlotId};
