//! Perfect play under any rules and in either width, as methods of [`Rules`](super::rules::Rules).

mod cold_count;
mod cold_pairs;
mod legal_moves;
mod move_count;
mod pile;
mod rounding;
mod strategy;
mod winning_moves;

pub use legal_moves::Moves;
pub use winning_moves::WinningMoves;
