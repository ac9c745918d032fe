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
    let piles = 0..=10u64.pow(18);
    // The square has each cold pair in both orders.
    let last_index = game.cold_count(piles.clone(), piles) / 2;

    let mut positions = Vec::with_capacity(count);
    for number in 0..count {
        let (smaller, larger) = game.cold_pair(rng.u64(1..last_index)).unwrap();
        let (a, mut b) = if rng.bool() { (smaller, larger) } else { (larger, smaller) };
        let is_one_stone_off = number % 2 == 1;
        if is_one_stone_off {
            b = if rng.bool() { b + 1 } else { b - 1 };
        }
        positions.push((a, b));
    }
    rng.shuffle(&mut positions);
    positions
}

/// Unrelated piles of up to `bits` bits.
pub fn random_positions(count: usize, bits: u32) -> Vec<(u64, u64)> {
    let mut rng = seeded();
    let largest = u64::MAX >> (u64::BITS - bits);
    (0..count).map(|_| (rng.u64(..=largest), rng.u64(..=largest))).collect()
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
    let mut starts = Vec::with_capacity(count);
    for number in 0..count {
        let limit = rng.u64(900_000_000..=1_000_000_000);
        let least_boxes = 1 << rng.u32(0..14);
        let too_many_boxes = (2 * least_boxes).min(10_001);
        let boxes = rng.u64(least_boxes..too_many_boxes);

        // One box never reaches the limit, and the judge allows 30 items.
        let allowed_items = (limit - 1).checked_ilog(boxes).map_or(30, u64::from);
        let most_items = if number % 2 == 0 { allowed_items.min(3) } else { allowed_items };
        let items = rng.u64(1..=most_items);
        starts.push((boxes, items, limit));
    }
    rng.shuffle(&mut starts);
    starts
}

/// One box, a few, and 10^(0.3·`digits`), each with few, some and many items, below 10^`digits`.
pub fn huge_box_starts(digits: u32) -> Vec<(BigUint, BigUint)> {
    let many = BigUint::from(10u32).pow(digits * 3 / 10);
    let boxes_and_item_counts = [
        (1u32.into(), [1, digits / 10, 3 * digits]),
        (5u32.into(), [1, digits / 10, digits]),
        (many, [1, 2, 3]),
    ];
    let mut starts = Vec::new();
    for (boxes, item_counts) in boxes_and_item_counts {
        for items in item_counts {
            starts.push((boxes.clone(), items.into()));
        }
    }
    starts
}

/// With 2, 3 and 6 items, the most boxes that leave room for one more item. Leading bits cannot
/// tell these powers from the limit, and only the Grundy value needs a root.
pub fn huge_box_edges(digits: u32) -> Vec<(BigUint, BigUint)> {
    let max_safe_power = BigUint::from(10u32).pow(digits) - 1u32;
    [2, 3, 6].map(|items| (max_safe_power.nth_root(items + 1), items.into())).into()
}

/// Eight positions, whose unrelated piles have `digits` digits each.
pub fn random_piles(digits: u32) -> Vec<(BigUint, BigUint)> {
    let mut rng = seeded();
    (0..8).map(|_| (random_pile(&mut rng, digits), random_pile(&mut rng, digits))).collect()
}

fn random_pile(rng: &mut Rng, digits: u32) -> BigUint {
    let mut decimal = vec![rng.u8(1..10)];
    for _ in 1..digits {
        decimal.push(rng.u8(0..10));
    }
    BigUint::from_radix_be(&decimal, 10).unwrap()
}

/// Eight cold pairs, whose larger piles have about `digits` digits.
pub fn huge_cold_pairs(game: Game, digits: u32) -> Vec<(BigUint, BigUint)> {
    let mut pairs = Vec::new();
    for (pile, _) in random_piles(digits) {
        // The larger pile of a cold pair is less than slack + 3 times its index.
        let index = pile / (game.slack() + 3);
        pairs.push(exact::Game::from(game).cold_pair(&index));
    }
    pairs
}
