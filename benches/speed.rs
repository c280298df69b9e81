//! `cargo bench`: times every contender on every workload. One iteration is all of its boards.

use criterion::{BatchSize, Bencher, Criterion, SamplingMode, Throughput};
use std::cell::{LazyCell, OnceCell};
use std::hint::black_box;
use std::time::Duration;
use warp_benches::{Contender, FLOOR, workloads};
use warp_lab::Case;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(15)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .configure_from_args();
    for workload in workloads() {
        // Lazy, so that a filter also skips the building and the checking.
        let cases = LazyCell::new(|| workload.cases());
        let mut group = criterion.benchmark_group(&workload.name);
        group.sampling_mode(SamplingMode::Flat);
        group.throughput(Throughput::Elements(workload.boards as u64));
        for contender in workload.contenders() {
            let wrong = OnceCell::new();
            group.bench_function(contender.name, |bencher| {
                let wrong =
                    *wrong.get_or_init(|| contender.percent_wrong(&cases, warp_testkit::oracle));
                assert!(
                    !contender.right || wrong == 0.0,
                    "{} is wrong",
                    contender.name
                );
                time(bencher, &contender, &cases);
            });
            if let Some(wrong) = wrong
                .get()
                .filter(|_| !contender.right && contender.name != FLOOR)
            {
                println!(
                    "{:24}{} is WRONG on {wrong:.2}% of these boards\n",
                    "", contender.name
                );
            }
        }
    }
    criterion.final_summary();
}

fn time(bencher: &mut Bencher, contender: &Contender, cases: &[Case]) {
    let (mut inputs, mut grids) = (Vec::new(), Vec::new());
    for case in cases {
        match case {
            Case::Boj(input) => inputs.push(input),
            Case::LeetCode(grid) => grids.push(grid.rows()),
            _ => unreachable!("no workload has another problem"),
        }
    }
    // Through opaque pointers, so that no contender is inlined into the loop.
    let (boj, leetcode) = black_box((contender.boj, contender.leetcode));
    if grids.is_empty() {
        bencher.iter(|| inputs.iter().fold(0, |all, input| all ^ boj(input)));
    } else {
        bencher.iter_batched(
            || grids.iter().map(|rows| rows.to_vec()).collect::<Vec<_>>(),
            |grids| grids.into_iter().fold(0, |all, rows| all ^ leetcode(rows)),
            BatchSize::PerIteration,
        );
    }
}
