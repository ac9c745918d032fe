//! Seeded inputs. Each benchmark uses a part of them.
#![allow(dead_code)]

use fastrand::Rng;
use perfect_play::BigUint;
use perfect_play::wythoff::{Game, exact};

/// The sizes at which the exact paths are timed.
pub const DIGITS: [u32; 4] = [100, 1_000, 10_000, 100_000];

fn seeded() -> Rng {
    Rng::with_seed(1907)
}

/// Half cold pairs and half one stone off, in random order, with piles up to 10¹⁸.
pub fn near_cold_positions(game: Game, count: usize) -> Vec<(u64, u64)> {
    let mut rng = seeded();
    let last_index = game.cold_count(0..=10u64.pow(18), 0..=10u64.pow(18)) / 2;
    let position = |index| {
        let (a, b) = game.cold_pair(rng.u64(1..last_index)).unwrap();
        let (a, b) = if rng.bool() { (a, b) } else { (b, a) };
        if index % 2 == 0 { (a, b) } else { (a, if rng.bool() { b + 1 } else { b - 1 }) }
    };
    let mut positions: Vec<_> = (0..count).map(position).collect();
    rng.shuffle(&mut positions);
    positions
}

/// Unrelated piles up to 2⁶⁰.
pub fn random_positions(count: usize) -> Vec<(u64, u64)> {
    let mut rng = seeded();
    (0..count).map(|_| (rng.u64(..1 << 60), rng.u64(..1 << 60))).collect()
}

/// Slacks 0, 1 and 1000, each in normal and in misère play, with their names.
pub fn rule_sets() -> impl Iterator<Item = (String, Game)> {
    [0, 1, 1000].into_iter().flat_map(|slack| {
        let game = Game::CLASSIC.with_slack(slack);
        [(format!("slack {slack}"), game), (format!("slack {slack}, misere"), game.misere())]
    })
}

/// Limits near 10⁹; up to 10⁴ boxes, spread evenly over their bit lengths; every other start has at
/// most three items, and the rest any number that the limit and the judge allow.
pub fn box_starts(count: usize) -> Vec<(u64, u64, u64)> {
    let mut rng = seeded();
    let start = |index| {
        let limit = rng.u64(900_000_000..=1_000_000_000);
        let least = 1 << rng.u32(0..14);
        let boxes = rng.u64(least..(2 * least).min(10_001));
        let allowed = (limit - 1).checked_ilog(boxes).map_or(30, u64::from);
        (boxes, rng.u64(1..=if index % 2 == 0 { allowed.min(3) } else { allowed }), limit)
    };
    let mut starts: Vec<_> = (0..count).map(start).collect();
    rng.shuffle(&mut starts);
    starts
}

/// One box, a few, and 10^(0.3·`digits`), each with few, some and many items, below 10^`digits`.
pub fn huge_box_starts(digits: u32) -> Vec<(BigUint, BigUint)> {
    let many = BigUint::from(10u32).pow(digits * 3 / 10);
    let columns = [
        (1u32.into(), [1, digits / 10, 3 * digits]),
        (5u32.into(), [1, digits / 10, digits]),
        (many, [1, 2, 3]),
    ];
    columns
        .into_iter()
        .flat_map(|(boxes, items)| items.map(|items| (boxes.clone(), items.into())))
        .collect()
}

/// With 2, 3 and 6 items, the most boxes that leave room for one more item. Leading bits cannot tell
/// these powers from the limit, and only the Grundy value needs a root.
pub fn huge_box_edges(digits: u32) -> Vec<(BigUint, BigUint)> {
    let max_safe_power = BigUint::from(10u32).pow(digits) - 1u32;
    [2, 3, 6].map(|items| (max_safe_power.nth_root(items + 1), items.into())).into()
}

pub fn random_piles(digits: u32) -> Vec<(BigUint, BigUint)> {
    let mut rng = seeded();
    let mut pile = || {
        let decimal: Vec<_> = (0..digits).map(|place| rng.u8(u8::from(place == 0)..10)).collect();
        BigUint::from_radix_be(&decimal, 10).unwrap()
    };
    (0..8).map(|_| (pile(), pile())).collect()
}

pub fn huge_cold_pairs(game: Game, digits: u32) -> Vec<(BigUint, BigUint)> {
    let pair_below = |pile| exact::Game::from(game).cold_pair(&(pile / (game.slack() + 3)));
    random_piles(digits).into_iter().map(|(pile, _)| pair_below(pile)).collect()
}
