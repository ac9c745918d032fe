//! Perfect play under any rules and in either width, as methods of [`Rules`].

mod cold_pairs;
mod count;
#[cfg(feature = "bigint")]
mod long_theta;
mod move_count;
mod moves;
mod rules;
mod strategy;
mod theta;
mod winning_moves;

pub use moves::{IllegalMove, Move, Moves};
pub(crate) use rules::Rules;
pub use winning_moves::WinningMoves;
