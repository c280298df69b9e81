//! Times the largest input of a list of numbers. The time should grow as the length does.
//!
//! Run it with `cargo bench -p warp-limits --bench generate`.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use warp_limits::{Limits, Shape, Signature};

fn largest_input(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("largest input");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for count in [100_000, 1_000_000, 10_000_000] {
        let text = format!("Input:\nn\na[n]\nConstraints:\n1 <= n <= {count}\n1 <= a[i] <= 10^9");
        let limits = Limits::read(&text, &Signature::Program, &[]).unwrap();
        assert_eq!(limits.largest_size(), count);
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function(BenchmarkId::from_parameter(count), |bencher| {
            bencher.iter(|| limits.generate(count, Shape::Random, 1).unwrap());
        });
    }
    group.finish();
}

criterion::criterion_group!(benches, largest_input);
criterion::criterion_main!(benches);
