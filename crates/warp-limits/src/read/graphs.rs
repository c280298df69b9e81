//! Sentences on graphs and trees.

use super::reader::{Reader, group};
use crate::model::{Claim, Expression, Form, Graph, Place, Property, Relation, Step};

impl Reader {
    pub fn is_edges(&self, list: &Place) -> bool {
        let is_named = |word| {
            self.subjects(word)
                .is_some_and(|lists| lists.contains(list))
        };
        is_named("graph") || is_named("edges")
    }

    /// The first two columns of a list of rows.
    pub fn ends(&self, list: &Place) -> Option<Vec<Place>> {
        let row = self.names.items(list)?;
        let has_two = self.names.form_of(&row) == Some(Form::Plain)
            || self.names.kind_of(&row).fields().len() > 1;
        let ends = has_two.then(|| vec![row.then(Step::Fixed(0)), row.then(Step::Fixed(1))]);
        ends.filter(|ends| ends.iter().all(|end| self.names.kind_of(end).is_integer()))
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
}
