//! The position that each winning move leaves, from the label to the end of the line.

use std::fmt::Display;
use std::io::{Result, Write};

use perfect_play::box_game;
use perfect_play::wythoff::{Game, exact};

use crate::input::Case;

const LEGAL: &str = "a winning move is legal, and leaves a position of the game";

pub fn wythoff(out: &mut impl Write, game: Game, case: &Case<2>) -> Result<()> {
    match *case {
        Case::Small([a, b]) => {
            let left = |win| game.play(a, b, win).expect(LEGAL);
            positions(out, game.winning_moves(a, b).map(left))
        }
        Case::Large([ref a, ref b]) => {
            let exact = exact::Game::from(game);
            let left = |win| exact.play(a, b, &win).expect(LEGAL);
            positions(out, exact.winning_moves(a, b).map(left))
        }
    }
}

/// The game must be able to start from the case.
pub fn box_game(out: &mut impl Write, case: &Case<3>) -> Result<()> {
    match *case {
        Case::Small([boxes, items, limit]) => {
            let left = |win| box_game::play(boxes, items, limit, win).expect(LEGAL).expect(LEGAL);
            positions(out, box_game::winning_moves(boxes, items, limit).expect(LEGAL).map(left))
        }
        Case::Large([ref boxes, ref items, ref limit]) => {
            let wins = box_game::exact::winning_moves(boxes, items, limit).expect(LEGAL);
            let left = |win| box_game::exact::play(boxes, items, limit, win).expect(LEGAL);
            positions(out, wins.map(|win| left(win).expect(LEGAL)))
        }
    }
}

fn positions<N: Display>(out: &mut impl Write, left: impl Iterator<Item = (N, N)>) -> Result<()> {
    for (first, second) in left {
        write!(out, " {first},{second}")?;
    }
    writeln!(out)
}
