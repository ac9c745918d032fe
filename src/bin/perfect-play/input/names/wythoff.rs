//! The names of Wythoff's two piles. Their order never changes the winner.

use super::super::text::{is_one_of, words};
use super::matching::{Names, is_just};

const LETTER_PAIRS: [[&str; 2]; 2] = [["a", "b"], ["x", "y"]];

pub struct WythoffNames;

impl Names<2> for WythoffNames {
    fn columns(&self, cells: &[&str]) -> Option<[usize; 2]> {
        let names_pile = |cell: &str| words(cell).any(|word| word.eq_ignore_ascii_case("pile"));
        if let [first, second] = indices(cells, names_pile)[..] {
            return Some([first, second]);
        }
        let has = |letter| cells.iter().any(|cell| is_just(cell, letter));
        let mut named = Vec::new();
        for [one, other] in LETTER_PAIRS {
            if has(one) && has(other) {
                named.extend(indices(cells, |cell| is_just(cell, one) || is_just(cell, other)));
            }
        }
        // More than two leave the choice open.
        named.try_into().ok()
    }

    fn is_label(&self, word: &str) -> bool {
        is_one_of(word, LETTER_PAIRS.as_flattened())
    }

    fn title_misorders(&self, _: &str) -> bool {
        false
    }

    fn comment_misorders(&self, _: &str) -> bool {
        false
    }
}

fn indices(cells: &[&str], test: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..cells.len()).filter(|&index| test(cells[index])).collect()
}
