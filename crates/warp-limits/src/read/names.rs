//! The words that a line may use, and the part of the input that each stands for.

use crate::model::{Form, Kind, Place, Step};
use crate::pattern::pattern;

/// One word can have several meanings, as `key` in two methods, or `Node` with two trees. A line
/// is read once in each scope, and holds in every scope where all its words have a meaning.
pub type Scope = Option<usize>;

#[derive(Clone)]
pub struct Name {
    pub word: String,
    pub place: Place,
    pub scope: Scope,
    /// It is a column of a list, as `ui` in `edges[i] = [ui, vi]`, so an index picks its row.
    pub is_column: bool,
}

#[derive(Clone)]
pub struct Names {
    /// The record of the whole input.
    pub kind: Kind,
    pub is_program: bool,
    own: Vec<Name>,
    /// Words such as "tree", which count only where the problem has no such name.
    common: Vec<Name>,
}

impl Names {
    pub fn new(kind: Kind, is_program: bool) -> Self {
        let mut names = Self {
            kind: kind.clone(),
            is_program,
            own: Vec::new(),
            common: Vec::new(),
        };
        names.add_record(&kind, &Place::default(), None);
        names.add_common_words();
        names
    }

    fn add_record(&mut self, record: &Kind, outer: &Place, scope: Scope) {
        for (position, field) in record.fields().iter().enumerate() {
            let place = outer.then(Step::Fixed(position));
            match &field.kind {
                Kind::List(form @ (Form::Calls | Form::Rows | Form::Cases), inner) => {
                    let scope = (*form == Form::Calls).then_some(position);
                    self.add_record(inner, &place.then(Step::each(place.depth())), scope);
                }
                Kind::Rank => {}
                _ => self.add(Name {
                    word: field.name.clone(),
                    place,
                    scope,
                    is_column: false,
                }),
            }
        }
    }

    fn add_common_words(&mut self) {
        let is_nodes = |kind: &Kind| matches!(kind.form(), Some(Form::Tree | Form::Linked));
        let is_text = |kind: &Kind| kind.form() == Some(Form::Text);
        let is_list = |kind: &Kind| kind.form() == Some(Form::Plain);
        let is_table =
            |kind: &Kind| is_list(kind) && kind.item().is_some_and(|row| row.item().is_some());
        let only = |places: Vec<Place>| {
            if places.len() == 1 {
                places
            } else {
                Vec::new()
            }
        };
        let arguments = |test: &dyn Fn(&Name, &Kind) -> bool| {
            let found = self
                .own
                .iter()
                .filter(|name| test(name, self.kind_of(&name.place)));
            found.map(|name| name.place.clone()).collect::<Vec<_>>()
        };
        let inside = |test: &dyn Fn(&Kind) -> bool| {
            let found = self
                .own
                .iter()
                .map(|name| self.innermost(&name.place, is_list));
            found
                .filter(|place| test(self.kind_of(place)))
                .collect::<Vec<_>>()
        };
        let edge_word = pattern!(
            "(?i)edge|road|connection|relation|flight|prereq|path|times|dislikes|trust|hierarchy"
        );
        let edges = arguments(&|name, kind| is_table(kind) && edge_word.is_match(&name.word));
        // A program's edges are the rows that start with `u` or `a`.
        let starts = arguments(&|name, kind| {
            self.is_program && kind.is_integer() && ["u", "a"].contains(&&*name.word.to_lowercase())
        });
        let rows = starts
            .iter()
            .filter_map(|start| self.lists_in_case(start).pop());
        let edges = only(edges.into_iter().chain(rows).collect());
        let nodes = inside(&is_nodes);
        let meanings = [
            (
                "tree",
                if nodes.is_empty() {
                    edges.clone()
                } else {
                    nodes.clone()
                },
            ),
            ("node nodes treenode listnode trees list lists", nodes),
            ("graph edges roads connections input", edges),
            ("string strings", inside(&is_text)),
            ("array", only(arguments(&|_, kind| is_list(kind)))),
            ("grid matrix", only(arguments(&|_, kind| is_table(kind)))),
        ];
        for (words, places) in meanings {
            for word in words.split(' ') {
                for (choice, place) in places.iter().enumerate() {
                    let scope = Some(usize::MAX - choice);
                    self.common.push(Name {
                        word: word.to_owned(),
                        place: place.clone(),
                        scope,
                        is_column: false,
                    });
                }
            }
        }
    }

    pub fn add(&mut self, name: Name) {
        self.own.push(name);
    }

    pub fn count(&self) -> usize {
        self.own.len()
    }

    pub fn scopes(&self) -> Vec<Scope> {
        let mut scopes: Vec<Scope> = self
            .own
            .iter()
            .chain(&self.common)
            .map(|name| name.scope)
            .chain([None])
            .collect();
        scopes.sort();
        scopes.dedup();
        scopes
    }

    /// The names with this spelling, or else those that differ only in case and `_`.
    fn meanings(&self, word: &str) -> Vec<&Name> {
        let plain = |word: &str| word.replace('_', "").to_lowercase();
        let is_alike = |name: &&Name| plain(&name.word) == plain(word);
        let mut found: Vec<_> = self.own.iter().filter(|name| name.word == word).collect();
        for names in [&self.own, &self.common] {
            if found.is_empty() {
                found.extend(names.iter().filter(is_alike));
            }
        }
        found
    }

    pub fn has(&self, word: &str) -> bool {
        !self.meanings(word).is_empty()
    }

    pub fn find(&self, word: &str, scope: Scope) -> Option<&Name> {
        let found = self.meanings(word);
        let in_scope = |scope| found.iter().find(|name| name.scope == scope);
        let only = found
            .first()
            .filter(|name| found.len() == 1 && !self.is_in_call(&name.place));
        in_scope(scope).or(in_scope(None)).or(only).copied()
    }

    pub fn kind_of(&self, place: &Place) -> &Kind {
        self.kind.at(&place.steps)
    }

    pub fn form_of(&self, place: &Place) -> Option<Form> {
        self.kind_of(place).form()
    }

    pub fn is_in_call(&self, place: &Place) -> bool {
        self.kind.at(&place.steps[..1]).form() == Some(Form::Calls)
    }

    /// Each item of a list. The items of a tree are its values.
    pub fn items(&self, list: &Place) -> Option<Place> {
        match self.form_of(list)? {
            Form::Json => None,
            Form::Tree => Some(list.each().then(Step::Fixed(0))),
            _ => Some(list.each()),
        }
    }

    /// Goes into lists for as long as `goes_on` says so.
    pub fn innermost(&self, place: &Place, goes_on: impl Fn(&Kind) -> bool) -> Place {
        match self.items(place) {
            Some(items) if goes_on(self.kind_of(place)) => self.innermost(&items, goes_on),
            _ => place.clone(),
        }
    }

    /// Each single number or character in it.
    pub fn leaves(&self, place: &Place) -> Place {
        self.innermost(place, |_| true)
    }

    /// The lists that a place goes over within one test case.
    pub fn lists_in_case(&self, place: &Place) -> Vec<Place> {
        let mut lists = place.lists();
        lists.retain(|list| self.form_of(list) != Some(Form::Cases));
        lists
    }
}
