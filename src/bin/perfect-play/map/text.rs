//! A board as plain ASCII, two columns to a cell.

use perfect_play::Outcome;

use super::board::{Board, Cell};

pub(super) fn draw(board: &Board) -> String {
    let [across, up] = board.axis_names;
    let mut lines = vec![board.title.clone(), String::new(), up.into()];
    for y in board.axis.clone().rev() {
        let cells = board.axis.clone().flat_map(|x| [' ', symbol((board.cell)(x, y))]);
        lines.push(format!("{y:>3} |{}", cells.collect::<String>()));
    }
    lines.push(format!("    +{}", "--".repeat(board.axis.clone().count())));
    lines.extend([ticks(board), format!("      {across}"), String::new()]);
    for &(cell, meaning) in board.legend {
        lines.push(format!("'{}' {meaning}", symbol(cell)));
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The numbers along the horizontal axis. Each ends under its column.
fn ticks(board: &Board) -> String {
    let first_column_end = "999 | #".len();
    let mut line = String::new();
    for x in board.ticks() {
        let column_end = first_column_end + 2 * (x - board.axis.start()) as usize;
        let width = column_end - line.len();
        line += &format!("{x:>width$}");
    }
    line
}

fn symbol(cell: Cell) -> char {
    match cell {
        Some(Outcome::SecondPlayerWins) => '#',
        Some(Outcome::FirstPlayerWins) => '.',
        Some(Outcome::Draw) => '=',
        None => ' ',
    }
}
