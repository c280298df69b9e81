//! Reads comparisons, and the lines that give a name to a part of the input.

use super::grammar::{Chain, Term, parse_term, parse_terms};
use super::meaning::Meaning;
use super::names::Name;
use super::reader::{Reader, group};
use crate::model::{
    Claim, Expression, Field, Form, Kind, Operator, Place, Property, Relation, Step, Value,
};

impl Reader {
    pub fn chain(&mut self, chain: &Chain) -> Option<()> {
        let mut start = 0;
        for (position, &sign) in chain.signs.iter().enumerate() {
            if !matches!(sign, "=" | "==") {
                self.equal(&chain.groups[start..=position].concat(), position > start)?;
                start = position + 1;
            }
        }
        self.equal(&chain.groups[start..].concat(), start < chain.signs.len())?;
        for (pair, &sign) in chain.groups.windows(2).zip(&chain.signs) {
            for (left, right) in pair[0]
                .iter()
                .flat_map(|left| pair[1].iter().map(move |right| (left, right)))
            {
                match sign {
                    "<" => self.compare(left, Relation::Less, right)?,
                    "<=" => self.compare(left, Relation::AtMost, right)?,
                    ">" => self.compare(right, Relation::Less, left)?,
                    ">=" => self.compare(right, Relation::AtMost, left)?,
                    "!=" => self.compare(left, Relation::Unequal, right)?,
                    _ => {}
                }
            }
        }
        Some(())
    }

    /// Ties terms that are all equal to the one with the fewest indexes.
    fn equal(&mut self, terms: &[Term], are_equal: bool) -> Option<()> {
        if !are_equal {
            return Some(());
        }
        for term in terms {
            terms.iter().find_map(|known| self.define(term, known));
        }
        let indexes = |term: &&Term| {
            term.paths()
                .iter()
                .map(|path| path.indexes.len() + 1)
                .sum::<usize>()
        };
        let anchor = terms.iter().min_by_key(indexes)?;
        let mut others = terms.iter().filter(|&term| !std::ptr::eq(term, anchor));
        others.try_for_each(|term| self.compare(term, Relation::Equal, anchor))
    }

    /// Gives a meaning to the one new word in `term`, as in `2 * n == nums.length`.
    fn define(&mut self, term: &Term, known: &Term) -> Option<()> {
        let is_new = |word: &str| {
            !self.names.is_program
                && !self.names.is_known(word)
                && !["i", "j", "true", "false"].contains(&word)
        };
        let [path] = term.paths()[..] else {
            return None;
        };
        if !path.is_word() || !is_new(&path.word) {
            return None;
        }
        let (mut formula, _) = self
            .names
            .each_meaning()
            .find_map(|meaning| meaning.number(known))?;
        let word = path.word.clone();
        if let (Some(_), Expression::Place(place)) = (term.word(), &formula)
            && self.names.kind_of(place).is_single()
        {
            matches!(place.steps[..], [.., Step::Each { .. }, Step::Fixed(_)]).then_some(())?;
            self.names.add(Name {
                word,
                place: place.clone(),
                scope: None,
                is_column: true,
            });
            return Some(());
        }
        if formula.places().is_empty()
            || formula
                .places()
                .iter()
                .any(|place| self.names.is_in_call(place))
        {
            return None;
        }
        if !formula
            .parts()
            .iter()
            .any(|part| matches!(part, Expression::Sum { .. }))
        {
            let steps = formula
                .places_mut()
                .into_iter()
                .flat_map(|place| &mut place.steps);
            steps
                .filter(|step| step.is_each())
                .for_each(|step| *step = Step::Fixed(0));
        }
        let formula = Some(solve_for_word(term, formula)?);
        let Kind::Record(fields) = &mut self.names.kind else {
            return None;
        };
        let place = Place::new(vec![Step::Fixed(fields.len())]);
        fields.push(Field {
            formula,
            ..Field::new(&word, Kind::ANY_INTEGER)
        });
        self.names.add(Name {
            word,
            place,
            scope: None,
            is_column: false,
        });
        Some(())
    }

    /// Reads `edges[i] = [ui, vi]`.
    pub fn columns(&mut self, row: &str, words: &str) -> Option<()> {
        let (Term::Path(row), words) = (parse_term(row)?, parse_terms(words)?) else {
            return None;
        };
        let rows = self.names.places(&row);
        for row in &rows {
            self.names
                .form_of(row)
                .filter(|&form| form == Form::Plain)?;
            let Step::Fixed(argument) = row.steps[0] else {
                return None;
            };
            for (position, word) in words.iter().enumerate() {
                let word = match word {
                    Term::Path(path) if path.has_subscripts => format!("{}i", path.word),
                    _ => word.word()?.to_owned(),
                };
                // An argument keeps its name.
                if self
                    .names
                    .find(&word, None)
                    .is_none_or(|name| name.is_column)
                {
                    let place = row.then(Step::Fixed(position));
                    self.names.add(Name {
                        word,
                        place,
                        scope: Some(argument),
                        is_column: true,
                    });
                }
            }
            let count = Expression::Number(words.len() as i128);
            self.claim(Claim::equal(row, count));
        }
        (!rows.is_empty()).then_some(())
    }

    pub fn compare(&mut self, left: &Term, relation: Relation, right: &Term) -> Option<()> {
        let counts_from_one = [left, right]
            .iter()
            .flat_map(|term| term.paths())
            .any(|path| path.has_subscripts);
        let meanings = self.names.each_meaning().map(|meaning| Meaning {
            counts_from_one,
            ..meaning
        });
        let claims: Vec<_> = meanings
            .filter_map(|meaning| meaning.claims(left, relation, right))
            .collect();
        claims.first()?;
        claims
            .into_iter()
            .flatten()
            .for_each(|claim| self.claim(claim));
        Some(())
    }
}

