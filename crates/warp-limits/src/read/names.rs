//! Turns the names in a term into slots, and the term into expressions.

use super::grammar::{Path, Term};
use super::reader::Reader;
use crate::model::{Expression, Form, Kind, Operator, SlotId};
use crate::pattern::pattern;
use crate::solve::Range;

impl Reader {
    /// The slots that a word stands for. A name that is spelled just so comes first.
    pub fn find(&self, word: &str) -> Vec<SlotId> {
        let plain = |word: &str| word.replace('_', "").to_lowercase();
        let distance = |(name, slot): &(String, SlotId)| {
            // A copy flattens subscripts, so `u`, `u_i` and `ui` are one name.
            let lacks_i = plain(name) == plain(word) + "i" || plain(name) + "i" == plain(word);
            let is_column = lacks_i && self.schema.depth(*slot) > 0 && !name.is_empty();
            [name == word, plain(name) == plain(word), is_column]
                .iter()
                .position(|&is_alike| is_alike)
        };
        let Some(least) = self.names.iter().filter_map(distance).min() else {
            return self.common_word(&word.to_lowercase());
        };
        let nearest = self
            .names
            .iter()
            .filter(|name| distance(name) == Some(least));
        nearest.map(|&(_, slot)| slot).collect()
    }

    /// Words such as "tree", which count where the problem has no such name.
    fn common_word(&self, word: &str) -> Vec<SlotId> {
        let lists = |forms: &[Form]| {
            let has_form = |&slot: &SlotId| matches!(self.kind(slot), Kind::List(form) if forms.contains(&form));
            self.schema.slots().filter(has_form).collect::<Vec<_>>()
        };
        let only = |slots: Vec<SlotId>| if slots.len() == 1 { slots } else { Vec::new() };
        let nodes = lists(&[Form::Tree, Form::Linked]);
        match word {
            "node" | "nodes" | "list" | "lists" | "trees" => nodes,
            "tree" if !nodes.is_empty() => nodes,
            "graph" | "edges" => only(
                self.schema
                    .slots()
                    .filter(|&slot| self.is_edges(slot))
                    .collect(),
            ),
            "strings" => lists(&[Form::Text]),
            "array" => only(lists(&[Form::Plain])),
            _ => Vec::new(),
        }
    }

    /// A program's edges are the rows that start with `u` or `a`.
    pub fn is_edges(&self, list: SlotId) -> bool {
        let words =
            pattern!("(?i)^\\w*(?:edge|road|connection|relation|flight|prereq|path|times$)\\w*$");
        self.ends(list)
            .is_some_and(|[from, _]| match self.kind(list) {
                Kind::List(Form::Rows) => {
                    ["u", "a"].contains(&&*self.schema[from].name.to_lowercase())
                }
                _ => words.is_match(&self.schema[list].name),
            })
    }

    /// The first two numbers in each row of a list.
    pub fn ends(&self, list: SlotId) -> Option<[SlotId; 2]> {
        let row = match self.kind(list) {
            Kind::List(Form::Rows) => list,
            _ => self
                .items(list)
                .filter(|&row| self.kind(row) == Kind::Tuple)?,
        };
        let ends = *self.schema[row].children.first_chunk()?;
        ends.iter()
            .all(|&end| self.kind(end).is_integer())
            .then_some(ends)
    }

    /// The slots that a path stands for, without its `.length`.
    pub fn slots(&self, path: &Path) -> Vec<SlotId> {
        let mut found = self.find(&path.word);
        // Pages often slip between `nums[i]` and `num[i]`.
        if found.is_empty() && !path.indexes.is_empty() {
            let other = path.word.strip_suffix('s');
            found = self.find(&other.map_or(format!("{}s", path.word), str::to_owned));
        }
        let mut slots = Vec::new();
        for slot in found {
            // For a value in each row, as in `u_i`, the first index picks the row.
            let inner_lists = self.schema.family(slot).len() - 1;
            let is_extra = self.is_program && path.indexes.len() > inner_lists;
            let picks_row = !self.schema.is_once_a_case(slot) && (path.has_subscripts || is_extra);
            let mut inner = vec![slot];
            for (position, index) in path.indexes.iter().enumerate() {
                if position > 0 || !picks_row {
                    inner = inner
                        .iter()
                        .flat_map(|&list| self.indexed(list, index))
                        .collect();
                } else if !self.is_index_letter(index) {
                    inner.clear();
                }
            }
            slots.extend(inner);
        }
        match path.member.as_deref() {
            // `g[i][i]` is only some of the values in its slot.
            _ if path.letters().windows(2).any(|pair| pair[0] == pair[1]) => Vec::new(),
            None => slots,
            Some("length") => slots
                .into_iter()
                .filter(|&slot| !self.kind(slot).is_single())
                .collect(),
            Some("val") => slots
                .iter()
                .flat_map(|&slot| self.schema.leaves(slot))
                .collect(),
            Some(_) => Vec::new(),
        }
    }

