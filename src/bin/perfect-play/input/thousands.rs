//! Finds a likely thousands separator in a case that was refused.

const MARKS: [char; 4] = [',', '.', '\'', ' '];

/// The first mark that stands between groups of digits, and without which `text` is a case.
pub fn likely_separator(text: &str, mut is_case: impl FnMut(&str) -> bool) -> Option<char> {
    MARKS.into_iter().find(|&mark| {
        let mended = without_separator(mark, text);
        mended != text && is_case(&mended)
    })
}

fn without_separator(mark: char, text: &str) -> String {
    let is_separator = |at, character| character == mark && is_between_groups(text, at);
    let kept = text.char_indices().filter(|&(at, character)| !is_separator(at, character));
    kept.map(|(_, character)| character).collect()
}

/// Whether the mark at this index has one to three digits before it, and three after it.
fn is_between_groups(text: &str, at: usize) -> bool {
    let before = text[..at].bytes().rev().take_while(u8::is_ascii_digit).count();
    let after = text[at + 1..].bytes().take_while(u8::is_ascii_digit).count();
    (1..=3).contains(&before) && after == 3
}
