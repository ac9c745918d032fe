//! The exact path beside GMP, and the program beside a tuned C solution.

mod timing;
mod workloads;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use perfect_play::wythoff::{Game, exact};
use perfect_play::{BigUint, Outcome};
use rug::integer::Order;
use rug::{Assign, Integer};
use timing::{Group, group, time_each};

/// The square-root formula, with its temporaries kept from case to case.
#[derive(Default)]
struct Gmp {
    gap: Integer,
    radicand: Integer,
    root: Integer,
}

impl Gmp {
    /// On a cold pair, this takes what docs/performance.md calls *GMP's time*.
    fn is_cold(&mut self, a: &Integer, b: &Integer) -> bool {
        let (smaller, larger) = (a.min(b), a.max(b));
        self.gap.assign(larger - smaller);
        self.radicand.assign(self.gap.square_ref());
        self.radicand *= 5u32;
        self.root.assign(self.radicand.sqrt_ref());
        self.root += &self.gap;
        self.root >>= 1u32;
        self.root == *smaller
    }
}

fn to_gmp(pile: &BigUint) -> Integer {
    Integer::from_digits(&pile.to_u64_digits(), Order::Lsf)
}

fn beside_gmp(criterion: &mut Criterion) {
    let mut gmp = Gmp::default();
    // The stored bits of φ end a little below this.
    let past_the_stored_bits = 1300;
    for digits in workloads::DIGITS.into_iter().chain([past_the_stored_bits]) {
        let cold = &workloads::huge_cold_pairs(Game::CLASSIC, digits);
        let random = &workloads::random_piles(digits);
        let group = &mut group(criterion, &format!("beside GMP, {digits} digits"), cold.len());
        time_both_winners(group, &mut gmp, "cold", cold);
        time_both_winners(group, &mut gmp, "random", random);

        let indices: Vec<_> = cold.iter().map(|(smaller, larger)| larger - smaller).collect();
        time_each(group, "cold_pair", &indices, exact::cold_pair);
        let loose = exact::Game::CLASSIC.with_slack(1);
        time_each(group, "cold_pair, slack 1", &indices, |index| loose.cold_pair(index));
        time_each(group, "best_move", random, |(a, b)| exact::Game::CLASSIC.best_move(a, b));
    }
}

/// Times the library and GMP on the same positions, once they are seen to agree.
fn time_both_winners(
    group: &mut Group,
    gmp: &mut Gmp,
    kind: &str,
    positions: &[(BigUint, BigUint)],
) {
    let is_cold = |a: &BigUint, b: &BigUint| exact::outcome(a, b) == Outcome::SecondPlayerWins;
    let gmp_positions: Vec<_> = positions.iter().map(|(a, b)| (to_gmp(a), to_gmp(b))).collect();
    for ((a, b), (gmp_a, gmp_b)) in positions.iter().zip(&gmp_positions) {
        assert_eq!(is_cold(a, b), gmp.is_cold(gmp_a, gmp_b));
    }
    time_each(group, &format!("outcome, {kind}"), positions, |(a, b)| is_cold(a, b));
    time_each(group, &format!("GMP, {kind}"), &gmp_positions, |(a, b)| gmp.is_cold(a, b));
}

fn beside_c(criterion: &mut Criterion) {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let cases = scratch.join("cases.txt");
    let our_answers = scratch.join("ours.txt");
    let c_answers = scratch.join("theirs.txt");
    write_cases(&cases);

    let (program, c_solution) = build_both(scratch);
    let by_us = || solve(Command::new(&program).arg("wythoff").arg(&cases), &cases, &our_answers);
    let by_c = || solve(&mut Command::new(&c_solution), &cases, &c_answers);
    by_us();
    by_c();
    let answers_agree = fs::read(&our_answers).unwrap() == fs::read(&c_answers).unwrap();
    assert!(answers_agree);

    let mut group = criterion.benchmark_group("2000000 cases from a file");
    group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(5));
    group.bench_function("program", |bencher| bencher.iter(by_us));
    group.bench_function("C", |bencher| bencher.iter(by_c));
}

/// A judge's file: the count, and two million positions with piles of 18 digits.
fn write_cases(path: &Path) {
    let count = 2_000_000;
    let mut positions = workloads::near_cold_positions(Game::CLASSIC, 3_000_000);
    positions.retain(|&(a, b)| a.min(b) >= 10u64.pow(17));
    let lines: String = positions[..count].iter().map(|(a, b)| format!("{a} {b}\n")).collect();
    fs::write(path, format!("{count}\n{lines}")).unwrap();
}

fn solve(command: &mut Command, cases: &Path, answers: &Path) {
    let input = File::open(cases).unwrap();
    let output = File::create(answers).unwrap();
    run(command.stdin(input).stdout(output));
}

/// Returns the paths of the program and of the C solution.
fn build_both(scratch: &Path) -> (PathBuf, PathBuf) {
    let build = "build --quiet --release --features cli --package perfect-play --target-dir";
    run(Command::new(env!("CARGO")).args(build.split(' ')).arg(scratch));
    let c_solution = scratch.join("wythoff-c");
    run(Command::new("cc").args(["-O2", "wythoff.c", "-o"]).arg(&c_solution));
    (scratch.join("release/perfect-play"), c_solution)
}

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

criterion_group! {
    name = benches;
    config = timing::timer();
    targets = beside_gmp, beside_c
}
criterion_main!(benches);
