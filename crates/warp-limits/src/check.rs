//! The validator.

use crate::model::{Claim, Graph, Indexes, Place, Property, Value};
use std::collections::{HashMap, HashSet};

/// Says how `input` breaks the claim, if it does.
pub fn breach(claim: &Claim, input: &Value) -> Option<String> {
    let free = Indexes::default();
    let mut detail = String::new();
    let holds = match claim {
        Claim::Compare(left, relation, right) => {
            let whole = Place::default();
            claim
                .deepest()
                .unwrap_or(&whole)
                .all(input, &free, &mut |_, indexes| match (
                    left.evaluate(input, indexes),
                    right.evaluate(input, indexes),
                ) {
                    (Some(left), Some(right)) if !relation.holds(left, right) => {
                        detail = format!(", which there compares {left} with {right}");
                        false
                    }
                    _ => true,
                })
        }
        Claim::OneOf(place, values) => place.all(input, &free, &mut |value, _| {
            values.binary_search(value).is_ok()
        }),
        Claim::Differ(first, second) => first.all(input, &free, &mut |value, indexes| {
            second.get(input, indexes) != Some(value)
        }),
        Claim::Among { item, pool, is_in } => {
            let pool: HashSet<_> = pool.values(input, &free).into_iter().collect();
            item.all(input, &free, &mut |value, _| pool.contains(value) == *is_in)
        }
        Claim::Group {
            list,
            columns,
            property,
        } => list.all(input, &free, &mut |_, indexes| {
            let columns: Vec<_> = columns
                .iter()
                .map(|column| column.values(input, indexes))
                .collect();
            has_property(&columns, *property)
        }),
        Claim::Spans {
            list,
            columns,
            nodes,
        } => list.all(input, &free, &mut |_, indexes| {
            let ends: HashSet<_> = columns
                .iter()
                .flat_map(|column| column.values(input, indexes))
                .collect();
            nodes
                .evaluate(input, indexes)
                .is_none_or(|nodes| nodes <= ends.len().max(1) as i128)
        }),
    };
    (!holds).then(|| format!("the input breaks this line{detail}"))
}

fn has_property(columns: &[Vec<&Value>], property: Property) -> bool {
    let first = &columns[0];
    let numbers = |column: usize| columns[column].iter().filter_map(|value| value.measure());
    let is_space = |value: &&Value| **value == Value::character(' ');
    match property {
        Property::Distinct => {
            let row = |at: usize| {
                columns
                    .iter()
                    .filter_map(move |column| column.get(at).copied())
            };
            let mut fingerprints: Vec<u64> =
                (0..first.len()).map(row).map(Value::fingerprint).collect();
            fingerprints.sort_unstable();
            fingerprints.dedup();
            // Comparing the rows themselves is slow, and is needed only if two fingerprints agree.
            let mut rows = HashSet::new();
            fingerprints.len() == first.len()
                || (0..first.len()).all(|at| rows.insert(row(at).collect::<Vec<_>>()))
        }
        Property::Ascending => first.is_sorted(),
        Property::Descending => first.iter().rev().is_sorted(),
        Property::Graph(graph) => is_graph(graph, numbers(0).zip(numbers(1)).collect()),
        Property::Parents => {
            let edges: Vec<_> = numbers(0)
                .zip(0..)
                .filter(|&(parent, _)| parent != -1)
                .collect();
            let nodes = 0..first.len() as i128;
            edges.len() + 1 == first.len()
                && edges.iter().all(|(parent, _)| nodes.contains(parent))
                && is_graph(Graph::Tree, edges)
        }
        Property::NoLeadingZero { zero } => first.len() < 2 || *first[0] != Value::Number(zero),
        Property::NoOuterSpaces => {
            !first.first().is_some_and(is_space) && !first.last().is_some_and(is_space)
        }
        Property::NoDoubleSpaces => !first.windows(2).any(|pair| pair.iter().all(is_space)),
        Property::Count { value, least, most } => {
            (least..=most).contains(&numbers(0).filter(|&number| number == value).count())
        }
    }
}

fn is_graph(graph: Graph, edges: Vec<(i128, i128)>) -> bool {
    let mut numbers = HashMap::with_capacity(edges.len());
    let mut number = |node: i128| {
        let next = numbers.len();
        *numbers.entry(node).or_insert(next)
    };
    let edges: Vec<_> = edges
        .into_iter()
        .map(|(from, to)| (number(from), number(to)))
        .collect();
    let nodes = numbers.len();
    match graph {
        Graph::Tree => {
            edges.is_empty() || (edges.len() + 1 == nodes && is_connected(nodes, &edges))
        }
        Graph::Connected => is_connected(nodes, &edges),
        Graph::Acyclic => is_acyclic(nodes, &edges),
        Graph::Simple => {
            let mut seen = HashSet::with_capacity(edges.len());
            edges
                .iter()
                .all(|&(from, to)| seen.insert((from.min(to), from.max(to))))
        }
    }
}

fn is_connected(nodes: usize, edges: &[(usize, usize)]) -> bool {
    let mut leaders: Vec<usize> = (0..nodes).collect();
    let mut parts = nodes;
    for &(from, to) in edges {
        let [from, to] = [from, to].map(|mut node| {
            while leaders[node] != node {
                leaders[node] = leaders[leaders[node]];
                node = leaders[node];
            }
            node
        });
        leaders[from] = to;
        parts -= usize::from(from != to);
    }
    parts <= 1
}

/// Takes away nodes that no edge enters. Only a cycle can be left.
fn is_acyclic(nodes: usize, edges: &[(usize, usize)]) -> bool {
    let (mut targets, mut entering) = (vec![Vec::new(); nodes], vec![0; nodes]);
    for &(from, to) in edges {
        targets[from].push(to);
        entering[to] += 1;
    }
    let mut free: Vec<usize> = (0..nodes).filter(|&node| entering[node] == 0).collect();
    while let Some(node) = free.pop() {
        for &target in &targets[node] {
            entering[target] -= 1;
            if entering[target] == 0 {
                free.push(target);
            }
        }
    }
    entering.iter().all(|&count| count == 0)
}