/// What the word in `term` must be, so that `term` is `result`.
fn solve_for_word(term: &Term, result: Expression) -> Option<Expression> {
    let Term::Binary(operator, left, right) = term else {
        return term.word().map(|_| result);
    };
    let (rest, undo, number) = match (operator, &**left, &**right) {
        (Operator::Add, rest, Term::Number(number)) => (rest, Operator::Subtract, number),
        (Operator::Subtract, rest, Term::Number(number)) => (rest, Operator::Add, number),
        (Operator::Multiply, rest, Term::Number(number))
        | (Operator::Multiply, Term::Number(number), rest) => (rest, Operator::Divide, number),
        _ => return None,
    };
    solve_for_word(rest, undo.of(result, Expression::Number(*number)))
}

impl Meaning<'_> {
    fn claims(&self, left: &Term, relation: Relation, right: &Term) -> Option<Vec<Claim>> {
        let Some((left, right, _)) = self.pair(left, right) else {
            return self.compare_lists(left, relation, right);
        };
        if let (Expression::Place(first), Expression::Place(second)) = (&left, &right)
            && let Some(claims) = self.compare_rows(first, relation, second)
        {
            return Some(claims);
        }
        // Rounding down would change what `n / 2 <= k` and `k < n / 2` allow.
        let claim = match (left, relation, right) {
            (Expression::Binary(Operator::Divide, left, by), Relation::AtMost, right)
                if matches!(*by, Expression::Number(1..)) =>
            {
                Claim::Compare(*left, relation, Operator::Multiply.of(right, *by))
            }
            (left, Relation::Less, Expression::Binary(Operator::Divide, right, by))
                if matches!(*by, Expression::Number(1..)) =>
            {
                Claim::Compare(Operator::Multiply.of(left, *by), relation, *right)
            }
            (left, _, right) if left == right && relation == Relation::Equal => {
                return Some(Vec::new());
            }
            (left, _, right) => Claim::Compare(left, relation, right),
        };
        is_linear(&claim).then(|| vec![claim])
    }

    fn compare_lists(&self, left: &Term, relation: Relation, right: &Term) -> Option<Vec<Claim>> {
        let list = |term: &Term| match term {
            Term::Path(path) if path.member.is_none() => self
                .place(path)
                .filter(|place| self.names.items(place).is_some()),
            _ => None,
        };
        // Equal trees may have other ranks, so they cannot be compared.
        let first = list(left).filter(|list| self.names.form_of(list) != Some(Form::Tree))?;
        if let (Relation::Equal, Term::Text(text), Some(Form::Text)) =
            (relation, right, self.names.form_of(&first))
        {
            return Some(vec![Claim::OneOf(first, vec![Value::text(text)])]);
        }
        let second = list(right).filter(|_| relation == Relation::Unequal)?;
        let differ = (second.variables() & !first.variables() == 0)
            .then(|| vec![Claim::Differ(first.clone(), second.clone())]);
        self.compare_rows(&first, relation, &second).or(differ)
    }

    /// Reads `a[i] != a[j]`, `a[i] < a[i + 1]` and `a[i].length == a[j].length`.
    fn compare_rows(
        &self,
        first: &Place,
        relation: Relation,
        second: &Place,
    ) -> Option<Vec<Claim>> {
        let differing: Vec<usize> = (0..first.steps.len())
            .filter(|&at| first.steps.get(at) != second.steps.get(at))
            .collect();
        let ([at], true) = (&differing[..], first.steps.len() == second.steps.len()) else {
            return None;
        };
        let (
            Step::Each { variable, offset },
            Step::Each {
                variable: other,
                offset: other_offset,
            },
        ) = (&first.steps[*at], &second.steps[*at])
        else {
            return None;
        };
        let list = Place::new(first.steps[..*at].to_vec());
        let column = first.steps[at + 1..]
            .iter()
            .fold(list.each(), |place, step| place.then(step.clone()));
        let has = |property| group(&list, std::slice::from_ref(&column), property);
        let order = if offset < other_offset {
            Property::Ascending
        } else {
            Property::Descending
        };
        let is_next = variable == other
            && (offset - other_offset).abs() == 1
            && self.names.kind_of(first).is_single();
        match relation {
            _ if column.depth() > list.depth() + 1 => None,
            Relation::Less if is_next => Some(vec![has(order), has(Property::Distinct)]),
            Relation::AtMost if is_next => Some(vec![has(order)]),
            Relation::Unequal if variable != other => Some(vec![has(Property::Distinct)]),
            Relation::Equal if variable != other => {
                let mut top = first.clone();
                top.steps[*at] = Step::Fixed(0);
                Some(vec![Claim::Compare(
                    Expression::Place(first.clone()),
                    relation,
                    Expression::Place(top),
                )])
            }
            _ => None,
        }
    }
}

/// Whether one pass over the input can check it. That is not so for `a[i] < b[j]`, or for
/// `a[i] < sum(a)`.
fn is_linear(claim: &Claim) -> bool {
    let variables = claim.deepest().map_or(0, Place::variables);
    claim.parts().iter().all(|part| match part {
        Expression::Place(place) => place.variables() & !variables == 0,
        Expression::Index(variable) => variables & 1 << variable != 0,
        Expression::Sum { lists, .. } => lists[0].variables() == variables,
        _ => true,
    })
}
