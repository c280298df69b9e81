//! Turns what a sentence says into rules. Each gives `None` if it does not fit its subject.

use super::alphabet::alphabet;
use super::grammar::{Term, parse_term};
use super::meaning::Unit;
use super::reader::{Reader, group};
use super::subjects::{Subjects, split_list};
use crate::model::{
    Claim, Expression, Form, Graph, Kind, Operator, Place, Property, Relation, Step, Value,
};
use crate::pattern::pattern;

impl Reader {
    pub fn subjects(&self, text: &str) -> Option<Vec<Place>> {
        Subjects::of(text).places(&self.names)
    }

    fn one_of(&mut self, place: Place, mut values: Vec<Value>) {
        values.sort();
        values.dedup();
        self.claim(match values[..] {
            [Value::Number(only)] => Claim::Compare(
                Expression::Place(place),
                Relation::Equal,
                Expression::Number(only),
            ),
            _ => Claim::OneOf(place, values),
        });
    }

    /// A constant of the kind that a place has.
    fn constant(&self, text: &str, place: &Place) -> Option<Value> {
        let kind = self.names.kind_of(place);
        let is_text = kind.form() == Some(Form::Text);
        // AtCoder shows a string in another font, and a copy has no quotes for it.
        if is_text
            && self.names.is_program
            && !text.contains([' ', '\'', '"'])
            && (text.len() == 1 || text.contains(char::is_uppercase))
        {
            return Some(Value::text(text));
        }
        let text = pattern!(r"^(\d|'.')'?s$").replace(text, "$1");
        match parse_term(&text)? {
            Term::Text(text) if is_text => Some(Value::text(&text)),
            Term::Char(letter) if is_text && self.names.is_program => {
                Some(Value::text(&letter.to_string()))
            }
            term => match (self.names.each_meaning().next()?.number(&term)?, kind) {
                ((Expression::Number(number), Unit::Whole), Kind::Integer { .. } | Kind::Bool)
                | ((Expression::Number(number), Unit::Char), Kind::Char) => {
                    Some(Value::Number(number))
                }
                _ => None,
            },
        }
    }

    /// "x is 1, 2 or 3", or with `is_of_items`, "x consists of 1, 2 and 3".
    pub fn choices(&mut self, subject: &str, choices: &str, is_of_items: bool) -> Option<()> {
        let choices = split_list(&pattern!(r"^[\[{](.*)[\]}]$").replace(choices, "$1"));
        if let Some(Term::Path(path)) = parse_term(subject)
            && path.member.as_deref() == Some("length")
        {
            let lengths: Option<Vec<i128>> =
                choices.iter().map(|choice| choice.parse().ok()).collect();
            let [first, second] = lengths?[..] else {
                return None;
            };
            let length = Term::Path(path);
            self.compare(&Term::Number(first), Relation::AtMost, &length)
                .filter(|()| first + 1 == second)?;
            return self.compare(&length, Relation::AtMost, &Term::Number(second));
        }
        let is_of_items = is_of_items || !Subjects::of(subject).things.is_empty();
        for place in self.subjects(subject)? {
            let place = self.names.innermost(&place, |kind| {
                (is_of_items || self.names.is_program) && kind.form() != Some(Form::Text)
            });
            let is_word = self.names.form_of(&place) == Some(Form::Text);
            let values = choices
                .iter()
                .map(|choice| self.constant(choice, &place))
                .collect::<Option<Vec<_>>>()?;
            // "s consists of "a" and "b"" speaks of characters.
            if is_word
                && is_of_items
                && (place.depth() == 0 || values.iter().all(|value| value.items().len() == 1))
            {
                return None;
            }
            self.one_of(place, values);
        }
        Some(())
    }

    pub fn characters(&mut self, subject: &str, phrase: &str) -> Option<()> {
        let places = self.subjects(subject)?;
        let allowed = alphabet(phrase)?;
        // A program's input is read word by word.
        if self.names.is_program && allowed.contains(&' ') {
            return None;
        }
        for place in places {
            let leaves = self.names.leaves(&place);
            (*self.names.kind_of(&leaves) == Kind::Char).then_some(())?;
            if self.names.form_of(&place) == Some(Form::Text)
                && pattern!(r"^an? [\w ]*(?:letter|digit)$").is_match(phrase)
            {
                self.claim(Claim::Compare(
                    Expression::Place(place),
                    Relation::Equal,
                    Expression::Number(1),
                ));
            }
            self.claim(Claim::OneOf(
                leaves,
                allowed.iter().copied().map(Value::character).collect(),
            ));
        }
        Some(())
    }

