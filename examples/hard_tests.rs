//! Test files that wrong solutions fail. Run it with the argument `wythoff` or `box`.
//!
//! Prints a count, and then one case on each line: two piles, or `boxes items limit`. The cases are
//! the same on every run, with piles from 0 to 10¹⁸, or within the limits of Codeforces 39E. Each
//! function below makes the cases for one kind of mistake.

mod shared;

use std::env;
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    shared::run(|output| {
        let arguments: Vec<_> = env::args_os().skip(1).collect();
        if arguments == ["wythoff"] {
            print(output, wythoff_tests::all())
        } else if arguments == ["box"] {
            print(output, box_tests::all())
        } else {
            Err("expected one argument, wythoff or box".into())
        }
    })
}

/// Small cases come first, so that the first one that a solution fails is easy to study.
fn print<const N: usize>(output: &mut shared::Output, mut cases: Vec<[u64; N]>) -> shared::Result {
    cases.sort_by_key(|&case| (case.into_iter().max(), case));
    cases.dedup();
    writeln!(output, "{}", cases.len())?;
    for case in cases {
        writeln!(output, "{}", case.map(|number| number.to_string()).join(" "))?;
    }
    Ok(())
}

/// A position is *cold* when the player to move loses. The k-th cold pair is (⌊kφ⌋, ⌊kφ⌋ + k).
mod wythoff_tests {
    use fastrand::Rng;
    use perfect_play::wythoff::Game;

    type Piles = [u64; 2];

    const MAX_PILE: u64 = 10u64.pow(18);

    /// The k of the last cold pair within the limit.
    const MAX_INDEX: u64 = 381_966_011_250_105_152;

    pub fn all() -> Vec<Piles> {
        let rng = &mut Rng::with_seed(1185);
        let kinds =
            [small(), close_calls(), round_sizes(), wrapped(rng), largest(rng), every_length(rng)];
        let mut cases = Vec::new();
        for [a, b] in kinds.concat() {
            if a.max(b) > MAX_PILE {
                continue;
            }
            // A solution that mixes up the piles misses cold pairs, so those come in both orders.
            if Game::CLASSIC.cold_index(a, b).is_some() {
                cases.extend([[a, b], [b, a]]);
            } else {
                cases.push(if rng.bool() { [a, b] } else { [b, a] });
            }
        }
        cases
    }

    /// For mistakes in the rules, and with empty or equal piles.
    fn small() -> Vec<Piles> {
        let mut cases = Vec::new();
        for a in 0..=10 {
            cases.extend((0..=10).map(|b| [a, b]));
        }
        cases
    }

    /// For too few digits of φ, rounded either way.
    ///
    /// Take a sequence in which each term is the sum of the two before it. A term times φ is very
    /// close to the next term, by turns above and below it. So a small error rounds it the wrong way.
    fn close_calls() -> Vec<Piles> {
        let mut cases = Vec::new();
        // Fibonacci numbers come closest.
        for [a, b] in neighbouring_terms([1, 2]) {
            cases.extend([[a, b], [a - 1, b - 1], [a + 1, b + 1]]);
            cases.extend([[a, b + 1], [a - 1, b], [a, b - 1]]);
        }
        // An error can cancel out by luck, so the largest piles get more close calls.
        for start in [[1, 3], [2, 4], [3, 6], [1, 4], [2, 5]] {
            for [a, b] in neighbouring_terms(start).into_iter().rev().take(6) {
                cases.extend([[a, b], [a - 1, b - 1]]);
            }
        }
        cases
    }

    fn neighbouring_terms([mut a, mut b]: Piles) -> Vec<Piles> {
        let mut pairs = Vec::new();
        while b <= MAX_PILE {
            pairs.push([a, b]);
            (a, b) = (b, a + b);
        }
        pairs
    }

