//! Fills a list, so that its items together are sorted, distinct or a graph.

use super::links::Group;
use super::maker::{Maker, Stuck};
use crate::model::{Expression, Form, Kind, Place, Property, Value};
use crate::shape::Shape;
use crate::solve::{Range, Role};
use std::collections::HashSet;

impl Maker<'_> {
    /// The list at `path` already has its length.
    pub fn items(&mut self, slot: usize) -> Result<(), Stuck> {
        let (space, groups) = (self.space, &self.links[slot].groups);
        let count = self.input.at(&self.path).items().len();
        self.queue_ranks(slot, count);
        self.queue_shape(slot, count);
        groups
            .iter()
            .for_each(|group| self.queue_group(group, groups, count));
        // Strings and tuples have no queue. One that was there before is made again.
        let is_compound = |group: &&Group| {
            group.property == Property::Distinct
                && (group.columns.len() > 1
                    || !space.slots[group.columns[0].slots[0]].kind.is_single())
        };
        let is_graph = groups
            .iter()
            .any(|group| matches!(group.property, Property::Graph(_)));
        let mut seen: Vec<_> = groups
            .iter()
            .filter(is_compound)
            .filter(|_| !is_graph)
            .map(|group| (group, HashSet::new()))
            .collect();
        let may_retry = !seen.is_empty();
        for position in 0..count {
            let mut make = |maker: &mut Self| {
                *maker.input.at_mut(&maker.path) = Value::Unset;
                maker.make(space.slots[slot].child(position))?;
                seen.iter_mut()
                    .try_for_each(|(group, seen)| maker.note_as_seen(group, seen))
            };
            self.inside(position, |maker| maker.retry(&mut make, may_retry))?;
        }
        groups.iter().for_each(|group| self.touch_up(group, groups));
        self.links[slot]
            .sums
            .iter()
            .for_each(|link| self.fit_sum(link));
        Ok(())
    }

    fn note_as_seen(&self, group: &Group, seen: &mut HashSet<u64>) -> Result<(), Stuck> {
        let Some(row) = group.columns[0].bind(&self.path, &self.input) else {
            return Ok(());
        };
        let tuple = |indexes| {
            Value::fingerprint(
                group
                    .columns
                    .iter()
                    .filter_map(|column| column.get(&self.input, &indexes)),
            )
        };
        let mut tuples = group.columns[0]
            .bindings(&self.input, &row)
            .into_iter()
            .map(tuple);
        if tuples.all(|tuple| seen.insert(tuple)) {
            Ok(())
        } else {
            Err(Some(group.line))
        }
    }

    fn set_queue(&mut self, slot: usize, mut numbers: Vec<i128>) {
        numbers.reverse();
        self.queues[slot] = numbers;
    }

    fn queue_ranks(&mut self, slot: usize, count: usize) {
        let list = &self.space.slots[slot];
        let ranks = match list.kind.form() {
            Some(Form::Tree) => self.draw.tree_ranks(count),
            // All calls to one method come before those to the next.
            Some(Form::Calls) if self.draw.shape == Shape::Sorted => vec![0; count],
            Some(Form::Calls) => {
                let mut ranks: Vec<i128> = (0..count)
                    .map(|_| self.draw.random.u32(..).into())
                    .collect();
                ranks.sort_unstable();
                ranks
            }
            _ => return,
        };
        let rank = self.space.slots[list.child(0)]
            .children()
            .last()
            .expect("the record ends with its rank");
        self.set_queue(rank, ranks);
    }

    /// Gives the shape to the items of a list, or to their first column, if no rule orders them.
    fn queue_shape(&mut self, slot: usize, count: usize) {
        let property = match self.draw.shape {
            Shape::Sorted => Property::Ascending,
            Shape::Reversed => Property::Descending,
            Shape::Distinct => Property::Distinct,
            _ => return,
        };
        let slots = &self.space.slots;
        let Some(item) = slots[slot].other.filter(|_| slots[slot].fixed.is_empty()) else {
            return;
        };
        let column = slots[item]
            .fixed
            .iter()
            .find(|(position, _)| *position == 0)
            .map_or(item, |&(_, column)| column);
        let is_value = slots[column].kind.is_single()
            && slots[column].kind != Kind::Rank
            && self.space.roles[column] == Role::Item;
        if is_value && self.links[column].queue.is_none() {
            self.queue_column(column, count, &[property]);
        }
    }

    fn queue_group(&mut self, group: &Group, all: &[Group], count: usize) {
        let alike = || {
            all.iter().filter(|other| {
                other
                    .columns
                    .iter()
                    .map(|column| &column.slots)
                    .eq(group.columns.iter().map(|column| &column.slots))
            })
        };
        let properties: Vec<Property> = alike().map(|other| other.property).collect();
        if alike()
            .next()
            .is_some_and(|first| !std::ptr::eq(first, group))
        {
            return;
        }
        let slot = |column: &Place| *column.slots.last().expect("a place has a slot");
        let graphs: Vec<_> = properties
            .iter()
            .filter_map(|property| {
                if let Property::Graph(graph) = property {
                    Some(*graph)
                } else {
                    None
                }
            })
            .collect();
        match group.columns {
            [from, to] if !graphs.is_empty() => {
                let (from, to) = (slot(from), slot(to));
                let (froms, tos) = (self.usual_range(from), self.usual_range(to));
                let edges = self
                    .draw
                    .edges(&graphs, froms.or(tos), count, froms.most < tos.most);
                self.set_queue(from, edges.iter().map(|edge| edge[0]).collect());
                self.set_queue(to, edges.iter().map(|edge| edge[1]).collect());
            }
            [column] if properties.contains(&Property::Parents) => {
                let mut parts = self.links[slot(column)]
                    .comparisons
                    .iter()
                    .flat_map(|link| link.rule.claim.parts());
                let parents = self.draw.parents(
                    count,
                    parts.any(|part| matches!(part, Expression::Index(_))),
                );
                self.set_queue(slot(column), parents);
            }
            [column] if self.space.slots[slot(column)].kind.is_single() => {
                let inner = column.lists().into_iter().skip(group.list.depth() + 1);
                let longest = |list: Place| self.longest(&list, column);
                let count = inner.map(longest).fold(count, usize::saturating_mul);
                self.queue_column(slot(column), count, &properties);
            }
            _ => {}
        }
    }

    /// The planned length of one of the lists that `column` lies in.
    fn longest(&self, list: &Place, column: &Place) -> usize {
        let outer = std::iter::successors(column.slots.last().copied(), |&slot| {
            self.space.slots[slot].parent
        });
        let slot = outer.into_iter().nth(column.steps.len() - list.steps.len());
        slot.map_or(0, |slot| {
            self.bounds.ranges[slot].nearest(self.aims[slot]) as usize
        })
    }

    fn usual_range(&self, slot: usize) -> Range {
        let range = self.bounds.ranges[slot];
        Some(range.and(self.space.usual[slot]))
            .filter(|usual| !usual.is_empty())
            .unwrap_or(range)
    }

    fn queue_column(&mut self, slot: usize, count: usize, properties: &[Property]) {
        let has = |property| properties.contains(&property);
        let is_distinct = has(Property::Distinct);
        if !is_distinct && !has(Property::Ascending) && !has(Property::Descending) {
            return;
        }
        // A comparison may turn a number down, and then the next one takes its place.
        let count = count
            + if self.links[slot]
                .comparisons
                .iter()
                .any(|link| link.rule.claim.is_unequal())
            {
                2
            } else {
                0
            };
        let mut numbers = match &self.options[slot] {
            Some(options) if options.is_empty() => Vec::new(),
            Some(options) => {
                let positions =
                    self.draw
                        .sorted(Range::new(0, options.len() as i128 - 1), count, is_distinct);
                positions
                    .into_iter()
                    .filter_map(|position| options[position as usize].measure())
                    .collect()
            }
            None => self.draw.sorted(self.usual_range(slot), count, is_distinct),
        };
        if has(Property::Descending)
            || (!has(Property::Ascending) && self.draw.shape == Shape::Reversed)
        {
            numbers.reverse();
        } else if !has(Property::Ascending) && self.draw.shape != Shape::Sorted {
            self.draw.random.shuffle(&mut numbers);
        }
        self.set_queue(slot, numbers);
    }
}
