//! A best move in plain words, for numbers of either width.

use std::fmt::{self, Display};

use perfect_play::wythoff::IllegalMove;
use perfect_play::{BigUint, box_game, wythoff};

pub trait Number: Display + PartialEq + From<u8> {}

impl Number for u64 {}
impl Number for BigUint {}

pub struct Wythoff<N> {
    /// The best move and the piles that it leaves, unless no stone is left.
    best: Option<(wythoff::Move<N>, (N, N))>,
    remoteness: N,
}

impl<N> Wythoff<N> {
    pub fn new(
        best: Option<wythoff::Move<N>>,
        play: impl Fn(&wythoff::Move<N>) -> Result<(N, N), IllegalMove>,
        remoteness: N,
    ) -> Self {
        let best = best.map(|best| {
            let piles = play(&best).expect("a best move is legal");
            (best, piles)
        });
        Self { best, remoteness }
    }
}

impl<N: Number> Display for Wythoff<N>
where
    wythoff::Move<N>: Display,
{
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((best, (a, b))) = &self.best else {
            return formatter.write_str("no stones are left; 0 moves remain");
        };
        write!(formatter, "{best}, leaving ({a}, {b})")?;
        write_moves_left(formatter, &self.remoteness)
    }
}

pub struct BoxGame<N> {
    pub best: box_game::Move,
    /// The boxes and items after the best move, unless it reaches the limit.
    pub next: Option<(N, N)>,
    /// `None` for a draw.
    pub remoteness: Option<N>,
}

impl<N: Number> Display for BoxGame<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.best.fmt(formatter)?;
        match &self.next {
            Some((boxes, items)) => {
                let box_word = if is_one(boxes) { "box" } else { "boxes" };
                let item_word = if is_one(items) { "item" } else { "items" };
                write!(formatter, ", making {boxes} {box_word} and {items} {item_word}")?;
            }
            None => formatter.write_str("; every move reaches the limit")?,
        }
        match &self.remoteness {
            Some(moves) => write_moves_left(formatter, moves),
            None => formatter.write_str("; the game never ends"),
        }
    }
}

fn write_moves_left(formatter: &mut fmt::Formatter<'_>, moves: &impl Number) -> fmt::Result {
    if is_one(moves) {
        formatter.write_str("; 1 move remains, counting this one")
    } else {
        write!(formatter, "; {moves} moves remain, counting this one")
    }
}

fn is_one<N: Number>(number: &N) -> bool {
    *number == N::from(1)
}
