//! Wrong solutions of the box game, by kind of mistake. The hard tests must fail each.
//!
//! Most are a right search with one flaw. The search without a flaw must pass, so that the failure is
//! due to the flaw.

use std::collections::HashMap;
use std::sync::LazyLock;

use perfect_play::Outcome::{self, Draw, FirstPlayerWins, SecondPlayerWins};
use perfect_play::box_game;

use crate::hard_files::hard_cases;

static CASES: LazyLock<Vec<[u64; 3]>> = LazyLock::new(|| hard_cases("box"));

/// A solution takes the boxes, the items and the limit. It gives `None` where it would crash.
fn passes(solution: impl Fn(u64, u64, u64) -> Option<Outcome>) -> bool {
    CASES.iter().all(|&[a, b, n]| solution(a, b, n) == Some(outcome(a, b, n)))
}

fn outcome(boxes: u64, items: u64, limit: u64) -> Outcome {
    box_game::outcome(boxes, items, limit).unwrap()
}

fn reaches(boxes: u64, items: u64, limit: u64) -> bool {
    boxes.saturating_pow(items as u32) >= limit
}

/// The usual search, given its test of whether boxes^items has reached the limit.
fn passes_with(is_over: impl Fn(u64, u64, u64) -> bool) -> bool {
    passes(|boxes, items, limit| {
        let is_over = |boxes, items| is_over(boxes, items, limit);
        Some(Search { limit, is_over: &is_over, known: HashMap::new() }.outcome(boxes, items))
    })
}

struct Search<'a> {
    limit: u64,
    is_over: &'a dyn Fn(u64, u64) -> bool,
    known: HashMap<(u64, u64), Outcome>,
}

impl Search<'_> {
    fn outcome(&mut self, boxes: u64, items: u64) -> Outcome {
        let is_over = self.is_over;
        if is_over(boxes, items) {
            return FirstPlayerWins;
        }
        if boxes == 1 && is_over(2, items) {
            return Draw;
        }
        if is_over(boxes, items + 1) {
            // Only boxes can be added, so there is nothing to choose.
            let too_many = match items {
                1 => self.limit,
                _ => (boxes..self.limit).find(|&more| is_over(more, items)).unwrap_or(self.limit),
            };
            return if (too_many - boxes) % 2 == 1 { SecondPlayerWins } else { FirstPlayerWins };
        }
        if let Some(&known) = self.known.get(&(boxes, items)) {
            return known;
        }
        let mut best = self.outcome(boxes, items + 1).reversed();
        if best != FirstPlayerWins {
            best = best.max(self.outcome(boxes + 1, items).reversed());
        }
        self.known.insert((boxes, items), best);
        best
    }
}

#[test]
fn the_search_without_a_flaw_passes() {
    assert!(passes_with(reaches));
}

#[test]
fn a_limit_that_is_off_by_one() {
    assert!(!passes_with(|a, b, n| a.saturating_pow(b as u32) > n));
    assert!(!passes_with(|a, b, n| a.saturating_pow(b as u32) >= n - 1));
}

#[test]
fn logarithms() {
    let passes_by = |log: fn(f64) -> f64, tolerance: f64| {
        passes_with(|a, b, n| b as f64 * log(a as f64) >= log(n as f64) - tolerance)
    };
    for tolerance in [0.0, 1e-6, 1e-8, -1e-9, -1e-12] {
        assert!(!passes_by(f64::ln, tolerance), "{tolerance}");
        assert!(!passes_by(f64::log2, tolerance), "{tolerance}");
        assert!(!passes_by(f64::log10, tolerance), "{tolerance}");
    }
    // This errs only at limits past 4·10⁸. With `ln`, it would be right up to the judge's limit.
    assert!(!passes_by(f64::log10, 1e-9));
    assert!(!passes_with(|a, b, n| b as f64 >= (n as f64).ln() / (a as f64).ln()));
}

#[test]
fn roots_and_powers_in_floats() {
    for tolerance in [0.0, 1e-8, -1e-9] {
        let is_over = |a, b, n| a as f64 >= (n as f64).powf(1.0 / b as f64) - tolerance;
        assert!(!passes_with(is_over), "{tolerance}");
    }
    assert!(!passes_with(|a, b, n| (b as f64 * (a as f64).ln()).exp() >= n as f64));
    assert!(!passes_with(|a, b, n| (a as f32).powi(b as i32) >= n as f32));
}

#[test]
fn overflow() {
    assert!(!passes_with(|a, b, n| (a as i32).wrapping_pow(b as u32) >= n as i32));
    assert!(!passes_with(|a, b, n| (a as u32).wrapping_pow(b as u32) >= n as u32));
}

#[test]
fn the_draw() {
    for instead in [FirstPlayerWins, SecondPlayerWins] {
        assert!(!passes(|a, b, n| match outcome(a, b, n) {
            Draw => Some(instead),
            decided => Some(decided),
        }));
    }
    assert!(!passes(|a, b, n| Some(if a == 1 { Draw } else { outcome(a, b, n) })));
    // Called a draw one item too early.
    let seems_drawn = |a, b, n| a == 1 && reaches(2, b + 1, n);
    assert!(!passes(|a, b, n| Some(if seems_drawn(a, b, n) { Draw } else { outcome(a, b, n) })));
}

#[test]
fn parity() {
    // With one item, parity decides once a second item would lose, and not before.
    let passes_from = |least_boxes: fn(u64) -> u64, winning_parity| {
        passes(|a, b, n| {
            if b > 1 || a < least_boxes(n) {
                return Some(outcome(a, b, n));
            }
            Some(if (n - a) % 2 == winning_parity { FirstPlayerWins } else { SecondPlayerWins })
        })
    };
    let root_rounded_up = |limit: u64| (limit - 1).isqrt() + 1;
    assert!(passes_from(root_rounded_up, 0));
    assert!(!passes_from(root_rounded_up, 1));
    assert!(!passes_from(u64::isqrt, 0));
    assert!(!passes_from(|_| 10_000, 0));
}

#[test]
fn a_table_that_is_too_small() {
    // The players can go on to 31,622 boxes with two items, or to 29 items with two boxes.
    for most_boxes in [100, 10_000, 30_000, 31_621] {
        assert!(
            !passes_with(|a, b, n| b > 1 && a > most_boxes || reaches(a, b, n)),
            "{most_boxes}"
        );
    }
    for most_items in [10, 28] {
        assert!(
            !passes_with(|a, b, n| a > 1 && b > most_items || reaches(a, b, n)),
            "{most_items}"
        );
    }
}

/// However a recursive search orders its moves, it must follow a forced run of boxes to the end.
#[test]
fn a_game_too_long_for_the_stack() {
    let forced_moves = |a, b, n| if b == 1 && reaches(a, 2, n) { n - a } else { 0 };
    assert!(!passes(|a, b, n| (forced_moves(a, b, n) < 50_000_000).then(|| outcome(a, b, n))));
}
