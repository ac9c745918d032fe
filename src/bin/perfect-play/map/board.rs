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

const LOSES: (Cell, &str) = (Some(Outcome::SecondPlayerWins), "the player to move loses");
const WINS: (Cell, &str) = (Some(Outcome::FirstPlayerWins), "the player to move wins");
const DRAW: (Cell, &str) = (Some(Outcome::Draw), "a draw: the game never ends");
const OVER: (Cell, &str) = (None, "over: boxes^items has reached the limit");

impl<'a> Board<'a> {
    pub fn wythoff(game: wythoff::Game, size: u64) -> Self {
        let mut title = String::from("Wythoff's game");
        if game.slack() > 0 {
            title += &format!(", slack {}", game.slack());
        }
        if game.is_misere() {
            title += ", misere";
        }
        // A pair this far out lies on the ray, to more digits than a picture shows.
        let far_pair = game.cold_pair(1 << 30);
        Self {
            title,
            axis_names: ["first pile", "second pile"],
            axis: 0..=size,
            cell: Box::new(move |a, b| Some(game.outcome(a, b))),
            legend: &[LOSES, WINS],
            ray_slope: far_pair.map(|(smaller, larger)| larger as f64 / smaller as f64),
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
            legend: &[LOSES, WINS, DRAW, OVER],
            ray_slope: None,
        }
    }

    /// The numbers to write along an axis.
    pub fn ticks(&self) -> impl Iterator<Item = u64> {
        self.axis.clone().filter(|number| number % 5 == 0 || number == self.axis.start())
    }
}
