//! Turns terms into expressions about the input.

use super::grammar::{BESIDE, Path, Term, parse_term};
use super::names::{Name, Names, Scope};
use crate::model::{Expression, Form, Kind, Operator, Place, REAL_UNIT, Step};
use crate::solve::Range;

/// What the number of an expression stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Whole,
    Real,
    Char,
}

pub struct Meaning<'a> {
    pub names: &'a Names,
    pub scope: Scope,
    /// Whether `i` on its own counts from 1, as it does beside `A_i`.
    pub counts_from_one: bool,
}

impl Names {
    /// One meaning for each scope.
    pub fn each_meaning(&self) -> impl Iterator<Item = Meaning<'_>> {
        self.scopes().into_iter().map(|scope| Meaning {
            names: self,
            scope,
            counts_from_one: false,
        })
    }

    /// All places that a path stands for.
    pub fn places(&self, path: &Path) -> Vec<Place> {
        let mut places = Vec::new();
        for place in self
            .each_meaning()
            .filter_map(|meaning| meaning.place(path))
        {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    pub fn is_known(&self, word: &str) -> bool {
        let path = Path {
            word: word.to_owned(),
            indexes: Vec::new(),
            has_subscripts: false,
            member: None,
        };
        !self.places(&path).is_empty()
    }
}

impl Meaning<'_> {
    /// The name in a path, with its indexes. A copy flattens subscripts: `uj` is `u` in row `j`.
    fn name(&self, path: &Path) -> Option<(&Name, Vec<Term>)> {
        let find = |word: &str| self.names.find(word, self.scope);
        let column = |word: &str| {
            find(&format!("{word}i"))
                .or(find(word))
                .filter(|name| name.is_column || self.names.is_program)
        };
        let (word, indexes) = (&path.word, path.indexes.clone());
        if path.has_subscripts
            && let Some(last) = indexes[0].word()
            && let Some(name) = find(&format!("{word}_{last}")).filter(|name| !name.is_column)
        {
            return Some((name, indexes[1..].to_vec()));
        }
        if self.names.has(word) {
            return Some((find(word)?, indexes));
        }
        // Pages often slip between `nums[i]` and `num[i]`.
        let slip = || find(&format!("{word}s")).or_else(|| find(word.strip_suffix('s')?));
        if let Some(name) =
            column(word).or_else(|| slip().filter(|_| !indexes.is_empty() && word.len() > 2))
        {
            return Some((name, indexes));
        }
        let stem = word.strip_suffix(['i', 'j'])?;
        Some((
            column(stem)?,
            [vec![parse_term(&word[stem.len()..])?], indexes].concat(),
        ))
    }

    /// It leaves out a `.length`.
    pub fn place(&self, path: &Path) -> Option<Place> {
        let (name, indexes) = self.name(path)?;
        let (mut place, mut indexes) = (name.place.clone(), &indexes[..]);
        let mut first_variable = place.depth();
        let own_lists = self.names.leaves(&place).depth() - place.depth();
        let is_subscript = path.has_subscripts || indexes.len() > path.indexes.len();
        let picks_row = if name.is_column {
            is_subscript
        } else {
            self.names.is_program && (is_subscript || indexes.len() > own_lists)
        };
        let counts_from_one = is_subscript && self.names.is_program;
        if picks_row && let Some(rows) = self.names.lists_in_case(&place).pop() {
            first_variable -= 1;
            place.steps[rows.steps.len()] =
                self.step(&indexes[0], first_variable, counts_from_one)?;
            indexes = &indexes[1..];
        }
        for index in indexes {
            self.names
                .form_of(&place)
                .filter(|form| !matches!(form, Form::Tree | Form::Json))?;
            place = place.then(self.step(index, first_variable, counts_from_one)?);
        }
        match path.member.as_deref() {
            None => Some(place),
            Some("length" | "size" | "len") => self.names.items(&place).map(|_| place),
            Some("val" | "value") => Some(self.names.leaves(&place)),
            Some(_) => None,
        }
    }

    /// 0 for `i`, 1 for `j`, and so on.
    fn index_letter(&self, term: &Term) -> Option<usize> {
        let word = term.word().filter(|word| !self.names.has(word))?;
        [&["i", "r", "row"][..], &["j", "c", "col"], &["k"]]
            .iter()
            .position(|words| words.contains(&word))
    }

    fn step(&self, index: &Term, first_variable: usize, counts_from_one: bool) -> Option<Step> {
        let (letter, offset) = match index {
            Term::Binary(Operator::Add, letter, offset) if **offset == Term::Number(1) => {
                (&**letter, 1)
            }
            Term::Binary(Operator::Subtract, letter, offset) if **offset == Term::Number(1) => {
                (&**letter, -1)
            }
            _ => (index, 0),
        };
        if let Some(letter) = self.index_letter(letter) {
            return Some(Step::Each {
                variable: first_variable + letter,
                offset,
            });
        }
        let (index, Unit::Whole) = self.number(index)? else {
            return None;
        };
        let is_one_number = index
            .places()
            .iter()
            .all(|place| self.names.lists_in_case(place).is_empty());
        match if counts_from_one {
            index.plus(-1)
        } else {
            index
        } {
            Expression::Number(position) => position.try_into().ok().map(Step::Fixed),
            index
                if index
                    .parts()
                    .iter()
                    .any(|part| matches!(part, Expression::Index(_) | Expression::Sum { .. })) =>
            {
                None
            }
            index => is_one_number.then_some(Step::Computed(index)),
        }
    }

    pub fn number(&self, term: &Term) -> Option<(Expression, Unit)> {
        let (expression, unit) = match term {
            Term::Number(number) => (Expression::Number(*number), Unit::Whole),
            Term::Decimal(parts) => (Expression::Number(*parts), Unit::Real),
            Term::Char(character) => (Expression::Number(*character as i128), Unit::Char),
            Term::Text(text) => self.number(&Term::Char(text.parse().ok()?))?,
            Term::Path(path) => self.path_number(path).or_else(|| self.other_word(term))?,
            Term::Binary(operator, left, right) => self.binary(*operator, left, right)?,
            Term::Bars(inner) => self
                .length(inner)
                .or_else(|| self.call("abs", &[(**inner).clone()]))?,
            Term::Call(function, arguments) => self.call(function, arguments)?,
        };
        let is_too_large = match &expression {
            Expression::Number(number) => number.unsigned_abs() >= Range::HUGE as u128,
            Expression::Binary(..) => term.paths().is_empty(),
            _ => false,
        };
        (!is_too_large).then_some((expression, unit))
    }

    fn path_number(&self, path: &Path) -> Option<(Expression, Unit)> {
        let mut place = self.place(path)?;
        if matches!(path.member.as_deref(), Some("length" | "size" | "len")) {
            return Some((Expression::Place(place), Unit::Whole));
        }
        if self.names.is_program {
            place = self
                .names
                .innermost(&place, |kind| kind.form() == Some(Form::Plain));
        }
        let unit = match self.names.kind_of(&place) {
            Kind::Integer { .. } | Kind::Bool => Unit::Whole,
            Kind::Real => Unit::Real,
            Kind::Char => Unit::Char,
            _ => return None,
        };
        Some((Expression::Place(place), unit))
    }

    /// `i`, a truth value, or `n2` as a copy has `n^2`.
    fn other_word(&self, term: &Term) -> Option<(Expression, Unit)> {
        match term.word().filter(|word| !self.names.has(word))? {
            "true" => self.number(&Term::Number(1)),
            "false" => self.number(&Term::Number(0)),
            word @ ("n2" | "m2") => self.number(&parse_term(&format!("{0} * {0}", &word[..1]))?),
            "i" => {
                let has_cases = self
                    .names
                    .kind
                    .fields()
                    .iter()
                    .any(|field| field.kind.form() == Some(Form::Cases));
                let index = Expression::Index(has_cases.into());
                Some((
                    if self.counts_from_one {
                        index.plus(1)
                    } else {
                        index
                    },
                    Unit::Whole,
                ))
            }
            _ => None,
        }
    }

    /// Two numbers in the same unit.
    pub fn pair(&self, left: &Term, right: &Term) -> Option<(Expression, Expression, Unit)> {
        let real = |whole| Operator::Multiply.of(whole, Expression::Number(REAL_UNIT));
        match (self.number(left)?, self.number(right)?) {
            ((left, Unit::Whole), (right, Unit::Real)) => Some((real(left), right, Unit::Real)),
            ((left, Unit::Real), (right, Unit::Whole)) => Some((left, real(right), Unit::Real)),
            ((left, unit), (right, other)) => (unit == other).then_some((left, right, unit)),
        }
    }

    fn binary(&self, operator: Operator, left: &Term, right: &Term) -> Option<(Expression, Unit)> {
        let (left, right, unit) = self.pair(left, right)?;
        let keeps_unit = matches!(
            operator,
            Operator::Add | Operator::Subtract | Operator::Min | Operator::Max
        );
        (unit == Unit::Whole || (unit == Unit::Real && keeps_unit))
            .then(|| (operator.of(left, right), unit))
    }

    fn length(&self, term: &Term) -> Option<(Expression, Unit)> {
        let Term::Path(path) = term else { return None };
        let place = self.place(path)?;
        self.names
            .items(&place)
            .map(|_| (Expression::Place(place), Unit::Whole))
    }

    fn call(&self, function: &str, arguments: &[Term]) -> Option<(Expression, Unit)> {
        match (function.to_lowercase().as_str(), arguments) {
            ("min", [left, right]) => self.binary(Operator::Min, left, right),
            ("max", [left, right]) => self.binary(Operator::Max, left, right),
            ("min" | "max", [first, rest @ ..]) if rest.len() > 1 => self.call(
                function,
                &[
                    first.clone(),
                    Term::Call(function.to_owned(), rest.to_vec()),
                ],
            ),
            ("floor", [inner]) => self.number(inner).filter(|(_, unit)| *unit == Unit::Whole),
            ("abs", [inner]) => self
                .number(inner)
                .map(|(inner, unit)| (Expression::Absolute(Box::new(inner)), unit)),
            ("len", [inner]) => self.length(inner),
            ("sum" | "total", [term]) => self.sum(term, function == "total"),
            (BESIDE, [left, right]) if self.names.is_program => {
                self.binary(Operator::Multiply, left, right)
            }
            (_, [right]) if self.names.is_program => {
                self.binary(Operator::Multiply, &parse_term(function)?, right)
            }
            _ => None,
        }
    }

    /// A sum stays within a test case if it can, unless it `is_over_cases`.
    fn sum(&self, term: &Term, is_over_cases: bool) -> Option<(Expression, Unit)> {
        let of_list = || match term {
            Term::Path(path) => self.path_number(&Path {
                member: Some("val".to_owned()),
                ..path.clone()
            }),
            _ => None,
        };
        let (term, unit) = self
            .number(term)
            .or_else(of_list)
            .filter(|(_, unit)| *unit != Unit::Char)?;
        let deepest = term.deepest()?;
        let mut lists = self.names.lists_in_case(deepest);
        if is_over_cases || lists.is_empty() {
            lists = deepest.lists();
        }
        let is_plain = term
            .parts()
            .iter()
            .all(|part| !matches!(part, Expression::Sum { .. } | Expression::Index(_)));
        let is_covered = term
            .places()
            .iter()
            .all(|place| place.variables() & !deepest.variables() == 0);
        (is_plain && is_covered && !lists.is_empty()).then(|| {
            (
                Expression::Sum {
                    term: Box::new(term),
                    lists,
                },
                unit,
            )
        })
    }
}