    fn is_index_letter(&self, index: &Term) -> bool {
        let letters = ["i", "j", "k", "r", "c", "row", "col"];
        let is_free = |word| self.names.iter().all(|(name, _)| name != word);
        index
            .word()
            .is_some_and(|word| letters.contains(&word) && is_free(word))
    }

    fn indexed(&self, list: SlotId, index: &Term) -> Vec<SlotId> {
        let children = self.schema[list].children.iter().copied();
        match (self.kind(list), index) {
            (Kind::Tuple, Term::Number(position)) => {
                children.skip(*position as usize).take(1).collect()
            }
            (Kind::Tuple | Kind::List(Form::Plain | Form::Text), _)
                if self.is_index_letter(index) =>
            {
                children.collect()
            }
            _ => Vec::new(),
        }
    }

    /// Each meaning of a term that is a number.
    pub fn numbers(&self, term: &Term) -> Vec<Expression> {
        match term {
            Term::Number(number) if *number < Range::HUGE => vec![Expression::Number(*number)],
            Term::Path(path) => self.path_numbers(path),
            Term::Binary(operator, left, right) => {
                let pairs = self
                    .pairs(self.numbers(left), self.numbers(right))
                    .into_iter();
                pairs
                    .filter_map(|(left, right)| join(*operator, left, right))
                    .collect()
            }
            Term::Beside(left, right) if self.is_program => self.numbers(&Term::Binary(
                Operator::Multiply,
                left.clone(),
                right.clone(),
            )),
            Term::Sum(term, is_over_cases) => {
                let mut terms = self.numbers(term);
                if let (Term::Path(path), true) = (&**term, terms.is_empty()) {
                    terms = self.path_numbers(&path.with_member("val"));
                }
                terms
                    .into_iter()
                    .filter_map(|term| self.sum(term, *is_over_cases))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn path_numbers(&self, path: &Path) -> Vec<Expression> {
        let mut slots = self.slots(path);
        if slots.is_empty() && path.is_word() {
            return match path.word.as_str() {
                "true" | "false" => vec![Expression::Number((path.word == "true").into())],
                // A copy has `n2` for `n^2`.
                "n2" => self
                    .find("n")
                    .into_iter()
                    .map(Expression::Slot)
                    .filter_map(squared)
                    .collect(),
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
        slots.into_iter().map(Expression::Slot).collect()
    }

    /// Each meaning of a term that is a character.
    pub fn characters(&self, term: &Term) -> Vec<Expression> {
        match term {
            Term::Char(character) => vec![Expression::Number(*character as i128)],
            Term::Path(path) => {
                let slots = self.slots(path).into_iter();
                slots
                    .filter(|&slot| self.kind(slot) == Kind::Char)
                    .map(Expression::Slot)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// A sum stays within a test case if it can, unless it `is_over_cases`.
    fn sum(&self, term: Expression, is_over_cases: bool) -> Option<Expression> {
        let slots = term.slots();
        let deepest = *slots.iter().max_by_key(|&&slot| self.schema.depth(slot))?;
        let mut lists: Vec<_> = self.schema.lists_around(deepest).collect();
        if lists.len() > 1 && !is_over_cases {
            lists.retain(|&list| self.kind(list) != Kind::List(Form::Cases));
        }
        lists.reverse();
        let is_plain = term
            .unknowns()
            .iter()
            .all(|part| matches!(part, Expression::Slot(_)));
        let is_seen = slots.iter().all(|&slot| self.schema.sees(deepest, slot));
        (is_plain && is_seen && !lists.is_empty()).then(|| Expression::Sum(Box::new(term), lists))
    }

    /// The meanings of two terms that go together, such as `left` and `right` of the same method.
    /// Items of two lists go together by their index, if there is no doubt which are meant.
    pub fn pairs(
        &self,
        lefts: Vec<Expression>,
        rights: Vec<Expression>,
    ) -> Vec<(Expression, Expression)> {
        let schema = &self.schema;
        let is_indexed = |slot: SlotId| {
            let mut lists = schema.lists_around(slot).map(|list| self.kind(list));
            !lists.any(|kind| matches!(kind, Kind::List(Form::Calls | Form::Tree)))
        };
        let is_certain = lefts.len() == 1 || rights.len() == 1;
        let mut pairs = Vec::new();
        for left in &lefts {
            for right in &rights {
                let fits = |one: SlotId, other: SlotId| {
                    let is_nested = schema.sees(one, other) || schema.sees(other, one);
                    is_nested || is_certain && is_indexed(one) && is_indexed(other)
                };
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

fn squared(base: Expression) -> Option<Expression> {
    join(Operator::Multiply, base.clone(), base)
}

/// Only plain numbers can have a power other than 2.
fn join(operator: Operator, left: Expression, right: Expression) -> Option<Expression> {
    if operator == Operator::Power && right == Expression::Number(2) {
        return squared(left);
    }
    match operator.of(left, right) {
        Expression::Number(number) if number.unsigned_abs() >= Range::HUGE as u128 => None,
        Expression::Binary(Operator::Power, ..) => None,
        joined @ Expression::Binary(..) if joined.unknowns().is_empty() => None,
        joined => Some(joined),
    }
}
