//! One line, as a list of characters.

use perfect_play::BigUint;

pub type Text<'a> = &'a [char];

/// Every blank but the tab becomes a space.
pub fn of(bytes: &[u8]) -> Vec<char> {
    let narrowed = |character: char| match u32::from(character) {
        wide @ 0xFF01..=0xFF5E => char::from_u32(wide - 0xFF01 + u32::from('!')).unwrap(),
        0xFEFF | 0x1A => ' ',
        code if code != 9 && character.is_whitespace() => ' ',
        _ => character,
    };
    String::from_utf8_lossy(bytes).chars().map(narrowed).collect()
}

pub fn is_blank(character: &char) -> bool {
    matches!(character, ' ' | '\t')
}

pub fn lower(text: Text) -> String {
    text.iter().map(char::to_ascii_lowercase).collect()
}

pub fn trim_end<'a>(mut text: Text<'a>, unwanted: &str) -> Text<'a> {
    while let [rest @ .., last] = text
        && unwanted.contains(*last)
    {
        text = rest;
    }
    text
}

pub fn trim(text: Text<'_>) -> Text<'_> {
    trim_end(&text[text.iter().take_while(|c| is_blank(c)).count()..], " \t")
}

pub fn unquoted(text: Text<'_>) -> Text<'_> {
    match trim(text) {
        ['"', inner @ .., '"'] => trim(inner),
        other => other,
    }
}

pub fn is_comment(text: Text) -> bool {
    trim(uncommented(text)).is_empty()
}

pub fn uncommented(text: Text<'_>) -> Text<'_> {
    let words = text.split(is_blank).take_while(|word| *word != ['#']);
    let len: usize = words.map(|word| word.len() + 1).sum();
    &text[..len.min(text.len())]
}

pub fn bare(text: Text<'_>) -> Text<'_> {
    match trim_end(trim(uncommented(text)), ",; \t") {
        ['(', inner @ .., ')'] | ['[', inner @ .., ']'] | ['{', inner @ .., '}'] => inner,
        _ => uncommented(text),
    }
}

/// The separator of a line with no header. A space stands for blanks.
pub fn mark(text: Text) -> char {
    [';', ','].into_iter().find(|mark| text.contains(mark)).unwrap_or(' ')
}

pub fn fields(text: Text<'_>) -> Vec<Text<'_>> {
    let pieces: Vec<_> = match mark(text) {
        ' ' => text.split(is_blank).filter(|piece| !piece.is_empty()).collect(),
        mark => text.split(|&c| c == mark).collect(),
    };
    without_empty_end(&pieces.into_iter().map(unquoted).collect::<Vec<_>>()).to_vec()
}

pub fn without_empty_end<'a, 'b>(mut cells: &'b [Text<'a>]) -> &'b [Text<'a>] {
    while let [rest @ .., []] = cells {
        cells = rest;
    }
    cells
}

/// The cells of a table's line, and whether its last quote is still open.
pub fn cells(text: Text<'_>, mark: char) -> (Vec<Text<'_>>, bool) {
    let (mut cells, mut start, mut end, mut quotes) = (Vec::new(), 0, 0, 0);
    // Cuts at every mark, and glues back the pieces of a quoted cell until its quotes pair up.
    for piece in text.split(|c| if mark == ' ' { is_blank(c) } else { *c == mark }) {
        end += piece.len();
        if quotes > 0 || trim(piece).starts_with(&['"']) {
            quotes += piece.iter().filter(|&&c| c == '"').count();
        }
        if quotes % 2 == 0 || end == text.len() {
            if mark != ' ' || start < end {
                cells.push(unquoted(&text[start..end]));
            }
            (start, quotes) = (end + 1, quotes % 2);
        }
        end += 1;
    }
    (cells, quotes == 1)
}

pub fn is_digits(field: Text) -> bool {
    !field.is_empty() && field.iter().all(char::is_ascii_digit)
}

pub fn is_value(field: Text) -> bool {
    is_digits(field) || ["na", "n/a", "#n/a", "nan", "none", "null"].contains(&&lower(field)[..])
}

pub fn number(field: Text) -> Option<BigUint> {
    if !(1..=100_000).contains(&field.len()) {
        return None;
    }
    let digits: Option<Vec<u8>> = field.iter().map(|c| Some(c.to_digit(10)? as u8)).collect();
    BigUint::from_radix_be(&digits?, 10)
}

pub fn numbers(fields: &[Text]) -> Result<Vec<BigUint>, &'static str> {
    if fields.iter().any(|field| field.is_empty()) {
        return Err("empty");
    }
    fields.iter().map(|field| number(field).ok_or("number")).collect()
}

/// The separator and the numbers of a case with no header.
pub fn plain_case(text: Text, width: usize) -> Result<(char, Vec<BigUint>), &'static str> {
    let numbers = numbers(&fields(bare(text)))?;
    if numbers.len() == width { Ok((mark(bare(text)), numbers)) } else { Err("fields") }
}
