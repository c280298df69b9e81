//! Between LeetCode's order of a tree, level by level, and ours, from left to right with ranks.
//!
//! A tree may be a path of 100,000 nodes, so nothing here calls itself.

use serde_json::Value as Json;

type Children = [Option<usize>; 2];

/// The value and the rank of each node. The result is `None` if a node has no parent.
pub fn from_levels(levels: &[Json]) -> Option<Vec<(i128, i128)>> {
    let mut nodes: Vec<(i128, i128)> = Vec::new();
    let mut children: Vec<Children> = Vec::new();
    for (position, value) in levels.iter().enumerate() {
        if value.is_null() {
            continue;
        }
        if let Some(link) = position.checked_sub(1) {
            children.get_mut(link / 2)?[link % 2] = Some(nodes.len());
        }
        nodes.push((value.as_number()?.as_i128()?, position as i128));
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
            return Some(in_order);
        };
        in_order.push(nodes[node]);
        next = children[node][1];
    }
}

/// The positions of the nodes, level by level. `None` is a missing child.
pub fn to_levels(ranks: &[i128]) -> Vec<Option<usize>> {
    let mut children: Vec<Children> = vec![[None; 2]; ranks.len()];
    // The way from the root to the rightmost node so far.
    let mut right_edge: Vec<usize> = Vec::new();
    for node in 0..ranks.len() {
        while let Some(lower) = right_edge.pop_if(|last| ranks[*last] > ranks[node]) {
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
}
