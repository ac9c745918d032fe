//! How a path is timed.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};

pub fn timer() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
}

pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// A group of rows, in each of which one run answers `cases` cases.
pub fn group<'a>(criterion: &'a mut Criterion, name: &str, cases: usize) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(cases as u64)).sampling_mode(SamplingMode::Flat);
    group
}

/// Times `solve` over all the cases, storing each answer as a caller would.
pub fn time_each<Case, Answer>(
    group: &mut Group,
    name: &str,
    cases: &[Case],
    mut solve: impl FnMut(&Case) -> Answer,
) {
    let mut answers = Vec::with_capacity(cases.len());
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            answers.clear();
            answers.extend(black_box(cases).iter().map(&mut solve));
            black_box(&mut answers);
        });
    });
}
