//! Reads comparisons, and the lines that give a name to a part of the input.

use super::grammar::{Chain, Path, Term, parse_chains, parse_term};
use super::reader::Reader;
use crate::model::{Claim, Expression, Form, Kind, Operator, ROOT, Relation, SlotId};

/// A longer list is no tuple.
const WIDEST_TUPLE: i128 = 9;

impl Reader {
    pub fn chains(&mut self, line: &str) -> Option<()> {
        parse_chains(line)?
            .iter()
            .try_for_each(|chain| self.chain(chain))
    }

    fn chain(&mut self, chain: &Chain) -> Option<()> {
        let mut equals = Vec::new();
        for (position, group) in chain.groups.iter().enumerate() {
            equals.push(&group[..]);
            if !matches!(chain.signs.get(position), Some(&("=" | "=="))) {
                if equals.len() > 1 {
                    self.equal(&equals.concat())?;
                }
                equals.clear();
            }
        }
        for (sides, &sign) in chain.groups.windows(2).zip(&chain.signs) {
            for left in &sides[0] {
                sides[1].iter().try_for_each(|right| match sign {
                    "<" => self.compare(left, Relation::Less, right),
                    "<=" => self.compare(left, Relation::AtMost, right),
                    ">" => self.compare(right, Relation::Less, left),
                    ">=" => self.compare(right, Relation::AtMost, left),
                    "!=" => self.compare(left, Relation::Unequal, right),
                    _ => Some(()),
                })?;
            }
        }
        Some(())
    }

    /// Ties terms that are all equal to the one with the fewest indexes.
    fn equal(&mut self, terms: &[Term]) -> Option<()> {
        let depth = |term: &&Term| term.paths().iter().map(|path| path.indexes.len()).max();
        let anchor = terms.iter().min_by_key(depth)?;
        for term in terms {
            terms.iter().find_map(|known| self.define(term, known));
        }
        for term in terms.iter().filter(|&term| term != anchor) {
            if let (Term::Path(path), &Term::Number(width)) = (term, anchor) {
                self.note_width(path, width);
            }
            self.compare(term, Relation::Equal, anchor)?;
        }
        Some(())
    }

    /// Gives a meaning to the one new word in `term`, as in `2 * n == nums.length`.
    fn define(&mut self, term: &Term, known: &Term) -> Option<()> {
        let [path] = term.paths().try_into().ok()?;
        let is_new = path.is_word() && self.find(&path.word).is_empty() && path.word != "i";
        let is_size = |&slot: &SlotId| {
            let is_length = !self.kind(slot).is_single() && !self.schema.lies_in(slot, Form::Calls);
            is_length || self.schema[slot].scope == ROOT
        };
        let slots = self.meanings(known).pop()?.slots();
        let is_known = !slots.is_empty() && slots.iter().all(is_size);
        (is_new && is_known && !self.is_program).then_some(())?;
        self.add_named(&path.word);
        self.compare(known, Relation::Equal, term)
    }

    fn add_named(&mut self, word: &str) -> SlotId {
        let slot = self.schema.add(ROOT, word, Kind::Named);
        self.names.push((word.to_owned(), slot));
        slot
    }

    /// Reads `grid[i].length == grid[0].length`. The common length is a number of its own.
    pub fn equally_long(&mut self, table: &str) -> Option<()> {
        let rows = parse_term(&format!("{table}[i].length"))?;
        let length = self.meanings(&rows).pop().filter(|_| !self.is_program)?;
        let common = self.add_named(&format!("{table}[0].length"));
        self.claim(Claim::equal(length, common));
        Some(())
    }

    /// After `x.length == 2`, `x` is a tuple if it is a row, or if a line speaks of `x[1]`.
    fn note_width(&mut self, path: &Path, width: i128) {
        for list in self.slots(path) {
            let second = format!("{}[1]", self.schema[list].name);
            let is_indexed = self.constraints.iter().any(|line| line.contains(&second));
            if path.member.is_some() && (is_indexed || width == 2 && !path.indexes.is_empty()) {
                self.make_tuple(list, width);
            }
        }
    }