    /// The list and the column that "all x" means: the items of a list, or a value in each row.
    fn column(&self, place: &Place, is_within: bool) -> Option<(Place, Place)> {
        match (
            self.names.items(place),
            self.names.lists_in_case(place).first(),
        ) {
            (Some(items), rows) if is_within || rows.is_none() => Some((place.clone(), items)),
            (_, rows) => Some((rows?.clone(), self.with_own_variables(place, rows?))),
        }
    }

    /// The same place in one spelling, so that equal rules are seen to be equal.
    fn with_own_variables(&self, place: &Place, list: &Place) -> Place {
        let steps = place.steps[list.steps.len()..].iter();
        steps.fold(list.clone(), |place, step| {
            if step.is_each() {
                place.each()
            } else {
                place.then(step.clone())
            }
        })
    }

    /// With `things`, as in "x consists of distinct integers", it speaks of what is in `x`.
    pub fn distinct(&mut self, subject: &str, things: &str) -> Option<()> {
        let subjects = Subjects::of(subject);
        let things = if things.is_empty() {
            &subjects.things
        } else {
            things
        };
        if let Some(tuple) = pattern!(r"[\[(](\w[^()]*,[^()]*\w\]?)[\])]$").captures(subject) {
            return self.distinct_tuples(&self.subjects(&tuple[1])?);
        }
        let places = subjects.places(&self.names)?;
        if places.len() > 1
            && places
                .iter()
                .all(|place| self.names.kind_of(place).is_single() && place.depth() == 0)
        {
            for (position, first) in subjects.words.iter().enumerate() {
                for second in &subjects.words[..position] {
                    self.compare(&parse_term(first)?, Relation::Unequal, &parse_term(second)?)?;
                }
            }
            return Some(());
        }
        // "ai and bi are distinct" has two meanings.
        if subjects.words.len() > 1
            && places
                .iter()
                .any(|place| !self.names.lists_in_case(place).is_empty())
        {
            return None;
        }
        for place in places {
            let is_text = self.names.form_of(&place) == Some(Form::Text);
            let is_within = if is_text {
                pattern!("char|letter|digit").is_match(things)
            } else {
                !things.is_empty()
            };
            let (list, mut column) = self.column(&place, is_within)?;
            if pattern!("integer|number|value").is_match(things)
                || pattern!("grid|mat|board").is_match(subject)
            {
                column = self
                    .names
                    .innermost(&column, |kind| kind.form() == Some(Form::Plain));
            }
            if self.is_edges(&list) && self.names.items(&column).is_some() {
                self.distinct_tuples(&self.ends(&list)?)?;
            } else {
                self.group(&list, &[column], Property::Distinct);
            }
        }
        Some(())
    }

    fn distinct_tuples(&mut self, places: &[Place]) -> Option<()> {
        let list = self.names.lists_in_case(&places[0]).pop()?;
        places
            .iter()
            .all(|place| place.lists().last() == Some(&list))
            .then_some(())?;
        let columns: Vec<_> = places
            .iter()
            .map(|place| self.with_own_variables(place, &list))
            .collect();
        self.group(&list, &columns, Property::Distinct);
        // If edges have no direction, then `[a, b]` repeats `[b, a]`.
        if self.is_edges(&list) && self.ends(&list).is_some_and(|ends| ends == columns) {
            self.caution(group(&list, &columns, Property::Graph(Graph::Simple)));
        }
        Some(())
    }

    fn is_edges(&self, list: &Place) -> bool {
        let ends = ["u", "a"].into_iter().filter(|_| self.names.is_program);
        let mut edges = ends
            .chain(["graph", "edges"])
            .filter_map(|word| self.subjects(word))
            .flatten();
        edges.any(|edges| {
            edges == *list || (self.names.is_program && edges.lists().last() == Some(list))
        })
    }

    /// The first two columns of a list of rows.
    fn ends(&self, list: &Place) -> Option<Vec<Place>> {
        let row = self.names.items(list)?;
        let has_two = self.names.form_of(&row) == Some(Form::Plain)
            || self.names.kind_of(&row).fields().len() > 1;
        let ends = has_two.then(|| vec![row.then(Step::Fixed(0)), row.then(Step::Fixed(1))]);
        ends.filter(|ends| ends.iter().all(|end| self.names.kind_of(end).is_integer()))
    }

