//! The names of the box game's columns. Their order matters, so a doubt about it stops the program.

use super::super::separator::{Row, Separator, filled_len};
use super::super::text::{is_one_of, is_prose, without_comment, words};
use super::box_cells::{LETTERS, NamedCells, WORDS, states_number};
use super::matching::Names;

pub struct BoxNames;

impl Names<3> for BoxNames {
    fn columns(&self, cells: &[&str]) -> Option<[usize; 3]> {
        NamedCells::of(cells).certain()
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
    names.len() == 3 && NamedCells::of(&names).likely() != [Some(0), Some(1), Some(2)]
}

fn cells_misorder(title: &str, separator: Separator) -> bool {
    let cells = Row::split(title, separator).cells;
    let width = filled_len(&cells);
    let named = NamedCells::of(&cells).likely();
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
    entries.count() <= 4 && !states_number(title) && !is_prose(title)
}
