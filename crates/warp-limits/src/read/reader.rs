//! What is known while the lines are read.
//!
//! The files beside this one each add the methods for one kind of line. Such a method gives `None`
//! if the line is not of its kind, or does not fit its subject.

use super::names::Names;
use super::subjects::Subjects;
use crate::model::{Claim, Place, Property, Relation, Rule};

#[derive(Clone)]
pub struct Reader {
    pub names: Names,
    pub rules: Vec<Rule>,
    /// The line that is being read, counted from 0.
    pub line: usize,
}

impl Reader {
    /// Keeps what `read` adds only if it succeeds, so that no line is half understood.
    pub fn attempt(&mut self, read: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let mut trial = self.clone();
        read(&mut trial)?;
        *self = trial;
        Some(())
    }

    pub fn subjects(&self, text: &str) -> Option<Vec<Place>> {
        Subjects::of(text).places(&self.names)
    }

    pub fn claim(&mut self, claim: Claim) {
        self.add(claim, false);
    }

    pub fn caution(&mut self, claim: Claim) {
        self.add(claim, true);
    }

    pub fn group(&mut self, list: &Place, columns: &[Place], property: Property) {
        self.claim(group(list, columns, property));
    }

    fn add(&mut self, claim: Claim, is_caution: bool) {
        let mirrored = match &claim {
            Claim::Compare(left, Relation::Equal, right) => {
                Claim::equal(right.clone(), left.clone())
            }
            _ => claim.clone(),
        };
        let says_it = |rule: &Rule| {
            (rule.claim == claim || rule.claim == mirrored) && (is_caution || !rule.is_caution)
        };
        if !self.rules.iter().any(says_it) {
            self.rules.push(Rule {
                line: self.line,
                claim,
                is_caution,
            });
        }
    }
}

pub fn group(list: &Place, columns: &[Place], property: Property) -> Claim {
    Claim::Group {
        list: list.clone(),
        columns: columns.to_vec(),
        property,
    }
}