    pub fn sorted(&mut self, subject: &str, order: &str, by: &str) -> Option<()> {
        let order = order.to_lowercase();
        let goes_down = (order.contains("decreasing") || order.contains("descending"))
            != order.starts_with("non");
        let property = if goes_down {
            Property::Descending
        } else {
            Property::Ascending
        };
        for place in self.subjects(if by.is_empty() { subject } else { by })? {
            let (list, column) = self.column(&place, true)?;
            (self.names.kind_of(&column).is_single() && column.depth() == list.depth() + 1)
                .then_some(())?;
            let distinct = group(&list, std::slice::from_ref(&column), Property::Distinct);
            self.group(&list, &[column], property);
            if order.starts_with("strictly") {
                self.claim(distinct);
            } else if order == "increasing" || order == "decreasing" {
                self.caution(distinct);
            }
        }
        Some(())
    }

    /// Some pages allow equal values in a search tree, and most do not.
    pub fn search_tree(&mut self, subject: &str) -> Option<()> {
        for tree in self.subjects(subject)? {
            let tree = self
                .names
                .innermost(&tree, |kind| kind.form() == Some(Form::Plain));
            self.names
                .form_of(&tree)
                .filter(|&form| form == Form::Tree)?;
            let values = [self.names.items(&tree)?];
            self.group(&tree, &values, Property::Ascending);
            self.caution(group(&tree, &values, Property::Distinct));
        }
        Some(())
    }

    pub fn permutation(&mut self, subject: &str, least: &str, most: &str) -> Option<()> {
        let meaning = self.names.each_meaning().next()?;
        let (least, most, _) = meaning.pair(&parse_term(least)?, &parse_term(most)?)?;
        for place in self.subjects(subject)? {
            let (list, column) = self.column(&place, true)?;
            self.names.kind_of(&column).is_integer().then_some(())?;
            let (item, count) = (
                Expression::Place(column.clone()),
                Operator::Subtract.of(most.clone(), least.clone()).plus(1),
            );
            self.claim(Claim::Compare(
                least.clone(),
                Relation::AtMost,
                item.clone(),
            ));
            self.claim(Claim::Compare(item, Relation::AtMost, most.clone()));
            self.claim(Claim::Compare(
                Expression::Place(list.clone()),
                Relation::Equal,
                count,
            ));
            self.group(&list, &[column], Property::Distinct);
        }
        Some(())
    }

    /// The lists of edges that a subject means, each with its two ends.
    fn graphs(&self, subject: &str) -> Option<Vec<(Place, Vec<Place>)>> {
        let places = self.subjects(subject.trim_matches(['(', ')']))?;
        if let [first, second] = &places[..]
            && [first, second]
                .iter()
                .all(|end| self.names.kind_of(end).is_integer())
        {
            let list = self
                .names
                .lists_in_case(first)
                .pop()
                .filter(|list| second.lists().last() == Some(list))?;
            return Some(vec![(
                list.clone(),
                [first, second]
                    .map(|end| self.with_own_variables(end, &list))
                    .into(),
            )]);
        }
        places
            .into_iter()
            .map(|list| Some((list.clone(), self.ends(&list)?)))
            .collect()
    }

