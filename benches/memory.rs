//! `cargo bench --bench memory`: the most heap in use beyond the input, for each square.

use warp_benches::{Kind, OURS, TEXTBOOK, contenders, workloads};
use warp_lab::Case;

fn main() {
    let mut solvers = contenders();
    solvers.retain(|solver| [OURS, TEXTBOOK].contains(&solver.name));
    for workload in workloads() {
        let (Kind::Growth(..), Case::LeetCode(grid)) = (workload.kind, workload.case(0)) else {
            continue;
        };
        print!("{:28}", workload.kind.title());
        for solver in &solvers {
            let rows = grid.rows().to_vec();
            let heap = allocation_counter::measure(|| _ = (solver.leetcode)(rows));
            let bytes = heap.bytes_max as f64 / grid.board().squares() as f64;
            print!("{bytes:8.1} bytes, {}", solver.name);
        }
        println!();
    }
}
