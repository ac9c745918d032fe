//! A whole file at once: first the lines above the cases, then the cases.

use perfect_play::BigUint;

use super::line::{self, Text};
use super::names::{self, Game};
use super::table::Table;

/// What a reader did, by line number.
#[derive(Debug, PartialEq)]
pub enum Event {
    Case(u64, Vec<BigUint>),
    Refused(u64, &'static str),
    Failed(u64, &'static str),
}

/// A line's number, and its text unless that is too long.
type Line = (u64, Option<Vec<char>>);

#[derive(Default)]
struct Top {
    /// How many lines stand above the first case.
    len: usize,
    titles: Vec<u64>,
    count: Option<(u64, BigUint)>,
    /// The nearest first.
    tables: Vec<Table>,
    misordered_headers: Vec<u64>,
}

pub fn read(bytes: &[u8], game: Game) -> Vec<Event> {
    let decoded =
        lines(bytes).into_iter().map(|raw| (raw.len() <= 1 << 20).then(|| line::of(&raw)));
    let mut lines: Vec<Line> = (1..).zip(decoded).collect();
    lines.retain(|(_, text)| text.as_ref().is_none_or(|text| !line::fields(text).is_empty()));

    let top = match top(&lines, game) {
        Ok(top) => top,
        Err(line) => return vec![Event::Failed(line, "order")],
    };
    let mut rows: Vec<&Line> = lines[top.len..].iter().collect();
    rows.retain(|(_, text)| !text.as_deref().is_some_and(line::is_comment));
    let first_case = rows.first().and_then(|(_, text)| text.as_deref());
    let table = top.tables.iter().find(|table| first_case.is_some_and(|text| table.binds(text)));
    if let (None, [_, ..], [line, ..]) = (table, &rows[..], &top.misordered_headers[..]) {
        return vec![Event::Failed(*line, "order")];
    }

    let mut events = cases(&rows, table, game);
    if let Some((line, count)) = top.count {
        events.extend((count != rows.len().into()).then_some(Event::Failed(line, "count")));
    } else if rows.is_empty() {
        events.extend(top.titles.first().map(|&line| Event::Failed(line, "titles")));
    }
    events
}

/// The error is a line that puts the order in doubt.
fn top(lines: &[Line], game: Game) -> Result<Top, u64> {
    let mut top = Top::default();
    for (number, text) in lines {
        let Some(text) = text else { break };
        if line::is_comment(text) {
            if game == Game::Box && names::is_misordered_list(text) {
                return Err(*number);
            }
        } else if is_title(text, game) {
            let mut own = Vec::new();
            if line::bare(text) != &text[..] {
                own.extend(Table::of(line::bare(text), game));
            }
            own.extend(Table::of(text, game));
            if top.tables.iter().any(|table| table.may_have_row(text, !own.is_empty())) {
                break;
            }
            if game == Game::Box && names::is_misordered_title(text) {
                if own.is_empty() {
                    return Err(*number);
                }
                top.misordered_headers.push(*number);
            }
            top.titles.push(*number);
            top.tables = own.into_iter().chain(top.tables).take(8).collect();
        } else if let (None, [field]) = (&top.count, &line::fields(line::uncommented(text))[..])
            && let Some(count) = line::number(field)
            && !top.tables.iter().any(|table| table.uses_other_column(text))
        {
            top.count = Some((*number, count));
        } else {
            break;
        }
        top.len += 1;
    }
    Ok(top)
}

fn cases(rows: &[&Line], table: Option<&Table>, game: Game) -> Vec<Event> {
    let plain = |text: Text| line::plain_case(text, game.width());
    let texts = || rows.iter().map(|(_, text)| text.as_deref());
    let separator = match table {
        Some(table) => Some(table.plain_mark()),
        None => texts().flatten().find_map(|text| plain(text).ok()).map(|(mark, _)| mark),
    };
    let plain_rows = match table {
        Some(table) if !table.is_positional() => 0,
        Some(table) => texts()
            .take_while(|text| !text.is_some_and(|text| table.uses_other_column(text)))
            .count(),
        None => rows.len(),
    };
    let numbers = |index: usize, text: Text| {
        let by_position = plain(text).and_then(|(mark, numbers)| {
            if Some(mark) == separator { Ok(numbers) } else { Err("separator") }
        });
        match table {
            Some(table) if index >= plain_rows || by_position.is_err() => table.case(text),
            _ => by_position,
        }
    };
    let event = |(index, (number, text)): (usize, &&Line)| match text
        .as_deref()
        .ok_or("long")
        .and_then(|text| numbers(index, text))
    {
        Ok(numbers) => Event::Case(*number, numbers),
        Err(kind) => Event::Refused(*number, kind),
    };
    rows.iter().enumerate().map(event).collect()
}

fn is_title(text: Text, game: Game) -> bool {
    let fields = line::fields(text);
    let has_number = fields.iter().any(|field| line::number(field).is_some());
    let start: Vec<char> =
        text.iter().copied().skip_while(|c| !c.is_alphanumeric()).take(3).collect();
    let is_ordinal = ["1st", "2nd", "3rd"].contains(&&line::lower(&start)[..]);
    if start.first().is_some_and(|c| c.is_numeric()) && (has_number || !is_ordinal) {
        return false;
    }
    if has_number && fields.len() <= game.width() {
        return false;
    }
    let core = if line::mark(line::bare(text)) == ' ' {
        line::uncommented(text)
    } else {
        line::bare(text)
    };
    let core = line::fields(core);
    if core.len() == game.width() && core.iter().any(|field| line::is_digits(field)) {
        return false;
    }
    !ends_in_case(text, game) && !ends_in_case(line::uncommented(text), game)
}

/// Writes a letter for each word, `v` for a value and `l` for a label, and looks at the last ones.
fn ends_in_case(text: Text, game: Game) -> bool {
    let mut text = line::trim_end(text, " \t,;.");
    if line::trim_end(text, ")]}") != text {
        text = line::trim_end(text, ")]}").rsplit(|&c| "([{".contains(c)).next().unwrap();
    }
    let mut pattern = String::new();
    for word in text.split(|&c| " \t,;=\"".contains(c)) {
        let is_time =
            word.contains(&':') && line::is_digits(word.split(|&c| c == ':').next().unwrap());
        for part in word.splitn(if is_time { 1 } else { 2 }, |&c| c == ':') {
            pattern += match part {
                [] => "",
                _ if line::is_value(part) => "v",
                _ if game.labels().contains(&&line::lower(part)[..]) => "l",
                _ => "?",
            };
        }
    }
    ["v", "lv"].iter().any(|number| pattern.ends_with(&number.repeat(game.width())))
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
