//! The exact path beside GMP.

mod timing;
mod workloads;

use criterion::{Criterion, criterion_group, criterion_main};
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

criterion_group! {
    name = benches;
    config = timing::timer();
    targets = beside_gmp
}
criterion_main!(benches);
