//! Adds the rules that follow from others, above all on how long a list can be.

use super::reader::Reader;
use crate::model::{
    Claim, Expression, Form, Graph, Kind, Operator, Place, Property, Relation, Step,
};

impl Reader {
    pub fn add_implied_rules(&mut self) {
        for rule in self.rules.clone() {
            self.line = rule.line;
            match &rule.claim {
                Claim::Group {
                    list,
                    columns,
                    property: Property::Graph(graph),
                } => self.graph_size(list, columns, *graph),
                Claim::Group {
                    list,
                    columns,
                    property: Property::Distinct,
                } => self.room_for_distinct(list, columns),
                Claim::Group {
                    list,
                    columns,
                    property: Property::Parents,
                } => {
                    let parent = Expression::Place(columns[0].clone());
                    self.caution(Claim::at_most(-1, parent.clone()));
                    self.caution(Claim::less(parent, list));
                }
                Claim::Compare(
                    item @ Expression::Place(place),
                    Relation::Less | Relation::AtMost,
                    most,
                ) if *most == Expression::Index(0) || *most == Expression::Index(0).plus(1) => {
                    // An index goes no further than its list.
                    let list = Expression::Place(place.lists().remove(0));
                    self.caution(Claim::at_most(item.clone(), list));
                }
                Claim::Among {
                    pool, is_in: true, ..
                } => {
                    let list = Expression::Place(pool.lists().remove(0));
                    self.caution(Claim::at_most(1, list));
                }
                Claim::OneOf(place, _)
                    if self.names.is_program && *self.names.kind_of(place) == Kind::Char =>
                {
                    // An empty string would be no word of the input.
                    let string = Place::new(place.steps[..place.steps.len() - 1].to_vec());
                    self.caution(Claim::at_most(1, &string));
                }
                _ => {}
            }
        }
    }

    fn room_for_distinct(&mut self, list: &Place, columns: &[Place]) {
        let row = self.names.kind_of(&columns[0]);
        let columns = match row.item() {
            None => columns.to_vec(),
            Some(item)
                if item.is_single()
                    && row.form() == Some(Form::Plain)
                    && self.is_pair(&columns[0]) =>
            {
                [0, 1]
                    .map(|position| columns[0].then(Step::Fixed(position)))
                    .into()
            }
            Some(_) => return,
        };
        let product = |factors: Vec<Expression>| {
            factors
                .into_iter()
                .reduce(|left, right| Operator::Multiply.of(left, right))
        };
        let lists = columns[0].lists().into_iter().skip(list.depth());
        let count = product(lists.map(Expression::Place).collect());
        if let Some((count, room)) =
            count.zip(product(columns.into_iter().map(Expression::Room).collect()))
        {
            self.caution(Claim::at_most(count, room));
        }
    }

    fn is_pair(&self, row: &Place) -> bool {
        self.rules.iter().any(|rule| {
            matches!(&rule.claim, Claim::Compare(Expression::Place(place), Relation::Equal, Expression::Number(2)) if covers(place, row))
        })
    }

    fn graph_size(&mut self, list: &Place, ends: &[Place], graph: Graph) {
        let (edges, known_nodes) = (Expression::Place(list.clone()), self.node_count(list, ends));
        let nodes = known_nodes
            .clone()
            .unwrap_or_else(|| Expression::Room(ends[1].clone()).plus(1));
        let fewest = nodes.clone().plus(-1);
        match (graph, known_nodes) {
            (Graph::Tree, Some(_)) => {
                return self.claim(Claim::equal(edges, fewest));
            }
            (Graph::Tree, None) => {
                return self.caution(Claim::less(edges, Expression::Room(ends[1].clone())));
            }
            (Graph::Connected, Some(nodes)) => {
                self.claim(Claim::at_most(fewest.clone(), edges.clone()));
                self.claim(Claim::Spans {
                    list: list.clone(),
                    columns: ends.to_vec(),
                    nodes,
                });
            }
            _ => {}
        }
        // The generator makes only simple graphs.
        let pairs =
            Operator::Divide.of(Operator::Multiply.of(nodes, fewest), Expression::Number(2));
        self.caution(Claim::at_most(edges, pairs));
    }

    /// From lines such as `0 <= u, v < n`.
    fn node_count(&self, list: &Place, ends: &[Place]) -> Option<Expression> {
        let is_end = |side: &Expression| matches!(side, Expression::Place(place) if ends.iter().any(|end| covers(place, end)));
        let is_count = |side: &Expression| {
            side.deepest()
                .is_some_and(|place| place.depth() <= list.depth())
        };
        let comparisons = self.rules.iter().filter_map(|rule| match &rule.claim {
            Claim::Compare(left, Relation::Less, right) => Some((left, 1, right)),
            Claim::Compare(left, Relation::AtMost, right) => Some((left, 0, right)),
            _ => None,
        });
        let least = comparisons
            .clone()
            .find_map(|(left, gap, right)| match left {
                Expression::Number(least) if is_end(right) => Some(least + gap),
                _ => None,
            })?;
        let (_, gap, most) = comparisons
            .into_iter()
            .find(|(left, _, right)| is_end(left) && is_count(right))?;
        Some(most.clone().plus(1 - gap - least))
    }
}

/// Whether all that `place` stands for is also in `wider`.
fn covers(wider: &Place, place: &Place) -> bool {
    let mut steps = wider.steps.iter().zip(&place.steps);
    wider.steps.len() == place.steps.len()
        && steps.all(|(wide, step)| wide.is_each() || wide == step)
}
