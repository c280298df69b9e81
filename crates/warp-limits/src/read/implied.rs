//! Adds the rules on how long a list can be, which follow from its being distinct or a graph.

use super::reader::Reader;
use crate::model::Expression::{self, Number, Room, Slot};
use crate::model::{Claim, Group, Kind, Operator, Property, Relation, SlotId};

impl Reader {
    pub fn add_implied_rules(&mut self) {
        for (position, rule) in self.rules.clone().into_iter().enumerate() {
            self.line = rule.line;
            if let Claim::Group(mut group) = rule.claim {
                group.nodes = self.node_count(&group);
                self.limit_length(&group);
                self.rules[position].claim = Claim::Group(group);
            }
        }
    }

    fn limit_length(&mut self, group: &Group) -> Option<()> {
        let lists = self.schema.lists_around(group.columns[0]);
        let lists = lists.take_while(|&list| list != self.schema[group.list].scope);
        let count = Expression::product(lists.map(Slot));
        let mut columns = group.columns.clone();
        if self.kind(columns[0]) == Kind::Tuple {
            columns = self.schema[columns[0]].children.clone();
        }
        let is_single = |&column: &SlotId| self.kind(column).is_single();
        columns.iter().all(is_single).then_some(())?;
        let most = match (group.property, group.nodes.clone()) {
            (Property::Distinct, _) => Expression::product(columns.into_iter().map(Room)),
            (Property::DistinctEdges, Some(nodes)) => {
                let twice = Operator::Multiply.of(nodes.clone(), nodes.plus(-1));
                Operator::Divide.of(twice, Number(2))
            }
            (Property::Tree, Some(nodes)) => {
                self.claim(Claim::equal(count, nodes.plus(-1)));
                return Some(());
            }
            (Property::Connected, Some(nodes)) => {
                self.claim(Claim::at_most(nodes.plus(-1), count));
                return Some(());
            }
            (Property::Tree, None) => Room(columns[1]).plus(-1),
            _ => return None,
        };
        self.caution(Claim::at_most(count, most));
        Some(())
    }

    /// From lines such as `0 <= u, v < n`.
    fn node_count(&self, edges: &Group) -> Option<Expression> {
        let is_end = |side: &Expression| matches!(side, Slot(slot) if edges.columns.contains(slot));
        let (mut least, mut most) = (None, None);
        for rule in &self.rules {
            let Claim::Compare(left, relation @ (Relation::Less | Relation::AtMost), right) =
                &rule.claim
            else {
                continue;
            };
            let gap = i128::from(*relation == Relation::Less);
            let count = right.slots().into_iter().next();
            if let (Number(number), true) = (left, is_end(right)) {
                least = least.or(Some(number + gap));
            } else if is_end(left) && count.is_some_and(|count| self.schema.sees(edges.list, count))
            {
                most = most.or(Some(right.clone().plus(-gap)));
            }
        }
        Some(most?.plus(1 - least?))
    }
}
