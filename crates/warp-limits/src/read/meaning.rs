//! Turns a term into expressions, one for each of its meanings.

use super::grammar::{Path, Term};
use super::reader::Reader;
use crate::model::Expression::{self, Binary, Number, Slot};
use crate::model::{Form, Kind, Operator, SlotId};
use crate::solve::Range;

impl Reader {
    pub fn meanings(&self, term: &Term) -> Vec<Expression> {
        match term {
            Term::Number(number) if *number < Range::HUGE => vec![Number(*number)],
            Term::Path(path) => self.of_path(path),
            Term::Binary(operator, left, right) => self.joined(*operator, left, right),
            Term::Beside(left, right) if self.is_program => {
                self.joined(Operator::Multiply, left, right)
            }
            Term::Sum(term, is_over_cases) => {
                let mut terms = self.meanings(term);
                if let (Term::Path(list), []) = (&**term, &terms[..]) {
                    terms = self.of_path(&list.with_member("val"));
                }
                let sum = |term| self.sum(term, *is_over_cases);
                terms.into_iter().filter_map(sum).collect()
            }
            _ => Vec::new(),
        }
    }

    fn of_path(&self, path: &Path) -> Vec<Expression> {
        let mut slots = self.slots(path);
        if slots.is_empty() && path.is_word() {
            let n = Term::Path(Path {
                word: "n".to_owned(),
                ..path.clone()
            });
            return match path.word.as_str() {
                "true" | "false" => vec![Number((path.word == "true").into())],
                // A copy has `n2` for `n^2`.
                "n2" => self.joined(Operator::Multiply, &n, &n),
                _ => Vec::new(),
            };
        }
        if path.member.as_deref() != Some("length") {
            // A program's page may write `a` for each `a_i`.
            for slot in slots.iter_mut().filter(|_| self.is_program) {
                *slot = self.innermost(*slot);
            }
            slots.retain(|&slot| self.kind(slot).is_integer() || self.kind(slot) == Kind::Bool);
        }
        slots.into_iter().map(Slot).collect()
    }

    fn joined(&self, operator: Operator, left: &Term, right: &Term) -> Vec<Expression> {
        if operator == Operator::Power && *right == Term::Number(2) {
            return self.joined(Operator::Multiply, left, left);
        }
        let pairs = self.pairs(left, right).into_iter();
        let joined = pairs.map(|(left, right)| operator.of(left, right));
        // Only plain numbers can have another power.
        let is_usable = |joined: &Expression| match joined {
            Number(number) => number.unsigned_abs() < Range::HUGE as u128,
            Binary(Operator::Power, ..) => false,
            _ => !joined.unknowns().is_empty(),
        };
        joined.filter(is_usable).collect()
    }

    /// A sum stays within a test case if it can, unless it `is_over_cases`.
    fn sum(&self, term: Expression, is_over_cases: bool) -> Option<Expression> {
        let (schema, slots) = (&self.schema, term.slots());
        let deepest = *slots.iter().max_by_key(|&&slot| schema.depth(slot))?;
        let mut lists: Vec<_> = schema.lists_around(deepest).collect();
        if lists.len() > 1 && !is_over_cases {
            lists.retain(|&list| self.kind(list) != Kind::List(Form::Cases));
        }
        lists.reverse();
        let is_seen = |part: &Expression| matches!(*part, Slot(slot) if schema.sees(deepest, slot));
        let is_plain = term.unknowns().into_iter().all(is_seen);
        (is_plain && !lists.is_empty()).then(|| Expression::Sum(Box::new(term), lists))
    }

    /// The meanings of two terms that go together, such as `left` and `right` of the same method.
    /// Items of two lists go together by their index, if there is no doubt which are meant.
    pub fn pairs(&self, left: &Term, right: &Term) -> Vec<(Expression, Expression)> {
        let (schema, lefts, rights) = (&self.schema, self.meanings(left), self.meanings(right));
        let is_certain = lefts.len() == 1 && rights.len() == 1;
        let has_index =
            |slot| !schema.lies_in(slot, Form::Calls) && !schema.lies_in(slot, Form::Tree);
        let fits = |one: SlotId, other: SlotId| {
            let is_nested = schema.sees(one, other) || schema.sees(other, one);
            is_nested || is_certain && has_index(one) && has_index(other)
        };
        let mut pairs = Vec::new();
        for left in &lefts {
            for right in &rights {
                let fits_right = |one| right.slots().into_iter().all(|other| fits(one, other));
                if left.slots().into_iter().all(fits_right) {
                    pairs.push((left.clone(), right.clone()));
                }
            }
        }
        // With `p[j] < q[j]` for two tuples, each would be paired with each.
        if pairs.len() > lefts.len().max(rights.len()) {
            pairs.clear();
        }
        pairs
    }
}
