//! Handing out an input's values, one argument at a time.

use super::nodes::{Tree, TreeLike, find, tree_from, tree_to};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::VecDeque;
use std::hint::black_box;
use std::time::{Duration, Instant};

pub struct Arguments {
    values: VecDeque<Value>,
    taken: usize,
    /// For a struct with methods: the calls that are still to come, each with its arguments.
    calls: Option<VecDeque<(String, VecDeque<Value>)>>,
    /// Whether an argument was a node of a tree, given by its value.
    has_named_node: bool,
    last_taken: Instant,
    timed: Option<Duration>,
}

impl Arguments {
    pub(super) fn new(values: Vec<Value>) -> Self {
        Self {
            values: values.into(),
            taken: 0,
            calls: None,
            has_named_node: false,
            last_taken: Instant::now(),
            timed: None,
        }
    }

    /// The next argument.
    pub fn take<T: DeserializeOwned>(&mut self) -> Result<T, String> {
        self.taken += 1;
        let place = self.taken;
        let value = self.values.pop_front();
        let value = value.ok_or_else(|| format!("argument {place} is missing"))?;
        let argument = serde_json::from_value(value);
        self.last_taken = Instant::now();
        argument.map_err(|error| format!("argument {place}: {error}"))
    }

    /// A second tree. If it is a lone number, it is the node of `first` that has this value.
    pub fn take_tree_in<N: TreeLike>(&mut self, first: &Tree<N>) -> Result<Tree<N>, String> {
        if !self.values.front().is_some_and(Value::is_number) {
            return tree_from(self.take()?);
        }
        self.has_named_node = true;
        let value = self.take()?;
        let node = find(first, value).ok_or_else(|| format!("the tree has no node {value}"))?;
        Ok(Some(node))
    }

    /// Where nodes are given by their values, so is the result.
    pub fn tree_or_node<N: TreeLike>(&self, tree: Tree<N>) -> Value {
        let values = tree_to(tree);
        match self.has_named_node {
            true => values.first().copied().flatten().into(),
            false => values.into(),
        }
    }

    /// Moves on to the next call of a method, and gives its name in small letters with no `_`.
    pub fn next_call(&mut self) -> Result<Option<String>, String> {
        if self.calls.is_none() {
            let (names, lists): (Vec<String>, Vec<VecDeque<Value>>) = (self.take()?, self.take()?);
            if names.len() != lists.len() {
                let (names, lists) = (names.len(), lists.len());
                return Err(format!(
                    "there are {names} names, but {lists} lists of arguments"
                ));
            }
            self.calls = Some(names.into_iter().zip(lists).collect());
        }
        self.require_end()?;
        let Some((name, values)) = self.calls.as_mut().and_then(VecDeque::pop_front) else {
            return Ok(None);
        };
        (self.values, self.taken) = (values, 0);
        Ok(Some(name.to_lowercase().replace('_', "")))
    }

    /// Does the solution's own work, which is all that a benchmark counts.
    pub fn timed<R>(&mut self, work: impl FnOnce() -> R) -> R {
        let started = Instant::now();
        let result = black_box(work());
        *self.timed.get_or_insert_default() += started.elapsed();
        result
    }

    /// If nothing was marked as the work, it began when the last argument was taken.
    pub(super) fn time(&self) -> Duration {
        self.timed.unwrap_or_else(|| self.last_taken.elapsed())
    }

    pub(super) fn require_end(&self) -> Result<(), String> {
        match self.values.front() {
            Some(value) => Err(format!("one value too many: {:.40}", value.to_string())),
            None => Ok(()),
        }
    }
}
