//! Which cells of a title name which of the box game's columns.

use super::super::number::is_digits;
use super::super::text::{is_one_of, words};
use super::matching::{is_just, without_remark};

pub const WORDS: [&str; 3] = ["boxes", "items", "limit"];
pub const LETTERS: [&str; 3] = ["a", "b", "n"];

/// For each column, the cells that name it by its word, and those that name it by its letter.
pub struct NamedCells {
    by_word: [Vec<usize>; 3],
    by_letter: [Vec<usize>; 3],
}

impl NamedCells {
    pub fn of(cells: &[&str]) -> Self {
        let names: Vec<_> = cells.iter().map(|cell| name_in(cell)).collect();
        let best_cells = |name| {
            let named = (0..cells.len()).filter(|&index| names[index] == Some(name));
            let (exact, among_words): (Vec<_>, _) =
                named.partition(|&index| is_just(cells[index], name));
            if exact.is_empty() { among_words } else { exact }
        };
        Self { by_word: WORDS.map(best_cells), by_letter: LETTERS.map(best_cells) }
    }

    /// The cell of each column, if each has just one.
    pub fn certain(&self) -> Option<[usize; 3]> {
        // Beside words, a letter is more likely something else, such as a row number `n`.
        let has_word = self.by_word.iter().any(|cells| !cells.is_empty());
        let named = if has_word { &self.by_word } else { &self.by_letter };
        match named.each_ref().map(Vec::as_slice) {
            [&[boxes], &[items], &[limit]] => Some([boxes, items, limit]),
            _ => None,
        }
    }

    /// For each column, the first cell with its word, or else with its letter.
    pub fn likely(&self) -> [Option<usize>; 3] {
        [0, 1, 2]
            .map(|column| self.by_word[column].first().or(self.by_letter[column].first()).copied())
    }
}

/// The one name that a cell gives. A word outranks a letter, as in `n_items`, and `a^b` gives none.
fn name_in(cell: &str) -> Option<&'static str> {
    let words: Vec<_> = words(cell).collect();
    let mentioned = |names: [&'static str; 3]| -> Vec<_> {
        names.into_iter().filter(|name| is_one_of(name, &words)).collect()
    };
    match (&mentioned(WORDS)[..], &mentioned(LETTERS)[..]) {
        (&[name], _) | ([], &[name]) if !states_number(cell) => Some(name),
        _ => None,
    }
}

/// As `n <= 100` does, but neither `limit1` nor `limit (below 100)`.
pub fn states_number(text: &str) -> bool {
    let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
    without_remark(text).split(is_gap).any(is_digits)
}
