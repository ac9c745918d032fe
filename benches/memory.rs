//! The memory that Grundy values take. It counts every allocation, so it runs apart from the timings.

use allocation_counter::measure;
use perfect_play::wythoff::{Game, GrundyRays};

/// Prints the most bytes that `make` holds at once, and those that its result keeps, over `divisor`.
fn report<T>(name: &str, divisor: f64, make: impl FnOnce() -> T) {
    let mut kept = None;
    let usage = measure(|| kept = Some(make()));
    let peak = usage.bytes_max as f64 / divisor;
    let after = usage.bytes_current as f64 / divisor;
    println!("{name}: {peak:.2} at the peak, {after:.2} after");
}

fn main() {
    report("grundy table, 10000 x 10000, in bytes a cell", 1e8, || {
        Game::CLASSIC.grundy_table(9999, 9999).unwrap()
    });
    for slack in [0, 1, 4, 5, 1000, u32::MAX] {
        let name = format!("grundy table, 3000 x 3000, slack {slack}, in bytes a cell");
        report(&name, 9e6, || Game::CLASSIC.with_slack(slack).grundy_table(2999, 2999).unwrap());
    }
    report("rays for all piles, in MB", 1e6, GrundyRays::for_all_piles);
}
