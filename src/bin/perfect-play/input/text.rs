//! What is done to a line before it is split.

/// Makes full-width forms ASCII, and every blank but the tab a space.
pub fn normalise(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~')) {
        return text.into();
    }
    let plain = |character: char| match character {
        '\t' => '\t',
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(character) - 0xFEE0) as u8),
        // A byte order mark, and the end-of-file mark of DOS.
        '\u{FEFF}' | '\x1A' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    text.chars().map(plain).collect()
}

/// The line up to the first `#` that is a word by itself.
pub fn without_comment(line: &str) -> &str {
    let is_gap = |neighbour: Option<char>| neighbour.is_none_or(char::is_whitespace);
    for (at, _) in line.match_indices('#') {
        if is_gap(line[..at].chars().next_back()) && is_gap(line[at + 1..].chars().next()) {
            return &line[..at];
        }
    }
    line
}

/// The line without its comment, and without brackets around the rest, as in `[3, 5],`.
pub fn bare(line: &str) -> &str {
    let line = without_comment(line);
    let trimmed = line.trim_start().trim_end_matches([',', ';', ' ', '\t']);
    match trimmed.as_bytes() {
        [b'(', .., b')'] | [b'[', .., b']'] | [b'{', .., b'}'] => &trimmed[1..trimmed.len() - 1],
        _ => line,
    }
}

/// A field without the blanks and one pair of quotes around it.
pub fn unquote(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map_or(field, str::trim)
}

/// The runs of letters.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed))
}

/// Whether the text has a word that links others, and that no list of names would have.
pub fn is_prose(text: &str) -> bool {
    const LINKING_WORDS: [&str; 12] =
        ["and", "for", "in", "into", "of", "on", "or", "per", "the", "to", "vs", "with"];
    text.split_whitespace().any(|word| is_one_of(word, &LINKING_WORDS))
}
