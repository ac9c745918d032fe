//! What a map shows, whichever way it is drawn.

use std::ops::RangeInclusive;

use perfect_play::{BigUint, Outcome, box_game, wythoff};

/// Who wins from a position; `None` where the game is over.
pub type Cell = Option<Outcome>;

pub struct Board<'a> {
    pub title: String,
    /// What the horizontal and the vertical axis count.
    pub axis_names: [&'static str; 2],
    /// The numbers along each axis.
    pub axis: RangeInclusive<u64>,
    pub cell: Box<dyn Fn(u64, u64) -> Cell + 'a>,
    pub legend: &'static [(Cell, &'static str)],
    /// The slope of the steeper line that the cold positions follow, if they follow lines.
    pub ray_slope: Option<f64>,
}

const LEGEND: [(Cell, &str); 4] = [
    (Some(Outcome::SecondPlayerWins), "the player to move loses"),
    (Some(Outcome::FirstPlayerWins), "the player to move wins"),
    (Some(Outcome::Draw), "a draw: the game never ends"),
    (None, "over: boxes^items has reached the limit"),
];

impl<'a> Board<'a> {
    pub fn wythoff(game: wythoff::Game, size: u64) -> Self {
        let slack =
            if game.slack() > 0 { format!(", slack {}", game.slack()) } else { String::new() };
        let misere = if game.is_misere() { ", misere" } else { "" };
        Self {
            title: format!("Wythoff's game{slack}{misere}"),
            axis_names: ["first pile", "second pile"],
            axis: 0..=size,
            cell: Box::new(move |a, b| Some(game.outcome(a, b))),
            legend: &LEGEND[..2],
            ray_slope: game
                .cold_pair(1 << 30)
                .map(|(smaller, larger)| larger as f64 / smaller as f64),
        }
    }

    pub fn box_game(limit: &'a BigUint, size: u64) -> Self {
        let digits = limit.to_string();
        let shown = if digits.len() > 20 { format!("of {} digits", digits.len()) } else { digits };
        Self {
            title: format!("The box game, limit {shown}"),
            axis_names: ["boxes", "items"],
            axis: 1..=size,
            cell: Box::new(|boxes, items| {
                box_game::exact::outcome(&boxes.into(), &items.into(), limit).ok()
            }),
            legend: &LEGEND,
            ray_slope: None,
        }
    }

    /// The numbers to write along an axis.
    pub fn ticks(&self) -> impl Iterator<Item = u64> {
        self.axis.clone().filter(|number| number % 5 == 0 || number == self.axis.start())
    }
}
