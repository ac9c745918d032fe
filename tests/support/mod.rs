//! What the test files share. Each uses a part of it.
#![allow(dead_code)]

pub mod baselines;
pub mod far_rays;
pub mod generators;
pub mod search;

use std::{array, iter};

use num_bigint::BigUint;
use perfect_play::Outcome;
use perfect_play::wythoff::Move;

/// Every pair up to these two numbers.
pub fn cells(max_a: u64, max_b: u64) -> impl Iterator<Item = (u64, u64)> {
    pairs(0..=max_a, 0..=max_b)
}

/// Every pair of an item of `firsts` and an item of `seconds`, as two nested loops give them.
pub fn pairs<A: Clone, B>(
    firsts: impl IntoIterator<Item = A>,
    seconds: impl IntoIterator<Item = B> + Clone,
) -> impl Iterator<Item = (A, B)> {
    firsts.into_iter().flat_map(move |first| iter::repeat(first).zip(seconds.clone()))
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

/// `None` if either number is past `u64`.
pub fn narrow_pair((a, b): &(BigUint, BigUint)) -> Option<(u64, u64)> {
    Some((narrow(a)?, narrow(b)?))
}

/// The program's default labels, which the tables of hard cases use too.
pub fn label(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::FirstPlayerWins => "A",
        Outcome::SecondPlayerWins => "B",
        Outcome::Draw => "A&B",
    }
}

/// A row of a table in tests/data: a position of `N` numbers, who wins it, and why it is hard.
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
    let mut cases = Vec::new();
    for fields in table_rows(table) {
        let numbers = array::from_fn(|column| fields[column].parse().unwrap());
        cases.push(HardCase { numbers, winner: fields[N], why: fields[N + 1] });
    }
    cases
}

/// The fields of each row below the header, for a table in tests/data. There must be a row.
pub fn table_rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}
