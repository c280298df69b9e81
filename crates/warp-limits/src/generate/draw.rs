//! Draws numbers and trees at random, in the manner of a shape.

use super::plan::SMALL_SIZE;
use crate::shape::Shape;
use crate::solve::{Range, Role};
use fastrand::Rng;

pub struct Draw {
    pub random: Rng,
    pub shape: Shape,
    size: i128,
    is_largest: bool,
    /// How far small values go.
    reach: i128,
    /// Where the few options of a small input start, so that not only the first ones are tried.
    pub first_option: usize,
}

impl Draw {
    pub fn new(shape: Shape, size: i128, is_largest: bool, mut random: Rng) -> Self {
        let is_shifted = shape == Shape::Small && random.bool();
        Self {
            shape,
            size,
            is_largest,
            reach: [1, 2, 3, 5, 9][random.usize(..5)],
            first_option: if is_shifted { random.usize(..100) } else { 0 },
            random,
        }
    }

    fn uniform(&mut self, range: Range) -> i128 {
        // Drawing a `u64` is much quicker.
        match u64::try_from(range.count()) {
            Ok(count) => range.least + i128::from(self.random.u64(..count)),
            Err(_) => self.random.i128(range.least..=range.most),
        }
    }

    /// Each of the `retries` so far loosens the shape.
    pub fn number(&mut self, range: Range, role: Role, retries: usize) -> i128 {
        let range = match (role, self.shape) {
            (Role::Size, _) => return self.uniform(range),
            (Role::Lone, Shape::Small) => {
                return self.uniform(range.near_zero(self.size.min(SMALL_SIZE) + retries as i128));
            }
            (Role::Lone, _) if !self.is_largest => {
                let small = range.and(Range::new(-self.size, self.size));
                let near = range.near_zero(self.size + retries as i128);
                if small.count() > 1 && retries == 0 {
                    small
                } else {
                    near
                }
            }
            _ => range,
        };
        let Range { least, most } = range;
        match (self.shape, retries) {
            (Shape::Small, _) => self.uniform(range.near_zero(self.reach << retries.min(60))),
            (Shape::Greatest, 0) => most,
            (Shape::Least, 0) => least,
            (Shape::Ends, 0) => {
                let ends = [least, most, least, most, least + 1, most - 1, 0];
                range.nearest(ends[self.random.usize(..ends.len())])
            }
            _ => self.uniform(range),
        }
    }

    /// In ascending order. They are distinct only if the range has room for that.
    pub fn sorted(&mut self, range: Range, count: usize, are_distinct: bool) -> Vec<i128> {
        let gap = i128::from(are_distinct && range.count() >= count as i128);
        let starts = Range::new(range.least, range.most - gap * (count as i128 - 1));
        let mut numbers: Vec<_> = (0..count)
            .map(|_| self.number(starts, Role::Item, 0))
            .collect();
        numbers.sort_unstable();
        for (number, position) in numbers.iter_mut().zip(0..) {
            *number += gap * position;
        }
        numbers
    }

    /// The edges of a tree on the first of these nodes. If all are in it, the rest join any two.
    pub fn edges(&mut self, nodes: Range, count: usize) -> Vec<[i128; 2]> {
        let mut labels: Vec<i128> = (nodes.least..=nodes.most).take(count + 1).collect();
        // The first node keeps its label, so that a path from the usual root is deep.
        self.random.shuffle(&mut labels[1..]);
        let mut edges = Vec::new();
        for node in 1..labels.len() {
            let parent = match self.shape {
                Shape::Path => node - 1,
                Shape::Star => 0,
                _ => self.random.usize(..node),
            };
            edges.push([labels[parent], labels[node]]);
            self.random.shuffle(&mut edges[node - 1]);
        }
        edges.resize_with(count, || [self.uniform(nodes), self.uniform(nodes)]);
        self.random.shuffle(&mut edges);
        edges
    }

    /// The ranks of a binary tree's nodes from left to right, or of the calls to one method.
    pub fn ranks(&mut self, count: usize, is_tree: bool) -> Vec<i128> {
        let leans_left = self.random.bool();
        let rank = |node: usize| match self.shape {
            Shape::Path if leans_left => (count - node) as i128,
            Shape::Path => node as i128,
            Shape::Star => (usize::BITS - node.trailing_zeros()).into(),
            // All calls to one method come before those to the next.
            Shape::Sorted if !is_tree => 0,
            _ => self.random.u32(..).into(),
        };
        let mut ranks: Vec<i128> = (1..=count).map(rank).collect();
        if !is_tree {
            ranks.sort_unstable();
        }
        ranks
    }
}