    fn make_tuple(&mut self, list: SlotId, width: i128) {
        let inner = &self.schema.family(list)[1..];
        let mut mentioned = self.rules.iter().flat_map(|rule| rule.claim.slots());
        let is_free = !self.is_program && !mentioned.any(|slot| inner.contains(&slot));
        let is_plain = self.kind(list) == Kind::List(Form::Plain);
        if is_plain && is_free && (2..=WIDEST_TUPLE).contains(&width) {
            self.schema.make_tuple(list, width as usize);
        }
    }

    /// Reads `edges[i] = [ui, vi]`.
    pub fn columns(&mut self, row: &str, words: &str) -> Option<()> {
        let words: Vec<&str> = words.split(',').map(str::trim).collect();
        for row in self.subjects(row)? {
            self.make_tuple(row, words.len() as i128);
            let columns = self.schema[row].children.clone();
            (self.kind(row) == Kind::Tuple && columns.len() == words.len()).then_some(())?;
            for (&word, column) in words.iter().zip(columns) {
                // An argument keeps its name.
                let is_argument = |slot: SlotId| self.schema[slot].name == word;
                if !self.schema.slots().any(is_argument) {
                    self.names.push((word.to_owned(), column));
                }
            }
            self.claim(Claim::equal(row, words.len() as i128));
        }
        Some(())
    }

    fn compare(&mut self, left: &Term, relation: Relation, right: &Term) -> Option<()> {
        let pairs = self.pairs(left, right);
        let paths = [left.paths(), right.paths()].concat();
        (!pairs.is_empty() && indexes_agree(&paths)).then_some(())?;
        for (left, right) in pairs {
            // A copy has `xi < xi+1` for a comparison of two rows.
            let lefts = left.unknowns();
            let is_circular = right.unknowns().iter().any(|part| lefts.contains(part));
            let claim = without_rounding(left, relation, right);
            self.can_keep(&claim, relation).filter(|()| !is_circular)?;
            self.claim(claim);
        }
        Some(())
    }

    /// The generator keeps a sum within bounds, but does not hit one number. And a sum is worked
    /// out once, and not for each item as in `a[i] < sum(a)`.
    fn can_keep(&self, claim: &Claim, relation: Relation) -> Option<()> {
        let deepest = claim.deepest(&self.schema)?;
        let is_bound = matches!(relation, Relation::Less | Relation::AtMost);
        let is_kept = |part: &Expression| match part {
            Expression::Sum(_, lists) => is_bound && self.schema.sees(lists[0], deepest),
            _ => true,
        };
        claim.unknowns().into_iter().all(is_kept).then_some(())
    }
}

/// Whether one pass over the input can check it. That is not so for `a[i] < b[j]`.
fn indexes_agree(paths: &[&Path]) -> bool {
    let mut letters: Vec<_> = paths.iter().map(|path| path.letters()).collect();
    letters.sort();
    letters.windows(2).all(|pair| pair[1].starts_with(&pair[0]))
}

/// Rounding down would change what `n / 2 <= k` and `k < n / 2` allow.
fn without_rounding(left: Expression, relation: Relation, right: Expression) -> Claim {
    use Expression::{Binary, Number};
    use Operator::{Divide, Multiply};
    let (left, right) = match (left, relation, right) {
        (Binary(Divide, left, by), Relation::AtMost, right) if matches!(*by, Number(1..)) => {
            (*left, Multiply.of(right, *by))
        }
        (left, Relation::Less, Binary(Divide, right, by)) if matches!(*by, Number(1..)) => {
            (Multiply.of(left, *by), *right)
        }
        (left, _, right) => (left, right),
    };
    Claim::Compare(left, relation, right)
}
