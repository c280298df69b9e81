//! Makes graphs and the shapes of trees.

use super::draw::Draw;
use crate::model::Graph;
use crate::shape::Shape;
use crate::solve::Range;
use std::collections::HashSet;

impl Draw {
    /// An earlier node for `node` to hang from.
    fn parent(&mut self, node: i128) -> i128 {
        match self.shape {
            Shape::Path => node - 1,
            Shape::Star => 0,
            _ => self.uniform(Range::new(0, node - 1)),
        }
    }

    /// Node 0 is the root. Unless `is_in_order`, a parent may come after its child.
    pub fn parents(&mut self, count: usize, is_in_order: bool) -> Vec<i128> {
        let mut labels: Vec<usize> = (0..count).collect();
        if !is_in_order && count > 0 {
            self.random.shuffle(&mut labels[1..]);
        }
        let mut parents = vec![-1; count];
        for node in 1..count {
            parents[labels[node]] = labels[self.parent(node as i128) as usize] as i128;
        }
        parents
    }

    /// The edges of a simple graph that is all of `kinds`. There are fewer if `nodes` has no room.
    pub fn edges(
        &mut self,
        kinds: &[Graph],
        nodes: Range,
        count: usize,
        is_lesser_first: bool,
    ) -> Vec<[i128; 2]> {
        let is_connected = kinds.contains(&Graph::Tree) || kinds.contains(&Graph::Connected);
        let node_count = nodes.count().min(if is_connected {
            count as i128 + 1
        } else {
            i64::MAX.into()
        });
        let pairs = node_count * (node_count - 1) / 2;
        let count = pairs.min(count as i128) as usize;
        let spanned = if is_connected || matches!(self.shape, Shape::Path | Shape::Star) {
            node_count.min(count as i128 + 1)
        } else {
            0
        };
        let mut edges: Vec<[i128; 2]> =
            (1..spanned).map(|node| [self.parent(node), node]).collect();
        let mut seen: HashSet<[i128; 2]> = edges
            .iter()
            .copied()
            .take(if edges.len() < count { count } else { 0 })
            .collect();
        if pairs < 2 * count as i128 && edges.len() < count {
            let all = (0..node_count).flat_map(|to| (0..to).map(move |from| [from, to]));
            let mut unused: Vec<_> = all.filter(|edge| !seen.contains(edge)).collect();
            self.random.shuffle(&mut unused);
            edges.extend(&unused[..count - edges.len()]);
        }
        while edges.len() < count {
            let [from, to] = [(); 2].map(|()| self.uniform(Range::new(0, node_count - 1)));
            if from < to && seen.insert([from, to]) {
                edges.push([from, to]);
            }
        }
        // The first node keeps its label, so that a path from the usual root is deep.
        let mut labels: Vec<i128> = (0..node_count.min(4 * count as i128 + 4)).collect();
        let kept = usize::from(kinds.contains(&Graph::Tree)).min(labels.len());
        self.random.shuffle(&mut labels[kept..]);
        self.random.shuffle(&mut edges);
        for edge in &mut edges {
            *edge = edge.map(|node| nodes.least + labels.get(node as usize).unwrap_or(&node));
            if is_lesser_first {
                edge.sort_unstable();
            } else if !kinds.contains(&Graph::Acyclic) && self.random.bool() {
                edge.reverse();
            }
        }
        edges
    }

    /// The ranks of a binary tree's nodes, from left to right.
    pub fn tree_ranks(&mut self, count: usize) -> Vec<i128> {
        let leans_left = self.random.bool();
        let rank = |node: usize| match self.shape {
            Shape::Path if leans_left => count - node,
            Shape::Path => node,
            Shape::Star => (usize::BITS - node.trailing_zeros()) as usize,
            _ => self.random.u32(..) as usize,
        };
        (1..=count).map(rank).map(|rank| rank as i128).collect()
    }
}
