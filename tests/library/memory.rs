//! What the library allocates, and what it does when it cannot.

use std::hint::black_box;

use allocation_counter::measure;
#[cfg(feature = "alloc")]
use perfect_play::wythoff::{Game, GrundyRays};
#[cfg(feature = "bigint")]
use perfect_play::{BigUint, Outcome::*};
use perfect_play::{Outcome, wythoff};

/// The other `u64` functions are the same code in a build with no allocator.
#[test]
fn a_batch_allocates_nothing() {
    let positions = [(3, 5); 20];
    let mut out = [Outcome::Draw; 20];
    let usage = measure(|| wythoff::outcomes(black_box(&positions), &mut out));
    assert_eq!(usage.count_total, 0);
}

#[cfg(feature = "bigint")]
#[test]
fn huge_unrelated_piles_and_cold_pairs_of_a_judges_size_need_no_allocation() {
    let unrelated = (BigUint::from(3u32).pow(20_000), BigUint::from(7u32).pow(11_291));
    let cold = wythoff::exact::cold_pair(&BigUint::from(10u32).pow(100));
    for ((a, b), winner) in [(unrelated, FirstPlayerWins), (cold, SecondPlayerWins)] {
        let usage = measure(|| assert_eq!(wythoff::exact::outcome(&a, &b), winner));
        assert_eq!(usage.count_total, 0);
    }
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
    assert!(usage.bytes_max < 32_000_000, "{usage:?}");
    assert!(usage.bytes_current < 9_500_000, "{usage:?}");
}

#[cfg(feature = "alloc")]
#[test]
fn a_grundy_table_peaks_below_its_bytes_a_cell() {
    let assert_peak = |slack: u32, (rows, columns): (u64, u64), most_bytes_a_cell: f64| {
        let game = Game::CLASSIC.with_slack(slack);
        let usage = measure(|| assert!(game.grundy_table(rows - 1, columns - 1).is_ok()));
        let bytes_a_cell = usage.bytes_max as f64 / (rows * columns) as f64;
        let allowed = 1.0..=most_bytes_a_cell;
        assert!(allowed.contains(&bytes_a_cell), "{rows} × {columns}: {bytes_a_cell}");
    };
    // Squares, filled by cell and by value.
    assert_peak(0, (1000, 1000), 1.75);
    assert_peak(3, (800, 800), 1.75);
    assert_peak(100, (600, 600), 1.1);
    assert_peak(u32::MAX, (600, 600), 1.1);
    // Values of two bytes.
    assert_peak(0, (50, 20_000), 4.0);
    assert_peak(0, (2, 60_000), 5.0);
    assert_peak(u32::MAX, (50, 20_000), 4.0);
    // Values of four bytes.
    assert_peak(0, (50, 500_000), 8.0);
    assert_peak(1, (500_000, 50), 8.0);
    assert_peak(0, (5, 100_000), 8.0);
    assert_peak(0, (2, 500_000), 8.0);
    assert_peak(u32::MAX, (2, 100_000), 8.0);
    assert_peak(0, (1, 500_000), 8.0);
}

/// Runs itself again, in a process that may not map what the largest table or rays need.
#[cfg(all(feature = "alloc", target_os = "linux"))]
#[test]
fn grundy_values_that_cannot_be_allocated_are_an_error() {
    const IN_CHILD: &str = "PERFECT_PLAY_MEMORY_IS_LIMITED";
    if std::env::var_os(IN_CHILD).is_some() {
        println!("{}", GrundyRays::new(10_000_000, 12).unwrap_err());
        println!("{}", Game::CLASSIC.grundy_table(16_383, 16_383).unwrap_err());
        return;
    }

    let script = "ulimit -v 250000 && exec \"$0\" --nocapture cannot_be_allocated";
    let this_program = std::env::current_exe().unwrap();
    let mut child = std::process::Command::new("sh");
    child.args(["-c", script]).arg(this_program).env(IN_CHILD, "1");
    let printed = String::from_utf8(child.output().unwrap().stdout).unwrap();

    let of_table = "16383 does not fit in memory, though it is within the limit of 268435456 cells";
    let of_rays = "value 12 do not fit in memory, though they are within";
    assert!(printed.contains(of_table), "{printed}");
    assert!(printed.contains(of_rays), "{printed}");
}
