//! A slow, obvious reader of whole files, and its comparison with the program's streaming one.
//!
//! The property test and the fuzzer both include this file, with the program's `input` beside it.

use perfect_play::BigUint;

use super::reader_source::{Fault, Place, Reader, Refusal, Sink};

/// What a reader did, by line number.
#[derive(Debug, PartialEq)]
pub enum Event {
    Case(u64, Vec<BigUint>),
    Refused(u64, &'static str),
    Failed(u64, &'static str),
}

/// Feeds `bytes` to the program's reader in blocks of `block_len`, for each game.
pub fn assert_readers_agree(bytes: &[u8], block_len: usize) {
    assert_eq!(streamed::<2>(bytes, block_len), reference(bytes, 2));
    assert_eq!(streamed::<3>(bytes, block_len), reference(bytes, 3));
}

pub fn streamed<const N: usize>(bytes: &[u8], block_len: usize) -> Vec<Event> {
    let (mut reader, mut events) = (Reader::<N>::default(), Vec::new());
    let fed = bytes.chunks(block_len).try_for_each(|block| reader.feed(block, &mut events));
    let fault = fed.and_then(|()| reader.finish(&mut events)).err();
    events.extend(fault.map(|fault| match fault {
        Fault::ColumnOrder { line } => Event::Failed(line, "order"),
        Fault::WrongCount { line, .. } => Event::Failed(line, "count"),
        Fault::OnlyTitles { line } => Event::Failed(line, "titles"),
    }));
    events
}

fn line_of(place: Place) -> u64 {
    let Place::Line(line) = place else { panic!("a file has no arguments") };
    line
}

impl<const N: usize> Sink<N> for Vec<Event> {
    fn small_case(&mut self, place: Place, numbers: [u64; N]) {
        self.push(Event::Case(line_of(place), numbers.map(BigUint::from).into()));
    }

    fn large_case(&mut self, place: Place, numbers: &[BigUint; N]) {
        assert!(numbers.iter().any(|number| number.bits() > 64));
        self.push(Event::Case(line_of(place), numbers.into()));
    }

    fn refuse(&mut self, place: Place, cause: Refusal) {
        let kind = match cause {
            Refusal::LineTooLong => "long",
            Refusal::EmptyField => "empty",
            Refusal::TooManyDigits(_) | Refusal::NotANumber(_) => "number",
            Refusal::FieldCount { .. } => "fields",
            Refusal::OtherSeparator { .. } => "separator",
        };
        self.push(Event::Refused(line_of(place), kind));
    }
}

fn reference(bytes: &[u8], width: usize) -> Vec<Event> {
    let mut events = Vec::new();
    let (mut title, mut count, mut first_separator) = (None, None, None);
    for (line, raw) in (1..).zip(lines(bytes)) {
        if raw.len() > 1024 * 1024 {
            events.push(Event::Refused(line, "long"));
            continue;
        }
        let text: Vec<char> = String::from_utf8_lossy(&raw).chars().map(narrowed).collect();
        let separator = [';', ','].into_iter().find(|mark| text.contains(mark));
        let fields = fields(&text, separator);
        let numbers: Vec<_> = fields.iter().filter_map(|field| number(field)).collect();
        let first_word = text.split(is_blank).find(|word| !word.is_empty());
        let first_sign = text.iter().find(|c| c.is_alphabetic() || c.is_numeric());
        let is_title = events.is_empty()
            && !first_sign.is_some_and(|c| c.is_numeric())
            && (numbers.is_empty() || fields.len() > width);
        let is_comment = first_word == Some(&['#']);

        if fields.is_empty() {
        } else if width == 3
            && events.is_empty()
            && (is_title || is_comment)
            && is_misordered(&text)
        {
            return vec![Event::Failed(line, "order")];
        } else if is_comment {
        } else if is_title {
            title = title.or(Some(line));
        } else if events.is_empty() && count.is_none() && (fields.len(), numbers.len()) == (1, 1) {
            count = Some((line, numbers[0].clone()));
        } else if fields.iter().any(|field| field.is_empty()) {
            events.push(Event::Refused(line, "empty"));
        } else if numbers.len() < fields.len() {
            events.push(Event::Refused(line, "number"));
        } else if numbers.len() != width {
            events.push(Event::Refused(line, "fields"));
        } else if first_separator.is_some_and(|first| first != separator) {
            events.push(Event::Refused(line, "separator"));
        } else {
            first_separator = Some(separator);
            events.push(Event::Case(line, numbers));
        }
    }
    if let Some((line, count)) = count {
        events.extend((count != events.len().into()).then_some(Event::Failed(line, "count")));
    } else if events.is_empty() {
        events.extend(title.map(|line| Event::Failed(line, "titles")));
    }
    events
}

fn lines(bytes: &[u8]) -> Vec<Vec<u8>> {
    let utf8 = match bytes {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, [1, 256]),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, [256, 1]),
        _ => bytes.to_vec(),
    };
    let mut lines = vec![Vec::new()];
    for (at, &byte) in utf8.iter().enumerate() {
        match byte {
            b'\n' if utf8[..at].ends_with(b"\r") => {}
            b'\n' | b'\r' => lines.push(Vec::new()),
            _ => lines.last_mut().unwrap().push(byte),
        }
    }
    lines
}

