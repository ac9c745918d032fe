//! A best move in plain words, from the label to the end of the line.

use std::fmt::Display;
use std::io::{Result, Write};

use perfect_play::wythoff::{Game, exact};
use perfect_play::{Outcome, box_game};

use crate::input::Case;

const LEGAL: &str = "a game that is not over has a best move, and that move is legal";

/// `u64` or `BigUint`.
trait Number: Display + PartialEq + From<u8> {}
impl<N: Display + PartialEq + From<u8>> Number for N {}

pub fn wythoff(out: &mut impl Write, outcome: Outcome, game: Game, case: &Case<2>) -> Result<()> {
    let opening = opening(outcome);
    match *case {
        Case::Small([0, 0]) => writeln!(out, " no stones are left; 0 moves remain"),
        Case::Small([a, b]) => {
            let best = game.best_move(a, b).expect(LEGAL);
            write!(out, " {opening}{best}")?;
            leaving(out, game.play(a, b, best).expect(LEGAL), game.remoteness(a, b))
        }
        Case::Large([ref a, ref b]) => {
            let exact = exact::Game::from(game);
            let best = exact.best_move(a, b).expect(LEGAL);
            write!(out, " {opening}{best}")?;
            leaving(out, exact.play(a, b, &best).expect(LEGAL), exact.remoteness(a, b))
        }
    }
}

pub fn box_game(out: &mut impl Write, outcome: Outcome, case: &Case<3>) -> Result<()> {
    match *case {
        // One more item must fit in `u64` too.
        Case::Small([boxes, items, limit]) if items < u64::MAX => {
            let best = box_game::best_move(boxes, items, limit).expect(LEGAL);
            write!(out, " {}{best}", opening(outcome))?;
            let next = box_game::play(boxes, items, limit, best).expect(LEGAL);
            making(out, next, box_game::remoteness(boxes, items, limit).expect(LEGAL))
        }
        _ => {
            let [boxes, items, limit] = &case.to_large();
            let best = box_game::exact::best_move(boxes, items, limit).expect(LEGAL);
            write!(out, " {}{best}", opening(outcome))?;
            let next = box_game::exact::play(boxes, items, limit, best).expect(LEGAL);
            making(out, next, box_game::exact::remoteness(boxes, items, limit).expect(LEGAL))
        }
    }
}

/// The label names the winner, but the move is always the first player's.
fn opening(outcome: Outcome) -> &'static str {
    let is_lost = outcome == Outcome::SecondPlayerWins;
    if is_lost { "the first player loses; the longest defence is to " } else { "" }
}

fn leaving<N: Number>(out: &mut impl Write, (a, b): (N, N), moves: N) -> Result<()> {
    write!(out, ", leaving ({a}, {b})")?;
    moves_left(out, Some(moves))
}

fn making<N: Number>(out: &mut impl Write, next: Option<(N, N)>, moves: Option<N>) -> Result<()> {
    if let Some((boxes, items)) = next {
        let box_word = if boxes == N::from(1) { "box" } else { "boxes" };
        let item_word = if items == N::from(1) { "item" } else { "items" };
        write!(out, ", making {boxes} {box_word} and {items} {item_word}")?;
    } else {
        write!(out, "; every move reaches the limit")?;
    }
    moves_left(out, moves)
}

fn moves_left<N: Number>(out: &mut impl Write, moves: Option<N>) -> Result<()> {
    match moves {
        None => writeln!(out, "; the game never ends"),
        Some(moves) if moves == N::from(1) => writeln!(out, "; 1 move remains, counting this one"),
        Some(moves) => writeln!(out, "; {moves} moves remain, counting this one"),
    }
}
