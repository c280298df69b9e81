//! What is known while the lines are read.
//!
//! The files beside this one each add the methods for one kind of line. Such a method gives `None`
//! if the line is not of its kind, or does not fit its subject.

use crate::model::{Claim, Form, Kind, Rule, Schema, SlotId};
use crate::signature::Signature;

#[derive(Clone)]
pub struct Reader {
    pub schema: Schema,
    pub is_program: bool,
    /// One word can have several meanings, as `key` in two methods.
    pub names: Vec<(String, SlotId)>,
    pub rules: Vec<Rule>,
    /// All constraints, for looking ahead.
    pub constraints: Vec<String>,
    /// The line that is being read, counted from 0.
    pub line: usize,
}

impl Reader {
    pub fn new(signature: &Signature, constraints: Vec<String>) -> Self {
        let schema = Schema::of(signature);
        let mut names = Vec::new();
        for slot in schema.slots() {
            if schema[slot].kind != Kind::List(Form::Calls) {
                names.push((schema[slot].name.clone(), slot));
            }
        }
        Self {
            names,
            schema,
            is_program: *signature == Signature::Program,
            rules: Vec::new(),
            constraints,
            line: 0,
        }
    }

    /// Keeps what `read` adds only if it succeeds, so that no line is half understood.
    pub fn attempt(&mut self, read: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let mut trial = self.clone();
        read(&mut trial)?;
        *self = trial;
        Some(())
    }

    pub fn claim(&mut self, claim: Claim) {
        self.add(claim, false);
    }

    pub fn caution(&mut self, claim: Claim) {
        self.add(claim, true);
    }

    fn add(&mut self, claim: Claim, is_caution: bool) {
        let says_it = |rule: &Rule| rule.claim == claim && (is_caution || !rule.is_caution);
        if !self.rules.iter().any(says_it) {
            let line = self.line;
            self.rules.push(Rule {
                line,
                claim,
                is_caution,
            });
        }
    }

    pub fn kind(&self, slot: SlotId) -> Kind {
        self.schema[slot].kind
    }

    /// The slot of a list's items, or of a tree's values.
    pub fn items(&self, list: SlotId) -> Option<SlotId> {
        let first = self.schema[list].children.first().copied();
        first.filter(|_| self.kind(list).is_list())
    }

    /// Goes into lists of lists, down to the strings, trees, tuples or numbers in them.
    pub fn innermost(&self, slot: SlotId) -> SlotId {
        match self.kind(slot) {
            Kind::List(Form::Plain) => self.innermost(self.schema[slot].children[0]),
            _ => slot,
        }
    }
}