fn from_utf16(bytes: &[u8], weights: [u16; 2]) -> Vec<u8> {
    let units = bytes.chunks(2).map(|pair| match *pair {
        [x, y] => u16::from(x) * weights[0] + u16::from(y) * weights[1],
        _ => 0xFFFD,
    });
    char::decode_utf16(units).map(|c| c.unwrap_or('\u{FFFD}')).collect::<String>().into_bytes()
}

fn narrowed(character: char) -> char {
    match u32::from(character) {
        wide @ 0xFF01..=0xFF5E => char::from_u32(wide - 0xFF01 + u32::from('!')).unwrap(),
        _ => character,
    }
}

fn is_blank(character: &char) -> bool {
    character.is_whitespace() || ['\u{FEFF}', '\x1A'].contains(character)
}

fn without_blanks(mut field: &[char]) -> &[char] {
    loop {
        field = match field {
            [first, rest @ ..] if is_blank(first) => rest,
            [rest @ .., last] if is_blank(last) => rest,
            _ => return field,
        };
    }
}

fn fields(text: &[char], separator: Option<char>) -> Vec<&[char]> {
    let pieces: Vec<_> = match separator {
        Some(mark) => text.split(|&c| c == mark).collect(),
        None => text.split(is_blank).filter(|piece| !piece.is_empty()).collect(),
    };
    let unquoted = |piece| match without_blanks(piece) {
        ['"', inner @ .., '"'] => without_blanks(inner),
        bare => bare,
    };
    let fields: Vec<_> = pieces.into_iter().map(unquoted).collect();
    let kept = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
    fields[..kept].to_vec()
}

fn number(field: &[char]) -> Option<BigUint> {
    let digits: Vec<u8> =
        field.iter().map(|c| Some(c.to_digit(10)? as u8)).collect::<Option<_>>()?;
    BigUint::from_radix_be(&digits, 10).filter(|_| !digits.is_empty() && digits.len() <= 100_000)
}

fn is_misordered(text: &[char]) -> bool {
    let spaced: String = text
        .iter()
        .map(|&c| if c.is_alphanumeric() { c.to_ascii_lowercase() } else { ' ' })
        .collect();
    let short = |word| match word {
        "a" | "boxes" => 'a',
        "b" | "items" => 'b',
        "n" | "limit" => 'n',
        _ => '?',
    };
    let order: String = spaced.split_whitespace().map(short).collect();
    order.len() == 3 && !order.contains('?') && order != "abn"
}
