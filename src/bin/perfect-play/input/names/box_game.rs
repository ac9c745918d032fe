//! The names of the box game's columns. Their order matters, so a doubt about it stops the program.

use super::super::number::is_digits;
use super::super::separator::{Row, Separator, filled_len};
use super::super::text::{is_one_of, without_comment, words};
use super::matching::{Names, indices, is_just, mentions, without_remark};

const WORDS: [&str; 3] = ["boxes", "items", "limit"];
const LETTERS: [&str; 3] = ["a", "b", "n"];

/// These make even a short title prose.
const LINKING_WORDS: [&str; 12] =
    ["and", "for", "in", "into", "of", "on", "or", "per", "the", "to", "vs", "with"];

pub struct BoxNames;

impl Names<3> for BoxNames {
    fn columns(&self, cells: &[&str]) -> Option<[usize; 3]> {
        // Beside words, a letter is more likely something else, such as a row number `n`.
        let has_word = WORDS.iter().any(|word| !candidates(cells, word).is_empty());
        let names = if has_word { WORDS } else { LETTERS };
        let [boxes, items, limit] = names.map(|name| match candidates(cells, name)[..] {
            [only] => Some(only),
            _ => None,
        });
        Some([boxes?, items?, limit?])
    }

    fn is_label(&self, word: &str) -> bool {
        is_name(word)
    }

    fn title_misorders(&self, title: &str) -> bool {
        let text = without_comment(title);
        self.comment_misorders(title)
            || self.comment_misorders(text)
            || Separator::ALL.into_iter().any(|separator| cells_misorder(text, separator))
    }

    fn comment_misorders(&self, comment: &str) -> bool {
        let after_colon = comment.rsplit_once(':').map_or("", |(_, rest)| rest);
        is_just_misordered_names(comment) || is_just_misordered_names(after_colon)
    }
}

fn is_name(word: &str) -> bool {
    is_one_of(word, &WORDS) || is_one_of(word, &LETTERS)
}

fn is_just_misordered_names(text: &str) -> bool {
    if text.contains(char::is_numeric) || !words(text).all(is_name) {
        return false;
    }
    let mut names: Vec<_> = words(text).collect();
    if names.len() > 3 {
        // As in `items (b), boxes (a), limit (n)`.
        names.retain(|name| is_one_of(name, &WORDS));
    }
    names.len() == 3 && named_cells(&names) != [Some(0), Some(1), Some(2)]
}

fn cells_misorder(title: &str, separator: Separator) -> bool {
    let cells = Row::split(title, separator).cells;
    let width = filled_len(&cells);
    let named = named_cells(&cells);
    let found: Vec<usize> = named.into_iter().flatten().collect();
    let is_table = separator != Separator::Blanks && width >= 3;
    if is_table && width == 3 && found.len() >= 2 {
        // `max,boxes,items` has its names in order, but not in their places.
        return (0..3).any(|column| named[column].is_some_and(|cell| cell != column));
    }
    !found.is_sorted() && (is_table || are_three_neighbours(&found) || is_short_list(title))
}

fn are_three_neighbours(cells: &[usize]) -> bool {
    match *cells {
        [one, two, three] => one.max(two).max(three) - one.min(two).min(three) == 2,
        _ => false,
    }
}

/// As `items boxes max` is, but neither `Items and boxes` nor `Limit 9 boxes 2`.
fn is_short_list(title: &str) -> bool {
    let entries = title.split([' ', '\t', ',', ';']).filter(|entry| !entry.is_empty());
    entries.count() <= 4
        && !states_number(title)
        && !words(title).any(|word| is_one_of(word, &LINKING_WORDS))
}

/// As `n <= 100` does, but neither `limit1` nor `limit (below 100)`.
fn states_number(text: &str) -> bool {
    let mut pieces = without_remark(text).split(|c: char| !c.is_alphanumeric() && c != '_');
    pieces.any(is_digits)
}

/// For each column, the first cell that names it by its word, or else by its letter.
fn named_cells(cells: &[&str]) -> [Option<usize>; 3] {
    let first = |name| candidates(cells, name).first().copied();
    [0, 1, 2].map(|column| first(WORDS[column]).or(first(LETTERS[column])))
}

/// The cells that are just the column's name, or else those that have it among other words.
fn candidates(cells: &[&str], name: &str) -> Vec<usize> {
    let named = indices(cells, |cell| name_in(cell) == Some(name));
    let exact: Vec<_> = named.iter().copied().filter(|&cell| is_just(cells[cell], name)).collect();
    if exact.is_empty() { named } else { exact }
}

/// The one name that a cell gives. A word outranks a letter, as in `n_items`, and `a^b` gives none.
fn name_in(cell: &str) -> Option<&'static str> {
    if states_number(cell) {
        return None;
    }
    let names = if WORDS.iter().any(|word| mentions(cell, word)) { WORDS } else { LETTERS };
    let mut mentioned = names.into_iter().filter(|name| mentions(cell, name));
    match (mentioned.next(), mentioned.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}
