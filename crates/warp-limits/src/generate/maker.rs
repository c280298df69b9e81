//! Makes one input, column by column.

use super::draw::Draw;
use super::picker::{Picker, Stuck};
use super::plan::MAX_VALUES;
use crate::check::{breach, key};
use crate::model::Expression::Slot;
use crate::model::{Claim, Form, Group, Input, Kind, Property, ROOT, Relation, SlotId};
use crate::shape::Shape;
use crate::solve::{Bounds, Role, Space};
use std::collections::HashSet;

pub struct Maker<'a> {
    pub input: Input<'a>,
    space: &'a Space,
    planned: Bounds,
    shape: Shape,
    draw: Draw,
    made: Vec<SlotId>,
    /// The numbers that were chosen for whole lists at once, for each slot that has such.
    wishes: Vec<Vec<i128>>,
}

/// Whether a shape such as `Sorted` applies to a slot: it is the first value in each row.
pub fn takes_order(space: &Space, slot: SlotId) -> bool {
    let list = space.schema[slot].scope;
    list != ROOT
        && space.roles[slot] == Role::Item
        && space.schema.leaves(list).first() == Some(&slot)
}

/// Whether a slot is the `l` of `l <= r`.
pub fn starts_range(space: &Space, slot: SlotId) -> bool {
    let is_end = |end: SlotId| {
        space.roles[end] != Role::Size && space.schema[end].scope == space.schema[slot].scope
    };
    space.rules.iter().any(|rule| match rule.claim {
        Claim::Compare(Slot(start), Relation::Less | Relation::AtMost, Slot(end)) => {
            start == slot && is_end(start) && is_end(end)
        }
        _ => false,
    })
}

impl<'a> Maker<'a> {
    pub fn new(space: &'a Space, planned: Bounds, draw: Draw) -> Self {
        let mut input = Input::new(&space.schema);
        input.copied = space.copied.clone();
        Self {
            input,
            space,
            planned,
            shape: draw.shape,
            draw,
            made: Vec::new(),
            wishes: vec![Vec::new(); space.schema.slots().end],
        }
    }

    pub fn make(&mut self) -> Result<(), Stuck> {
        let (space, schema) = (self.space, &self.space.schema);
        let mut slots: Vec<SlotId> = schema.slots().collect();
        // From the outside in: counts, then lengths, then other values.
        slots.sort_by_key(|&slot| (space.roles[slot] != Role::Size, schema[slot].kind.is_list()));
        slots.sort_by_key(|&slot| (space.pool(slot).is_some(), schema.depth(slot)));
        slots.into_iter().try_for_each(|slot| self.fill(slot))?;
        for rule in &space.rules {
            if let Claim::Group(group) = &rule.claim
                && matches!(group.property, Property::Distinct | Property::DistinctEdges)
                && breach(&rule.claim, &self.input).is_some()
            {
                self.remake_repeats(group).map_err(|_| rule.line)?;
            }
        }
        let mut rules = space.rules.iter();
        let broken = rules.find(|rule| breach(&rule.claim, &self.input).is_some());
        broken.map_or(Ok(()), |rule| Err(Some(rule.line)))
    }

    fn picker(&self, slot: SlotId) -> Picker {
        Picker::new(self.space, &self.planned, &self.input, slot, &self.made)
    }

    fn fill(&mut self, slot: SlotId) -> Result<(), Stuck> {
        let schema = &self.space.schema;
        let count = self.input.row_count(schema[slot].scope);
        let mut picker = self.picker(slot);
        self.draw.shape = match self.shape {
            Shape::Widest if starts_range(self.space, slot) => Shape::Least,
            Shape::Widest => Shape::Greatest,
            other => other,
        };
        if self.wishes[slot].is_empty() && count > 0 {
            self.wish(&mut picker)?;
        }
        let mut wishes = std::mem::take(&mut self.wishes[slot]).into_iter();
        self.input.columns[slot] = vec![0; count];
        for row in 0..count {
            picker.pick(&mut self.input, row, wishes.next(), &mut self.draw, 0)?;
        }
        if schema[slot].kind.is_list() {
            let lengths = std::mem::take(&mut self.input.columns[slot]);
            if lengths.iter().any(|&length| length > MAX_VALUES as i128) {
                return Err(None);
            }
            self.input.set(slot, lengths);
        }
        self.made.push(slot);
        Ok(())
    }

