//! What the test files share. Each uses a part of it.
#![allow(dead_code)]

pub mod baselines;
pub mod far_rays;
pub mod generators;
pub mod search;

use num_bigint::BigUint;
use perfect_play::Outcome;
use perfect_play::wythoff::Move;

/// Every pair up to these two numbers.
pub fn cells(max_a: u64, max_b: u64) -> impl Iterator<Item = (u64, u64)> {
    (0..=max_a).flat_map(move |a| (0..=max_b).map(move |b| (a, b)))
}

pub fn wide(value: u64) -> BigUint {
    value.into()
}

pub fn wide_pair((a, b): (u64, u64)) -> (BigUint, BigUint) {
    (a.into(), b.into())
}

pub fn wide_move(chosen: Move) -> Move<BigUint> {
    Move { take_a: chosen.take_a.into(), take_b: chosen.take_b.into() }
}

pub fn narrow(value: &BigUint) -> Option<u64> {
    value.try_into().ok()
}

/// The program's default labels, which the tables of hard cases use too.
pub fn label(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::FirstPlayerWins => "A",
        Outcome::SecondPlayerWins => "B",
        Outcome::Draw => "A&B",
    }
}

pub struct HardCase<const N: usize> {
    pub numbers: [BigUint; N],
    pub winner: &'static str,
    pub why: &'static str,
}

pub fn hard_wythoff_cases() -> Vec<HardCase<2>> {
    hard_cases(include_str!("../data/wythoff.tsv"))
}

pub fn hard_box_cases() -> Vec<HardCase<3>> {
    hard_cases(include_str!("../data/box.tsv"))
}

fn hard_cases<const N: usize>(table: &'static str) -> Vec<HardCase<N>> {
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let cases: Vec<_> = rows
        .map(|row| HardCase {
            numbers: std::array::from_fn(|column| row[column].parse().unwrap()),
            winner: row[N],
            why: row[N + 1],
        })
        .collect();
    assert!(!cases.is_empty());
    cases
}
