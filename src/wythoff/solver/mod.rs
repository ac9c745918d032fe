//! Perfect play under any rules and in either width, as methods of [`Rules`].

mod cold_pairs;
mod moves;
mod rules;
mod strategy;
mod theta;

pub use moves::{IllegalMove, Move, Moves};
pub(crate) use rules::Rules;
pub use strategy::WinningMoves;