    /// For mistakes where a table, a type, a group of digits or the judge's range ends.
    fn round_sizes() -> Vec<Piles> {
        let mut cases = Vec::new();
        for size in powers_of_ten_and_word_sizes() {
            cases.extend([[0, size], [1, size], [size - 1, size], [size, size]]);
            for number in [size - 1, size] {
                let partner = Game::CLASSIC.partner(number).expect("it is below 2 · 10¹⁸");
                cases.extend([[number, partner], cold_pair(number)]);
            }
        }
        cases
    }

    /// For overflow. Each case looks like a cold pair to a solution that loses the leading digits.
    fn wrapped(rng: &mut Rng) -> Vec<Piles> {
        let mut cases = Vec::new();
        for size in powers_of_ten_and_word_sizes() {
            let [a, b] = cold_pair(rng.u64(1..size / 4));
            cases.extend([[a + size, b + size], [a, b + size], [a + size, b]]);
        }
        cases
    }

    /// For products that overflow 64 bits, and for floats that are just too narrow. Both give right
    /// answers by luck much of the time, so they need many cases.
    fn largest(rng: &mut Rng) -> Vec<Piles> {
        let mut cases = Vec::new();
        for _ in 0..50 {
            let [a, b] = cold_pair(rng.u64(MAX_INDEX / 10 * 9..=MAX_INDEX));
            let miss = rng.u64(2..100);
            cases.extend([[a, b], [a + miss, b + miss], [a - miss, b - miss]]);
        }
        for _ in 0..150 {
            cases.push([rng.u64(MAX_PILE / 2..=MAX_PILE), rng.u64(MAX_PILE / 2..=MAX_PILE)]);
        }
        cases
    }

    /// For tables that end anywhere, lost carries, and mistakes that nobody has thought of.
    fn every_length(rng: &mut Rng) -> Vec<Piles> {
        let mut cases = Vec::new();
        for halvings in 0..56 {
            let max_index = MAX_INDEX >> halvings;
            for _ in 0..2 {
                let [a, b] = cold_pair(rng.u64(max_index / 2..=max_index));
                cases.extend([[a, b], [a - 1, b - 1], [a + 1, b + 1]]);
            }
        }
        cases
    }

    fn powers_of_ten_and_word_sizes() -> impl Iterator<Item = u64> {
        // An f32 holds 24 bits, and an f64 holds 53. The last power of two within the limit is 2⁵⁹.
        let word_sizes = [8, 15, 16, 24, 30, 31, 32, 53, 59].map(|bits| 1 << bits);
        (1..=18).map(|digits| 10u64.pow(digits)).chain(word_sizes)
    }

    fn cold_pair(index: u64) -> Piles {
        Game::CLASSIC.cold_pair(index).expect("it is below 3 · 10¹⁸").into()
    }
}

/// A start is legal while boxes^items is below the limit. `all` drops the others.
mod box_tests {
    use fastrand::Rng;
    use perfect_play::box_game;

    /// Boxes, items and the limit.
    type Start = [u64; 3];

    const MAX_BOXES: u64 = 10_000;
    const MAX_ITEMS: u64 = 30;
    const MAX_LIMIT: u64 = 1_000_000_000;

    pub fn all() -> Vec<Start> {
        let rng = &mut Rng::with_seed(39);
        let kinds =
            [small(), at_powers(rng), large_powers(rng), one_box(), long_games(), random(rng)];
        let mut cases = kinds.concat();
        cases.retain(|&[boxes, items, limit]| {
            let is_within_limits = boxes <= MAX_BOXES && items <= MAX_ITEMS && limit <= MAX_LIMIT;
            is_within_limits && box_game::outcome(boxes, items, limit).is_ok()
        });
        cases
    }

    /// For mistakes in the rules.
    fn small() -> Vec<Start> {
        let mut cases = Vec::new();
        for limit in 2..=12 {
            for boxes in 1..limit {
                cases.extend((1..=4).map(|items| [boxes, items, limit]));
            }
        }
        cases
    }

