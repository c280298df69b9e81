//! The general searches against Floyd and Warshall's algorithm, which has no queue.

use pretty_assertions::assert_eq;
use warp_bfs::{distances, fewest_steps};

fn all_distances(edges: &[Vec<usize>]) -> Vec<Vec<Option<usize>>> {
    let states = 0..edges.len();
    let mut table = vec![vec![None; edges.len()]; edges.len()];
    for from in states.clone() {
        edges[from].iter().for_each(|&to| table[from][to] = Some(1));
        table[from][from] = Some(0);
    }
    for via in states.clone() {
        for from in states.clone() {
            for to in states.clone() {
                let by_via = table[from][via].zip(table[via][to]).map(|(a, b)| a + b);
                table[from][to] = [table[from][to], by_via].into_iter().flatten().min();
            }
        }
    }
    table
}

#[test]
fn both_searches_agree_with_the_oracle_on_random_graphs() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in (1..=16).cycle().take(1000) {
        let mut some = || Vec::from_iter((0..random.usize(..4)).map(|_| random.usize(..count)));
        let edges: Vec<Vec<usize>> = (0..count).map(|_| some()).collect();
        let (chosen, table) = (some(), all_distances(&edges));

        let nearest = |to: usize| chosen.iter().filter_map(|&from| table[from][to]).min();
        assert_eq!(
            distances(count, chosen.clone(), |state| edges[state].clone()),
            Vec::from_iter((0..count).map(nearest)),
            "from {chosen:?} in {edges:?}"
        );
        assert_eq!(
            fewest_steps(
                0,
                |&state| edges[state].clone(),
                |state| chosen.contains(state)
            ),
            chosen.iter().filter_map(|&to| table[0][to]).min(),
            "to {chosen:?} in {edges:?}"
        );
    }
}
