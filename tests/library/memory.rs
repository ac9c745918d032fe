//! What the library allocates, and what it does when it cannot.

use std::hint::black_box;

use allocation_counter::measure;
#[cfg(feature = "bigint")]
use perfect_play::BigUint;
#[cfg(feature = "alloc")]
use perfect_play::wythoff::GrundyRays;
use perfect_play::wythoff::{self, Game};
use perfect_play::{Outcome, box_game};

#[test]
fn the_u64_functions_allocate_nothing() {
    let (a, b) = black_box((u64::MAX / 3, u64::MAX));
    let usage = measure(|| {
        let mut out = [Outcome::Draw; 20];
        wythoff::outcomes(&[(a, b); 20], &mut out);
        let _ = black_box((out, wythoff::outcome(a, b), wythoff::cold_pair(a)));
        let _ = black_box((
            box_game::outcome(1, 5, b).is_ok(),
            box_game::best_move(9000, 2, b).is_ok(),
            box_game::winning_moves(9000, 2, b).is_ok(),
            box_game::remoteness(9000, 2, b).is_ok(),
            box_game::grundy_value(9000, 2, b).is_ok(),
            box_game::move_to(9000, 2, b, 1).is_ok(),
            box_game::play(9000, 2, b, box_game::Move::AddBox).is_ok(),
        ));
        for game in [Game::CLASSIC, Game::CLASSIC.with_slack(7).misere()] {
            let best = game.best_move(a, b).unwrap();
            let _ = black_box((
                game.outcome(a, b),
                game.remoteness(a, b),
                game.play(a, b, best).is_ok(),
            ));
            let _ = black_box((game.winning_moves(a, b).count(), game.moves(a, b).nth(50)));
            let _ = black_box((game.cold_pair(a), game.cold_index(a, b), game.partner(a)));
            let _ = black_box(game.cold_count(0..=a, a..=b));
        }
    });
    assert_eq!(usage.count_total, 0);
}

#[cfg(feature = "bigint")]
#[test]
fn leading_bits_settle_huge_unrelated_piles_without_a_product() {
    let (a, b) = (BigUint::from(3u32).pow(20_000), BigUint::from(7u32).pow(11_291));
    let usage = measure(|| assert_eq!(wythoff::exact::outcome(&a, &b), Outcome::FirstPlayerWins));
    assert_eq!(usage.count_total, 0);
}

#[cfg(feature = "bigint")]
#[test]
fn a_cold_pair_of_a_judges_size_is_settled_without_allocation() {
    let (a, b) = wythoff::exact::cold_pair(&BigUint::from(10u32).pow(100));
    let usage = measure(|| assert_eq!(wythoff::exact::outcome(&a, &b), Outcome::SecondPlayerWins));
    assert_eq!(usage.count_total, 0);
}

#[cfg(feature = "alloc")]
#[test]
fn grundy_rays_peak_below_eight_bytes_an_entry() {
    for (piles, values) in [(100_000, 1), (10_000, 11), (101, 101), (10, 1001)] {
        let usage = measure(|| assert!(GrundyRays::new(piles - 1, values - 1).is_ok()));
        assert!(usage.bytes_max <= 8 * piles * values, "{piles} × {values}: {usage:?}");
    }
}

#[cfg(feature = "alloc")]
#[test]
fn rays_for_all_piles_peak_below_32_mb_and_keep_9() {
    let mut rays = None;
    let usage = measure(|| rays = Some(GrundyRays::for_all_piles()));
    assert!(usage.bytes_max < 32_000_000 && usage.bytes_current < 9_500_000, "{usage:?}");
}

#[cfg(feature = "alloc")]
#[test]
fn a_grundy_table_peaks_below_eight_bytes_a_cell() {
    for (slack, a, b) in [
        (0, 1000, 1000),
        (0, 50, 500_000),
        (1, 500_000, 50),
        (0, 2, 500_000),
        (0, 1, 500_000),
        (u32::MAX, 50, 20_000),
    ] {
        let game = Game::CLASSIC.with_slack(slack);
        let usage = measure(|| assert!(game.grundy_table(a - 1, b - 1).is_ok()));
        assert!((4 * a * b..=8 * a * b).contains(&usage.bytes_max), "{a} × {b}: {usage:?}");
    }
}

/// Runs itself again, in a process that may not map what the largest table or rays need.
#[cfg(all(feature = "alloc", target_os = "linux"))]
#[test]
fn grundy_values_that_cannot_be_allocated_are_an_error() {
    const IN_CHILD: &str = "PERFECT_PLAY_MEMORY_IS_LIMITED";
    if std::env::var_os(IN_CHILD).is_some() {
        println!("{}", GrundyRays::new(10_000_000, 12).unwrap_err());
        return println!("{}", Game::CLASSIC.grundy_table(16_383, 16_383).unwrap_err());
    }
    let script = "ulimit -v 500000 && exec \"$0\" --nocapture cannot_be_allocated";
    let mut child = std::process::Command::new("sh");
    child.args(["-c", script]).arg(std::env::current_exe().unwrap()).env(IN_CHILD, "1");
    let printed = String::from_utf8(child.output().unwrap().stdout).unwrap();
    let message = "16383 does not fit in memory, though it is within the limit of 268435456 cells";
    assert!(printed.contains(message), "{printed}");
    assert!(printed.contains("value 12 do not fit in memory, though they are within"), "{printed}");
}
