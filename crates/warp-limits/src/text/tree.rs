//! Between LeetCode's order of a tree, level by level, and ours, from left to right with ranks.
//!
//! A tree may be a path of 100,000 nodes, so nothing here calls itself.

use crate::model::Value;

type Children = [Option<usize>; 2];

/// `None` is a missing child. The result is `None` if a node has no parent.
pub fn from_levels(levels: &[Option<i128>]) -> Option<Value> {
    let mut nodes: Vec<(i128, i128)> = Vec::new();
    let mut children: Vec<Children> = Vec::new();
    for (position, value) in levels.iter().enumerate() {
        let Some(value) = *value else { continue };
        let mut depth = 0;
        if let Some(link) = position.checked_sub(1) {
            children.get_mut(link / 2)?[link % 2] = Some(nodes.len());
            depth = nodes[link / 2].1 + 1;
        }
        nodes.push((value, depth));
        children.push([None; 2]);
    }
    let (mut in_order, mut waiting) = (Vec::new(), Vec::new());
    let mut next = (!nodes.is_empty()).then_some(0);
    loop {
        while let Some(node) = next {
            waiting.push(node);
            next = children[node][0];
        }
        let Some(node) = waiting.pop() else {
            return Some(Value::List(in_order));
        };
        let (value, depth) = nodes[node];
        in_order.push(Value::List(vec![
            Value::Number(value),
            Value::Number(depth),
        ]));
        next = children[node][1];
    }
}

pub fn to_levels(nodes: &[Value]) -> Vec<Option<i128>> {
    let rank = |node: usize| nodes[node].items()[1].measure();
    let mut children: Vec<Children> = vec![[None; 2]; nodes.len()];
    // The way from the root to the rightmost node so far.
    let mut right_edge: Vec<usize> = Vec::new();
    for node in 0..nodes.len() {
        while let Some(lower) = right_edge.pop_if(|last| rank(*last) > rank(node)) {
            children[node][0] = Some(lower);
        }
        if let Some(&parent) = right_edge.last() {
            children[parent][1] = Some(node);
        }
        right_edge.push(node);
    }
    let mut levels = vec![right_edge.first().copied()];
    let mut position = 0;
    while let Some(&node) = levels.get(position) {
        levels.extend(node.into_iter().flat_map(|node| children[node]));
        position += 1;
    }
    while levels.pop_if(|last| last.is_none()).is_some() {}
    levels
        .into_iter()
        .map(|node| nodes[node?].items()[0].measure())
        .collect()
}
