//! HDU 2177: every way to win Wythoff's game.
//!
//! Reads pairs of piles, up to `0 0` or the end of the input. Prints `0` if the first
//! player loses. Otherwise prints `1`, and then each position that a winning move
//! leaves.

mod judge;

use perfect_play::wythoff::Game;

fn main() -> judge::Result {
    let mut input = judge::Input::read()?;
    while input.has_more() {
        let (a, b) = (input.number("the first pile")?, input.number("the second pile")?);
        if (a, b) == (0, 0) {
            break;
        }
        let positions = positions_after_winning_moves(a, b);
        println!("{}", if positions.is_empty() { 0 } else { 1 });
        for (smaller, larger) in positions {
            println!("{smaller} {larger}");
        }
    }
    Ok(())
}

/// In the judge's form: the move on both piles first, the smaller pile first, and no repeats.
fn positions_after_winning_moves(a: u64, b: u64) -> Vec<(u64, u64)> {
    let mut wins: Vec<_> = Game::CLASSIC.winning_moves(a, b).collect();
    wins.sort_by_key(|win| win.take_a != win.take_b);
    let mut positions = Vec::new();
    for win in wins {
        let (a, b) = (a - win.take_a, b - win.take_b);
        let position = (a.min(b), a.max(b));
        if !positions.contains(&position) {
            positions.push(position);
        }
    }
    positions
}
