//! What a skipped line says about the order of the box game's columns, which decides the winner.

use super::names::{Column, Spelling};
use super::text::{has_word, is_digits, is_linking_word, terms, words};

/// These name no column, and do not count as words: `# of items` is as good as `items`.
const IDLE_PHRASES: [&str; 5] = ["box game", "# of ", "no of ", "no. of ", "number of "];

const FORMULA_SIGNS: [char; 5] = ['^', '<', '>', '=', '*'];

/// Whether a comment mentions a column, and does not have all three in order.
pub fn comment_leaves_order_in_doubt(comment: &str) -> bool {
    let text = simplified(comment);
    let by_word = mentions(&text, Spelling::Stem);
    let mut by_letter = mentions(&text, Spelling::JustLetter);
    if !Column::ALL.iter().all(|column| by_letter.contains(column)) {
        by_letter.clear();
    }
    let mentions_column = !by_word.is_empty() || !by_letter.is_empty();
    let has_all_three = by_word == Column::ALL || by_letter == Column::ALL;
    let is_in_order = by_word.is_sorted() && by_letter.is_sorted();
    mentions_column && !(has_all_three && is_in_order)
}

/// Whether a title or a comment is a bare list of the columns in another order than the game's.
pub fn is_bare_list_out_of_order(line: &str) -> bool {
    let text = simplified(line);
    if is_sentence(&text) {
        return false;
    }
    let entries = list_entries(&text);
    let named: Vec<Column> = entries.iter().flatten().copied().collect();
    let names_two_columns = named.iter().any(|&column| column != named[0]);
    // In `n,boxes,items,limit`, the first entry must be something else, such as a row number.
    let has_all_in_order = named.windows(3).any(|three| three == Column::ALL);
    if !names_two_columns || has_all_in_order {
        return false;
    }
    match entries.len() {
        3 => !named.is_sorted() || (has_name_out_of_place(&entries) && !has_compound_noun(&text)),
        4 => !named.is_sorted(),
        _ => false,
    }
}

/// In lower case, and without the idle phrases.
fn simplified(line: &str) -> String {
    let mut text = line.to_lowercase();
    for phrase in IDLE_PHRASES {
        text = text.replace(phrase, " ");
    }
    text
}

/// The columns in the order in which the words name them. `box: boxes` is one mention.
fn mentions(text: &str, spelling: Spelling) -> Vec<Column> {
    let mut columns: Vec<_> = words(text).filter_map(|word| spelling.column_in(word)).collect();
    columns.dedup();
    columns
}

/// A sentence may mention the columns in any order, as `few items, many boxes` does.
fn is_sentence(text: &str) -> bool {
    let clauses = text.split([',', ';']).filter(|clause| !clause.trim().is_empty());
    clauses.count() == 2
        || text.contains(FORMULA_SIGNS)
        || terms(text).any(|term| is_digits(term) || is_linking_word(term))
}

/// For each word, the column that it names, if any. `items (b)` is one entry.
fn list_entries(text: &str) -> Vec<Option<Column>> {
    let a_is_article = !has_word(text, "b");
    let column_in = |term| match term {
        "a" if a_is_article => None,
        _ => Spelling::Stem.column_in(term).or(Spelling::JustLetter.column_in(term)),
    };
    let mut entries: Vec<_> = terms(text).map(column_in).collect();
    entries.dedup_by(|entry, previous| entry.is_some() && entry == previous);
    entries
}

/// `balls,boxes,limit` has its names in order, but `boxes` is not in the first place.
fn has_name_out_of_place(entries: &[Option<Column>]) -> bool {
    entries.iter().zip(Column::ALL).any(|(entry, usual)| entry.is_some_and(|named| named != usual))
}

/// In `box limit tests`, the word `box` only describes the next one.
fn has_compound_noun(text: &str) -> bool {
    text.contains("box ") || text.contains("item ")
}
