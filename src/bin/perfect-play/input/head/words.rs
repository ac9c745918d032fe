//! The two ways to cut a line of prose.
//!
//! To find values, a line is cut into *pieces*, which keep `-3.5` and `#N/A` whole. To find names, it
//! is cut into *words*, which part `items/boxes`.

use super::text::cells::is_one_of;

/// A sentence is likely to have such a word, and a list of names is not.
const LINKING_WORDS: &[&str] =
    &["and", "for", "in", "into", "of", "on", "or", "per", "the", "to", "vs", "with"];

/// What stands between blanks and punctuation. `x:3` is two pieces, and `12:30` is one.
pub fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    for piece in text.split(|mark| " \t,;|=<>\"'()[]{}".contains(mark)) {
        if piece.starts_with(char::is_numeric) {
            pieces.push(piece);
        } else {
            pieces.extend(piece.split(':').filter(|part| !part.is_empty()));
        }
    }
    pieces
}

/// In any script. `n_boxes2` is one word, and `12` is none.
pub fn words(text: &str) -> Vec<&str> {
    let is_gap = |mark: char| !is_letter(mark) && !mark.is_numeric() && mark != '_';
    text.split(is_gap).filter(|word| word.contains(is_letter)).collect()
}

pub fn is_linking_word(word: &str) -> bool {
    is_one_of(word, LINKING_WORDS)
}

/// Letters in an old code page are decoded as the replacement character.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}
