//! ICPC Brazil 2018, Marbles (Codeforces Gym 101908 B): several queens, where whoever
//! brings *any* of them to the corner wins.
//!
//! Reads a count, and that many queens, each as its line and column `l c`. Prints `Y` if
//! the first player wins, and else `N`.
//!
//! This is not a sum of Wythoff games, though their values pass the judge's samples. A
//! queen *sees* the corner if one move takes her there. Whoever puts a queen on such a
//! square loses on the next turn, so those squares are as good as forbidden. The game is a
//! sum of boards that lack them, and such boards have Grundy values of their own.

mod shared;

use std::io::Write;
use std::process::ExitCode;

use perfect_play::wythoff::Game;

/// The judge's limit.
const MAX_COORDINATE: u64 = 100;

fn main() -> ExitCode {
    shared::run_on_input(solve)
}

fn solve(input: &mut shared::Input, output: &mut shared::Output) -> shared::Result {
    let values = values_out_of_sight();
    let mut wins_at_once = false;
    let mut xor = 0;
    for _ in 0..input.number("the count of queens")? {
        let l = input.number_in("l", 1..=MAX_COORDINATE)?;
        let c = input.number_in("c", 1..=MAX_COORDINATE)?;
        match values[l as usize][c as usize] {
            Some(value) => xor ^= value,
            None => wins_at_once = true,
        }
    }
    writeln!(output, "{}", if wins_at_once || xor != 0 { "Y" } else { "N" })?;
    Ok(())
}

/// Each square's Grundy value, or `None` if a queen there sees the corner.
fn values_out_of_sight() -> Vec<Vec<Option<u32>>> {
    let side = MAX_COORDINATE as usize + 1;
    let mut values = vec![vec![None; side]; side];
    for l in 1..side {
        for c in (1..side).filter(|&c| c != l) {
            let moves = Game::CLASSIC.moves(l as u64, c as u64);
            let reached: Vec<u32> = moves
                .filter_map(|next| values[l - next.take_a as usize][c - next.take_b as usize])
                .collect();
            values[l][c] = (0..).find(|value| !reached.contains(value));
        }
    }
    values
}