    /// For logarithms, roots and powers in floats, with or without a tolerance, and for `>` in place
    /// of `>=`.
    ///
    /// A power loses when it equals the limit, and is safe when the limit is one more. Each start
    /// is one move short of the power, so that the winner can depend on that difference.
    fn at_powers(rng: &mut Rng) -> Vec<Start> {
        let mut cases = Vec::new();
        for exponent in 2..=MAX_ITEMS {
            for base in bases(exponent, rng) {
                let power = base.pow(exponent as u32);
                for limit in [power, power + 1] {
                    // If a start cannot have that many boxes, the players add the rest.
                    cases.push([(base - 1).min(MAX_BOXES), exponent, limit]);
                    cases.push([base.min(MAX_BOXES), exponent - 1, limit]);
                }
            }
        }
        cases
    }

    /// Every base, if there are few. Otherwise the smallest, some in the middle, and the largest,
    /// where a tolerance does most harm.
    fn bases(exponent: u64, rng: &mut Rng) -> Vec<u64> {
        let largest = largest_base(exponent, MAX_LIMIT);
        if largest < 64 {
            return (2..=largest).collect();
        }
        let mut bases: Vec<u64> = (2..=12).chain(largest - 7..=largest).collect();
        bases.extend((0..8).map(|_| rng.u64(13..largest)));
        bases
    }

    /// For rounding errors that show at only a few powers. They grow with the power, and cubes have
    /// the most, because no float holds 1/3.
    fn large_powers(rng: &mut Rng) -> Vec<Start> {
        let mut cases = Vec::new();
        for (exponent, count) in [(2, 25), (3, 160), (4, 25)] {
            let largest = largest_base(exponent, MAX_LIMIT);
            for _ in 0..count {
                let base = rng.u64(largest / 2..largest);
                let power = base.pow(exponent as u32);
                let boxes = (base - 1).min(MAX_BOXES);
                cases.extend([[boxes, exponent, power], [boxes, exponent, power + 1]]);
            }
        }
        cases
    }

    /// For the draw, which needs one box, and for games in which many items are added.
    fn one_box() -> Vec<Start> {
        let mut cases = Vec::new();
        for items in 1..=MAX_ITEMS {
            // The last limit at which a second box loses, and the first at which it is safe.
            let power = 1 << items;
            for limit in [2, power, power + 1, 2 * power, 2 * power + 1, MAX_LIMIT] {
                cases.push([1, items, limit]);
            }
        }
        cases
    }

    /// For deep recursion, slow loops, small tables, and the parity of a long run of boxes.
    fn long_games() -> Vec<Start> {
        let mut cases = Vec::new();
        // The longest run that cannot be avoided is from 10⁴ boxes to the limit 10⁸.
        for round_limit in [10_000, 1_000_000, MAX_BOXES * MAX_BOXES, MAX_LIMIT] {
            for limit in [round_limit - 1, round_limit] {
                for boxes in [1, 2, 3, 999, 1000, MAX_BOXES - 1, MAX_BOXES] {
                    cases.extend([[boxes, 1, limit], [boxes, 2, limit]]);
                }
            }
        }
        cases
    }

    /// For overflow, and for mistakes that nobody has thought of.
    fn random(rng: &mut Rng) -> Vec<Start> {
        let mut cases = Vec::new();
        for _ in 0..300 {
            let halvings = if rng.bool() { 0 } else { rng.u32(1..24) };
            let limit = rng.u64(MAX_LIMIT / 2..=MAX_LIMIT) >> halvings;
            // Most legal starts have few items.
            let most_items = if rng.bool() { 3 } else { limit.ilog2().into() };
            let items = rng.u64(1..=most_items);
            let boxes = rng.u64(1..=largest_base(items, limit).min(MAX_BOXES));
            cases.push([boxes, items, limit]);
        }
        cases
    }

    /// The largest number whose power is at most `bound`.
    fn largest_base(exponent: u64, bound: u64) -> u64 {
        if exponent == 1 {
            return bound;
        }
        let fits = |base: &u64| base.saturating_pow(exponent as u32) <= bound;
        (1..).take_while(fits).count() as u64
    }
}
