//! What each game calls its columns, and which cells of a header give those names.

use super::messages::FatalError;
use super::pile_order::is_earlier_pile;
use super::text::Separator;
use super::text::cells::{places, without_remark};

/// The box game's columns, in the order of a file with no header.
const WORDS: [&str; 3] = ["boxes", "items", "limit"];
const STEMS: [&str; 3] = ["box", "item", "limit"];
const LETTERS: [&str; 3] = ["a", "b", "n"];

/// A way to name the box game's columns: three names, and a test of whether a cell has one.
type Spelling = ([&'static str; 3], fn(cell: &str, name: &str) -> bool);

/// The reader knows a game only by how many numbers a case has.
pub const fn is_box_game<const N: usize>() -> bool {
    N == 3
}

/// Why the program stops at a line that may name the columns, but not beyond doubt.
pub fn unknown_columns<const N: usize>(line: u64, separator: Separator) -> FatalError {
    if is_box_game::<N>() {
        FatalError::UnknownBoxColumns { line, separator }
    } else {
        FatalError::UnknownPileColumns { line, separator }
    }
}

/// The place of each of a case's numbers, if the cells name them all beyond doubt.
pub fn places_of_usual_names<const N: usize>(cells: &[&str]) -> Option<[usize; N]> {
    let found = if is_box_game::<N>() { box_places(cells)? } else { pile_places(cells) };
    found.try_into().ok()
}

/// Only an option can set these rules of Wythoff's game, but a table may seem to.
pub fn names_a_rule(cell: &str) -> bool {
    ["slack", "misere", "misère"].iter().any(|rule| has_word(&cell.to_lowercase(), rule))
}

/// Which of the box game's columns a single word names, counted from 0.
pub fn box_column_named_by(word: &str) -> Option<usize> {
    column_named_by(word, (STEMS, contains)).or(column_named_by(word, (LETTERS, is_exactly)))
}

/// `a,b,x,y` gives four places, which makes no header.
fn pile_places(cells: &[&str]) -> Vec<usize> {
    let by_word = places(cells, |cell| has_word(cell, "pile"));
    let is_present = |letter: &&str| cells.iter().any(|cell| is_just(cell, letter));
    let pairs = [["a", "b"], ["x", "y"]].into_iter().filter(|pair| pair.iter().all(is_present));
    let letters: Vec<_> = pairs.flatten().collect();
    let by_letter = places(cells, |cell| letters.iter().any(|letter| is_just(cell, letter)));
    let found = match by_word.len() {
        2 if by_letter.is_empty() => by_word,
        // Either pair may be something else, as in `x,y,take_pile1,take_pile2`.
        2 => Vec::new(),
        _ => by_letter,
    };
    match found[..] {
        [left, right] if is_earlier_pile(cells[right], cells[left]) => vec![right, left],
        _ => found,
    }
}

/// Words come before letters, and among words, `boxes` before `n_boxes` before `numBoxes`.
fn box_places(cells: &[&str]) -> Option<Vec<usize>> {
    let has_other_names = places(cells, |cell| !cell.is_empty()).len() > 3;
    let (by_word, by_letter);
    if has_other_names {
        // One of the others could be the true column, so `Item` and `time limit` name nothing.
        by_word = one_place_each(cells, &[(WORDS, is_just), (WORDS, has_word), (WORDS, contains)])
            .filter(|found| is_exactly(cells[found[2]], "limit"));
        by_letter = one_place_each(cells, &[(LETTERS, is_exactly)]);
    } else {
        by_word = one_place_each(cells, &[(WORDS, is_just), (WORDS, has_word), (STEMS, contains)]);
        by_letter = one_place_each(cells, &[(LETTERS, is_just), (LETTERS, has_word)]);
    }
    by_word.or(by_letter.filter(|found| !has_rival_word(cells, found)))
}

/// Beside a word, a letter may be something else, such as the row number in `n,a,b,upper limit`.
/// Letters in the game's order give way only to a word that stands alone.
fn has_rival_word(cells: &[&str], letter_places: &[usize]) -> bool {
    let is_rival = if letter_places.is_sorted() { is_just } else { has_word };
    cells.iter().any(|cell| WORDS.iter().any(|word| is_rival(cell, word)))
}

/// For each column, the earliest of the spellings that any cell has decides. Only one cell may have it.
fn one_place_each(cells: &[&str], spellings: &[Spelling]) -> Option<Vec<usize>> {
    let place_of = |column| {
        let has_name = |cell: &str, spelling| column_named_by(cell, spelling) == Some(column);
        let mut candidates =
            spellings.iter().map(|&spelling| places(cells, |cell| has_name(cell, spelling)));
        match candidates.find(|found| !found.is_empty())?[..] {
            [only] => Some(only),
            _ => None,
        }
    };
    (0..3).map(place_of).collect()
}

/// `a^b` has two names, and so names nothing.
fn column_named_by(cell: &str, (names, has_name): Spelling) -> Option<usize> {
    match places(&names, |name| has_name(cell, name))[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// Many programs mark a header with a `#` before its first name.
fn is_exactly(cell: &str, name: &str) -> bool {
    cell.trim_start_matches('#').eq_ignore_ascii_case(name)
}

/// As `a (stones)` is just `a`.
fn is_just(cell: &str, name: &str) -> bool {
    is_exactly(without_remark(cell), name)
}

/// As `n_boxes2` has `n` and `boxes`.
fn has_word(cell: &str, name: &str) -> bool {
    let mut words = cell.split(|character: char| !character.is_alphabetic());
    words.any(|word| is_exactly(word, name))
}

fn contains(cell: &str, name: &str) -> bool {
    cell.to_lowercase().contains(name)
}
