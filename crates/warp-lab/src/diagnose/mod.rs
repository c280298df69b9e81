//! Naming a program's mistakes from what it does. Different faults give the same wrong number on
//! any one board, so a name needs a model that gives the program's answers on many.

mod answers;
mod hangs;
mod theory;

pub(crate) use answers::{Fit, best_fit};
pub(crate) use hangs::{explains_hang, suspected_hangs};
pub(crate) use theory::Theory;

/// How many boards a program answers before any model is tried.
pub(crate) const FIRST_BOARDS: usize = 120;
