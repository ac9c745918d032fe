//! What a skipped line says about the order of the box game's columns, which decides the winner.

use super::names::{BY_LETTER, BY_WORD, columns, naming, states_number};
use super::text::{is_linking_word, words};

#[derive(PartialEq)]
pub enum OrderDoubt {
    /// The line may be a header, with unknown names or in another order.
    MayBeHeader,
    /// The line is little but the names, in another order.
    OtherOrder,
}

/// Only a bare list of names is believed, because a sentence may mention them in any order.
pub fn order_doubt(text: &str) -> Option<OrderDoubt> {
    let split_at = |mark| Vec::from_iter(text.split(mark).filter(|cell| !cell.trim().is_empty()));
    let table = [";", ",", "\t", "|", "  "].map(split_at).into_iter().find(|it| it.len() >= 3);
    let is_table = table.is_some();
    let cells = table.unwrap_or_else(|| words(text).collect());
    let places = likely_places(&cells);
    let named = places.iter().flatten().count();

    // `max,boxes,items` has its names in order, but not in their places.
    let is_misplaced = (0..3).any(|column| places[column].is_some_and(|place| place != column));
    let is_misordered = !places.iter().flatten().is_sorted() || (cells.len() == 3 && is_misplaced);
    let (is_just_names, has_unknown_names) = if is_table {
        let is_short = |cell: &&str| words(cell).filter(|word| !is_linking_word(word)).count() <= 2;
        let lacks_names = named < 2 || (named == 2 && is_misplaced);
        // A comma with a blank after it may belong to a sentence.
        let is_named = named == 3 || (named == 2 && !text.contains(", "));
        (is_named && cells.iter().all(is_short), lacks_names && !states_number(text))
    } else {
        let is_prose = words(text).any(is_linking_word) || text.contains('^');
        let is_list = cells.len() <= 4 && !is_prose && !states_number(text);
        (is_list && named == 3, is_list && named == 0 && cells.len() == 3 && !text.contains("# "))
    };
    if is_misordered && is_just_names {
        return Some(OrderDoubt::OtherOrder);
    }
    (is_misordered || has_unknown_names).then_some(OrderDoubt::MayBeHeader)
}

/// For each column, its cell in a header; or else the first cell with its word or its letter.
fn likely_places(cells: &[&str]) -> [Option<usize>; 3] {
    let (by_word, by_letter) = (naming(cells, BY_WORD), naming(cells, BY_LETTER));
    let first = |column: usize| by_word[column].first().or(by_letter[column].first()).copied();
    columns(cells).map_or([0, 1, 2].map(first), |header| header.map(Some))
}
