//! Whether a title or a comment may give the box game's columns in another order.
//!
//! The order of Wythoff's piles never changes the winner.

use super::names::box_column_named_by;
use super::words::{is_letter, words};

/// Any three words may be names for the columns.
pub fn title_may_reorder_columns(title: &str) -> bool {
    let words = words(title);
    words.len() >= 3 || !columns_named_by(&words).is_sorted()
}

/// It may name all three, as `columns are items, boxes and limit` does. Or it may list three things
/// with a column among them, as `exponent, base, limit` does.
pub fn comment_may_reorder_columns(comment: &str) -> bool {
    // The game's own name is no column's.
    let text = without_remarks(comment).to_lowercase().replace("box game", " ");
    let columns = columns_named_in(&text);
    if columns.windows(3).any(|three| three == [0, 1, 2]) {
        return false;
    }
    let names_all_three = (0..3).all(|column| columns.contains(&column));
    names_all_three || text.rsplit([':', '=']).next().is_some_and(is_list_in_doubt)
}

/// Whether it has three entries and names a column, but does not start with the boxes and the items.
fn is_list_in_doubt(list: &str) -> bool {
    let phrases = list.split([',', ';', '\t']).flat_map(|cell| cell.split(" and "));
    let phrases: Vec<_> = phrases.filter(|phrase| !phrase.trim().is_empty()).collect();
    // `random cases, limit 1000, seed 7` gives values, not names.
    let are_names = phrases.len() == 3 && !list.contains(char::is_numeric);
    let entries = if are_names { phrases } else { words(list) };
    let [first, second, _] = entries[..] else { return false };
    let is_in_order = columns_named_in(first) == [0] && columns_named_in(second) == [1];
    !is_in_order && !columns_named_in(list).is_empty()
}

/// In their order. `b items` names its column once, and without a `b`, `a` is only the article.
fn columns_named_in(text: &str) -> Vec<usize> {
    let mut words = words(text);
    if !words.contains(&"b") {
        words.retain(|&word| word != "a");
    }
    let mut columns = columns_named_by(&words);
    columns.dedup();
    columns
}

fn columns_named_by(words: &[&str]) -> Vec<usize> {
    words.iter().filter_map(|word| box_column_named_by(word)).collect()
}

/// The text outside brackets, unless all its words are inside them.
fn without_remarks(text: &str) -> String {
    let outside: Vec<_> = text.split(['(', ')', '[', ']']).step_by(2).collect();
    let outside = outside.join(" ");
    if outside.contains(is_letter) { outside } else { text.into() }
}
