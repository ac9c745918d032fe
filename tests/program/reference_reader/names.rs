//! The names of the columns.

use super::line::{self, Text};

#[derive(Clone, Copy, PartialEq)]
pub enum Game {
    Wythoff,
    Box,
}

/// A name's index here, modulo 3, is its column.
const BOX_NAMES: [&str; 6] = ["boxes", "items", "limit", "a", "b", "n"];

impl Game {
    pub fn width(self) -> usize {
        if self == Self::Box { 3 } else { 2 }
    }

    pub fn labels(self) -> &'static [&'static str] {
        if self == Self::Box { &BOX_NAMES } else { &["a", "b", "x", "y"] }
    }
}

/// The pattern of a [`Table`](super::table::Table) with these cells in its header.
pub fn pattern(cells: &[Text], game: Game) -> Option<String> {
    let columns = if game == Game::Box { box_columns(cells)? } else { pile_columns(cells)? };
    let letter = |(at, cell): (usize, &Text)| match columns.iter().position(|&named| named == at) {
        Some(column) => ['0', '1', '2'][column],
        None if cell.is_empty() => '_',
        None => '?',
    };
    Some(cells.iter().enumerate().map(letter).collect())
}

fn words(text: Text) -> Vec<String> {
    text.split(|c| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(line::lower).collect()
}

fn before_brackets(text: Text<'_>) -> Text<'_> {
    line::trim(text.split(|&c| c == '(' || c == '[').next().unwrap())
}

fn has_number(text: Text) -> bool {
    before_brackets(text).split(|&c| c != '_' && !c.is_alphanumeric()).any(line::is_digits)
}

fn pile_columns(cells: &[Text]) -> Option<Vec<usize>> {
    let heads: Vec<_> = cells.iter().map(|cell| line::lower(before_brackets(cell))).collect();
    let partner = |head: &str| match head {
        "a" => Some("b".to_owned()),
        "b" => Some("a".to_owned()),
        "x" => Some("y".to_owned()),
        "y" => Some("x".to_owned()),
        _ => None,
    };
    let piles = (0..cells.len()).filter(|&at| words(cells[at]).contains(&"pile".into()));
    let letters = (0..cells.len())
        .filter(|&at| partner(&heads[at]).is_some_and(|other| heads.contains(&other)));
    [piles.collect::<Vec<_>>(), letters.collect()].into_iter().find(|found| found.len() == 2)
}

/// A cell's claim to a column of the box game. The least claim is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    column: usize,
    is_letter: bool,
    has_other_words: bool,
    at: usize,
}

/// Sorted.
fn claims(cells: &[Text]) -> Vec<Claim> {
    let mut claims = Vec::new();
    for (at, cell) in cells.iter().enumerate() {
        let words = words(cell);
        let mut names: Vec<_> =
            (0..6).filter(|&name| words.iter().any(|word| word == BOX_NAMES[name])).collect();
        if names.first().is_some_and(|&name| name < 3) {
            names.retain(|&name| name < 3);
        }
        if let ([name], false) = (&names[..], has_number(cell)) {
            let has_other_words = line::lower(before_brackets(cell)) != BOX_NAMES[*name];
            claims.push(Claim { column: name % 3, is_letter: *name >= 3, has_other_words, at });
        }
    }
    claims.sort();
    claims
}

fn box_columns(cells: &[Text]) -> Option<Vec<usize>> {
    let claims = claims(cells);
    let mut best = claims.clone();
    best.dedup_by_key(|claim| claim.column);
    let has_rival = |one: &Claim| {
        claims.iter().any(|other| other.at != one.at && Claim { at: one.at, ..*other } == *one)
    };
    let letters = best.iter().filter(|claim| claim.is_letter).count();
    let is_header = best.len() == 3 && letters % 3 == 0 && !best.iter().any(has_rival);
    is_header.then(|| best.iter().map(|claim| claim.at).collect())
}

/// Whether the text is just three names out of order, alone or after its last colon.
pub fn is_misordered_list(text: Text) -> bool {
    [text, text.rsplit(|&c| c == ':').next().unwrap()].iter().any(|text| {
        let mut names = Vec::new();
        for word in words(text) {
            let Some(name) = BOX_NAMES.iter().position(|name| *name == word) else { return false };
            names.push(name);
        }
        let kept = names.iter().filter(|&&name| name < 3 || names.len() <= 3);
        let order: Vec<_> = kept.map(|name| name % 3).collect();
        order.len() == 3 && order != [0, 1, 2] && !text.iter().any(|c| c.is_numeric())
    })
}

pub fn is_misordered_title(title: Text) -> bool {
    let text = line::uncommented(title);
    is_misordered_list(title)
        || is_misordered_list(text)
        || ";,\t ".chars().any(|mark| has_misordered_cells(text, mark))
}

fn has_misordered_cells(text: Text, mark: char) -> bool {
    let cells = line::cells(text, mark).0;
    let width = if mark == ' ' { 0 } else { line::without_empty_end(&cells).len() };
    let mut best = claims(&cells);
    best.dedup_by_key(|claim| claim.column);
    best.sort_by_key(|claim| claim.at);

    let is_swapped = best.windows(2).any(|pair| pair[0].column > pair[1].column);
    let is_shifted = best.len() > 1 && best.iter().any(|claim| claim.column != claim.at);
    let is_run = best.len() == 3 && best[2].at == best[0].at + 2;
    let entries = text.split(|&c| ";,\t ".contains(c)).filter(|entry| !entry.is_empty()).count();
    let is_prose = entries > 4 || has_link(text) || has_number(text);
    (width == 3 && is_shifted) || (is_swapped && (width > 3 || is_run || !is_prose))
}

pub fn has_link(text: Text) -> bool {
    let spaced = format!(" {} ", line::lower(text).replace('\t', " "));
    let mut links = "and for in into of on or per the to vs with".split(' ');
    links.any(|link| spaced.contains(&format!(" {link} ")))
}
