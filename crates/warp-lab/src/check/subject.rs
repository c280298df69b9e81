//! The program under test, as the check sees it.

use super::{Outcome, Patience};
use crate::{Case, Delivery};

/// From an input's place in a list, and its outcome: whether the inputs after it can be left out.
pub type IsEnough<'a> = &'a (dyn Fn(usize, &Outcome) -> bool + Sync);

/// An input is one or more boards that one process answers.
pub trait Subject {
    fn delivery(&self) -> Delivery;

    /// Runs an input in a fresh process, under the judge's conditions. Only this is ever reported.
    /// `None` if the subject has given up.
    fn run(&self, input: &[Case]) -> Option<Outcome>;

    /// The outcomes of the inputs in order, got as fast as possible, up to the first that is enough.
    fn try_quickly(&self, inputs: &[Vec<Case>], _: Patience, is_enough: IsEnough) -> Vec<Outcome>;

    /// The board that has taken longest so far.
    fn slowest_board(&self) -> Option<Case>;

    /// Whether the memory was still growing when the last fresh process was stopped.
    fn memory_grew(&self) -> bool;

    /// Gives up any shortcut that differs from the judge's conditions. False if none was in use.
    fn stop_shortcuts(&self) -> bool;

    /// Whether a quick run may cost the start of a whole runtime. Budgets are then smaller.
    fn is_costly(&self) -> bool;

    /// Whether it will run nothing more.
    fn has_given_up(&self) -> bool;
}