    /// Chooses the numbers of whole lists at once, if they are ranks, a graph, sorted or distinct.
    fn wish(&mut self, picker: &mut Picker) -> Result<(), Stuck> {
        let (slot, schema) = (picker.slot, &self.space.schema);
        let list = schema[slot].scope;
        if schema[slot].kind == Kind::Rank {
            let is_tree = schema[list].kind == Kind::List(Form::Tree);
            for &count in &self.input.columns[list] {
                self.wishes[slot].extend(self.draw.ranks(count as usize, is_tree));
            }
            return Ok(());
        }

        let is_graph = |group: &&Group| {
            matches!(group.property, Property::Tree | Property::Connected)
                && group.columns.contains(&slot)
        };
        if let Some(graph) = self.space.groups().find(is_graph) {
            return self.wish_graph(picker, graph);
        }
        let of_slot = self.space.groups().filter(|group| group.columns == [slot]);
        let mut groups: Vec<Group> = of_slot.cloned().collect();
        if takes_order(self.space, slot) {
            groups.extend(match self.draw.shape {
                Shape::Sorted => Some(Group::new(list, &[slot], Property::Ascending)),
                Shape::Reversed => Some(Group::new(list, &[slot], Property::Descending)),
                Shape::Distinct => Some(Group::new(list, &[slot], Property::Distinct)),
                _ => None,
            });
        }
        if groups.is_empty() || !schema[slot].kind.is_single() {
            return Ok(());
        }
        self.wish_order(picker, &groups)
    }

    /// The first of the groups that has an order decides.
    fn wish_order(&mut self, picker: &mut Picker, groups: &[Group]) -> Result<(), Stuck> {
        let properties = groups.iter().map(|group| group.property);
        let (distinct, orders): (Vec<_>, Vec<_>) =
            properties.partition(|&property| property == Property::Distinct);
        for run in self.input.runs(&groups[0]) {
            let choices = picker.choices(&self.input, run.start)?;
            let mut numbers = self.draw.sorted(choices, run.len(), !distinct.is_empty());
            for number in &mut numbers {
                *number = picker.value(*number, choices, &self.draw);
            }
            match orders.first() {
                Some(Property::Ascending) => numbers.sort(),
                Some(_) => numbers.sort_by(|left, right| right.cmp(left)),
                None => self.draw.random.shuffle(&mut numbers),
            }
            self.wishes[picker.slot].extend(numbers);
        }
        Ok(())
    }

    fn wish_graph(&mut self, picker: &mut Picker, graph: &Group) -> Result<(), Stuck> {
        let (from, to) = (graph.columns[0], graph.columns[1]);
        for run in self.input.runs(graph) {
            let ranges = &picker.bounds_at(&self.input, run.start)?.0;
            let nodes = ranges[from].or(ranges[to]);
            for mut edge in self.draw.edges(nodes, run.len()) {
                // The ranges differ so if the limits say `u < v`.
                if ranges[from].most < ranges[to].most {
                    edge.sort_unstable();
                }
                self.wishes[from].push(edge[0]);
                self.wishes[to].push(edge[1]);
            }
        }
        Ok(())
    }

    /// Picks the values of a row again, for as long as an earlier one is the same.
    fn remake_repeats(&mut self, group: &Group) -> Result<(), Stuck> {
        let columns = group.columns.iter();
        let leaves = columns.flat_map(|&column| self.space.schema.leaves(column));
        let mut pickers: Vec<Picker> = leaves.map(|leaf| self.picker(leaf)).collect();
        for run in self.input.runs(group) {
            let mut seen = HashSet::with_capacity(run.len());
            // This is enough to find the last free pair of a full graph.
            let mut budget = 0..100 + 20 * run.len();
            for row in run {
                let mut retries = 0;
                while !seen.insert(key(group, &self.input, row)) {
                    budget.next().ok_or(None)?;
                    retries += 1;
                    for picker in &mut pickers {
                        for row in self.input.rows_in(group.columns[0], row, picker.slot) {
                            picker.pick(&mut self.input, row, None, &mut self.draw, retries)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
