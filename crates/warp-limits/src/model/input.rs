//! An input in memory: one column of numbers for each slot.
//!
//! For `grid = [[7,8],[9]]`, `grid` has the column `2`, `grid[i]` has `2 1`, and `grid[i][j]` has
//! `7 8 9`. A *row* is a position in a column.

use super::expression::Expression;
use super::rule::Group;
use super::schema::{ROOT, Schema, SlotId};
use std::ops::Range;

#[derive(Clone)]
pub struct Input<'a> {
    pub schema: &'a Schema,
    /// A column is empty while its values are not known.
    pub columns: Vec<Vec<i128>>,
    /// For a list, the sums of its first lengths. So they say where the rows of each list start.
    starts: Vec<Vec<usize>>,
    /// A copied value is a position in these.
    pub copied: Vec<String>,
}

impl<'a> Input<'a> {
    pub fn new(schema: &'a Schema) -> Self {
        let mut input = Self {
            schema,
            columns: vec![Vec::new(); schema.slots().end],
            starts: vec![vec![0]; schema.slots().end],
            copied: Vec::new(),
        };
        input.push(ROOT, 1);
        input
    }

    pub fn push(&mut self, slot: SlotId, number: i128) {
        self.columns[slot].push(number);
        if self.schema[slot].kind.is_list() {
            let end = self.row_count(slot) + number as usize;
            self.starts[slot].push(end);
        }
    }

    pub fn set(&mut self, slot: SlotId, column: Vec<i128>) {
        self.columns[slot].clear();
        self.starts[slot].truncate(1);
        for number in column {
            self.push(slot, number);
        }
    }

    /// The sum of the lengths of a list.
    pub fn row_count(&self, list: SlotId) -> usize {
        self.starts[list][self.starts[list].len() - 1]
    }

    pub fn value_count(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    /// The rows of the items of one list.
    pub fn items(&self, list: SlotId, row: usize) -> Range<usize> {
        self.starts[list][row]..self.starts[list][row + 1]
    }

    /// The row of the list that has this item.
    pub fn owner(&self, list: SlotId, item: usize) -> usize {
        self.starts[list].partition_point(|&start| start <= item) - 1
    }

    /// The rows of `inner` that lie in one row of `outer`.
    pub fn rows_in(&self, outer: SlotId, row: usize, inner: SlotId) -> Range<usize> {
        let list = self.schema[inner].scope;
        if list == self.schema[outer].scope {
            return row..row + 1;
        }
        let lists = self.rows_in(outer, row, list);
        self.starts[list][lists.start]..self.starts[list][lists.end]
    }

    /// The rows of a group's columns, in each of its lists that has any.
    pub fn runs(&self, group: &Group) -> Vec<Range<usize>> {
        let lists = 0..self.columns[group.list].len();
        let run = |row| self.rows_in(group.list, row, group.columns[0]);
        lists.map(run).filter(|run| !run.is_empty()).collect()
    }

    /// The row of `other` that goes with a row of `slot`. In two lists side by side, as in
    /// `a[i] < b[i]`, that is the row with the same index.
    pub fn row_of(&self, other: SlotId, slot: SlotId, row: usize) -> Option<usize> {
        let (other_list, list) = (self.schema[other].scope, self.schema[slot].scope);
        if other_list == ROOT {
            return Some(0);
        } else if other_list == list {
            return Some(row);
        }
        let owner = self.owner(list, row);
        if self.schema.depth(other) < self.schema.depth(slot) {
            return self.row_of(other, list, owner);
        }
        let mut others = self.items(other_list, self.row_of(other_list, list, owner)?);
        others.nth(row - self.starts[list][owner])
    }

    /// The value of `other` that goes with a row of `slot`.
    pub fn value_of(&self, other: SlotId, slot: SlotId, row: usize) -> Option<i128> {
        let row = self.row_of(other, slot, row)?;
        self.columns[other].get(row).copied()
    }

    /// The value of an expression at a row of `slot`, if all of its parts are there.
    pub fn evaluate(&self, expression: &Expression, slot: SlotId, row: usize) -> Option<i128> {
        expression.evaluate(&|part| match part {
            Expression::Slot(other) => self.value_of(*other, slot, row),
            Expression::Sum(term, lists) => {
                let item = self.schema[*lists.last()?].children[0];
                let mut rows = self.rows_in(lists[0], self.row_of(lists[0], slot, row)?, item);
                rows.try_fold(0_i128, |sum, row| {
                    Some(sum.saturating_add(self.evaluate(term, item, row)?))
                })
            }
            _ => None,
        })
    }
}
