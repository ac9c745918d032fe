//! Maps of the board near the origin, as text or as a picture.

mod board;
mod svg;
mod text;

use board::Board;

use crate::arguments::MapRequest;

pub fn draw(request: &MapRequest) -> String {
    let (board, view) = match request {
        MapRequest::Wythoff { view, options } => (Board::wythoff(options.game(), view.size), view),
        MapRequest::Box { limit, view } => (Board::box_game(limit, view.size), view),
    };
    if view.svg { svg::draw(&board) } else { text::draw(&board) }
}
