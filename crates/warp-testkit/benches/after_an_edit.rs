//! How long the owner waits for each command, from an edit of a right, linear solution.

#[expect(dead_code, reason = "the tests use the rest of it")]
#[path = "../tests/owner/copy.rs"]
mod copy;

use criterion::{Criterion, SamplingMode};
use std::time::Duration;

const PAGE: &str = "Input: nums = [3,1,2]\nOutput: 6\n\nConstraints:\n1 <= nums.length <= 10^5\n0 <= nums[i] <= 10^9\n";
const LINE: &str = "pub fn total(nums: Vec<i32>) -> i64";

fn main() {
    let copy = copy::Copy::with_our_build();
    let run = |command: &str| {
        let (code, stdout, stderr) = copy.shell(command);
        assert_eq!(code, 0, "{command}\n{stdout}{stderr}");
    };
    copy.write("page.txt", PAGE);
    run(&format!(
        "cargo new-problem sum_in_a_benchmark --samples page.txt --function '{LINE}'"
    ));

    let criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(1));
    let mut criterion = criterion.configure_from_args();
    let mut group = criterion.benchmark_group("after-an-edit");
    group.sampling_mode(SamplingMode::Flat);
    let mut edits = 0;
    for command in ["test -p", "judge", "paste"] {
        group.bench_function(command, |bencher| {
            bencher.iter(|| {
                edits += 1;
                let body = format!("nums.into_iter().map(i64::from).sum::<i64>() + 0 * {edits}");
                copy.write(
                    "crates/sum_in_a_benchmark/src/solve.rs",
                    &format!("impl Solution {{ {LINE} {{ {body} }} }}"),
                );
                run(&format!("cargo {command} sum_in_a_benchmark"));
            });
        });
    }
}