    /// `traits` has words such as "tree", "connected" and "loops".
    pub fn graph(&mut self, subject: &str, traits: &str) -> Option<()> {
        let traits = traits.to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| traits.contains(word));
        if has(&["tree"]) && self.attempt(|reader| reader.parents(subject)).is_some() {
            return Some(());
        }
        for (list, ends) in self.graphs(subject)? {
            let has_direction = has(&["dag", "directed"]) && !has(&["undirected"]);
            if has(&["acyclic", "cycle"]) && !has_direction {
                return None;
            }
            let kinds = [
                (Graph::Tree, has(&["tree"])),
                (Graph::Connected, has(&["connected"])),
                (Graph::Acyclic, has(&["acyclic", "dag"])),
            ];
            for (graph, _) in kinds.into_iter().filter(|&(_, is_said)| is_said) {
                self.group(&list, &ends, Property::Graph(graph));
            }
            if has(&["simple", "loop", "self"]) {
                self.claim(Claim::Compare(
                    Expression::Place(ends[0].clone()),
                    Relation::Unequal,
                    Expression::Place(ends[1].clone()),
                ));
            }
            if has(&["simple", "repeat", "duplicate", "multi", "parallel"]) {
                self.group(&list, &ends, Property::Distinct);
                self.caution(group(&list, &ends, Property::Graph(Graph::Simple)));
            }
        }
        Some(())
    }

    fn parents(&mut self, subject: &str) -> Option<()> {
        for list in self.subjects(subject).filter(|_| !self.names.is_program)? {
            self.names
                .form_of(&list)
                .filter(|&form| form == Form::Plain)?;
            self.names
                .kind_of(&list.each())
                .is_integer()
                .then_some(())?;
            self.group(&list, &[list.each()], Property::Parents);
        }
        Some(())
    }

    /// A property of each string, or of each list of digits.
    pub fn of_each_string(&mut self, subject: &str, property: Property) -> Option<()> {
        for place in self.subjects(subject)? {
            let list = self.names.innermost(&place, |kind| {
                kind.item().is_some_and(|item| item.item().is_some())
            });
            let items = self.names.items(&list)?;
            let property = match (property, self.names.kind_of(&items)) {
                (_, Kind::Char) => property,
                (Property::NoLeadingZero { .. }, Kind::Integer { .. }) => {
                    Property::NoLeadingZero { zero: 0 }
                }
                _ => return None,
            };
            self.group(&list, &[items], property);
        }
        Some(())
    }

    /// "There is exactly one 'S' in grid."
    pub fn count(&mut self, subject: &str, bound: &str, number: &str, values: &str) -> Option<()> {
        let number = ["zero", "one", "two"]
            .iter()
            .position(|&word| word == number)
            .or(number.parse().ok())?;
        let least = if bound.ends_with("most") { 0 } else { number };
        let most = if bound.ends_with("least") {
            usize::MAX
        } else {
            number
        };
        for list in self.subjects(subject)? {
            let leaves = Some(self.names.leaves(&list)).filter(|leaves| *leaves != list)?;
            for value in split_list(values) {
                let value = self.constant(&value, &leaves)?.measure()?;
                self.group(
                    &list,
                    std::slice::from_ref(&leaves),
                    Property::Count { value, least, most },
                );
            }
        }
        Some(())
    }

    /// "target is in nums."
    pub fn among(&mut self, subject: &str, pool: &str, is_in: bool) -> Option<()> {
        let [list] = &self.subjects(pool)?[..] else {
            return None;
        };
        let pool = self.names.items(list).filter(|_| list.depth() == 0)?;
        for mut item in self.subjects(subject)? {
            if !Subjects::of(subject).things.is_empty() {
                item = self.names.items(&item)?;
            }
            let is_alike = self.names.kind_of(&item) == self.names.kind_of(&pool);
            (is_alike && item.steps[0] != pool.steps[0] && (is_in || item.depth() == 0))
                .then_some(())?;
            self.claim(Claim::Among {
                item,
                pool: pool.clone(),
                is_in,
            });
        }
        Some(())
    }

    /// "At most 100 calls will be made to push and pop."
    pub fn calls(&mut self, bound: &str, number: &str, methods: &str) -> Option<()> {
        let fields = self.names.kind.fields();
        let all: Vec<usize> = (0..fields.len())
            .filter(|&field| fields[field].kind.form() == Some(Form::Calls))
            .collect();
        let filler = pattern!(
            "^(?:will|be|are|made|in|total|to|for|of|and|or|the|each|all|both|methods?|functions?|altogether|overall|combined|considering)$"
        );
        let mut named = Vec::new();
        for word in methods
            .split([' ', ',', '(', ')', ':'])
            .filter(|word| !word.is_empty())
        {
            match all
                .iter()
                .find(|&&field| fields[field].name.eq_ignore_ascii_case(word))
            {
                Some(&field) => named.push(field),
                None => filler.is_match(word).then_some(())?,
            }
        }
        let lengths = (if named.is_empty() { all } else { named })
            .into_iter()
            .map(|field| Expression::Place(Place::new(vec![Step::Fixed(field)])));
        let calls = lengths.reduce(|sum, length| Operator::Add.of(sum, length))?;
        let number = parse_term(match number {
            "one" | "once" => "1",
            _ => number,
        })?;
        let (number, _) = self.names.each_meaning().next()?.number(&number)?;
        self.claim(match bound.to_lowercase().as_str() {
            "at least" => Claim::Compare(number, Relation::AtMost, calls),
            "exactly" => Claim::Compare(calls, Relation::Equal, number),
            _ => Claim::Compare(calls, Relation::AtMost, number),
        });
        Some(())
    }
}
