//! What each game calls its columns.

mod box_cells;
mod box_game;
mod matching;
mod wythoff;

pub use box_game::BoxNames;
pub use matching::Names;
pub use wythoff::WythoffNames;
