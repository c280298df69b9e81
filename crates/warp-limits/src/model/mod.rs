//! The data that all other modules share: an input, its structure, and the rules about it.

mod expression;
mod kind;
mod place;
mod rule;
mod value;

pub use expression::{Expression, Operator, Relation};
pub use kind::{Field, Form, Kind, REAL_UNIT};
pub use place::{Indexes, Place, Step};
pub use rule::{Claim, Graph, Property, Rule};
pub use value::Value;
