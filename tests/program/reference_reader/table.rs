//! A header, as a pattern with one letter for each cell.

use perfect_play::BigUint;

use super::line::{self, Text};
use super::names::{self, Game};

pub struct Table {
    game: Game,
    /// A space stands for blanks.
    mark: char,
    /// `0`, `1` or `2` for a number of the case, `?` for another name, and `_` for an empty cell.
    pattern: String,
}

impl Table {
    pub fn of(title: Text, game: Game) -> Option<Self> {
        let marks = if names::has_link(title) { ";,\t" } else { ";,\t " };
        marks.chars().find_map(|mark| {
            let pattern = names::pattern(&line::cells(title, mark).0, game)?;
            Some(Self { game, mark, pattern })
        })
    }

    pub fn plain_mark(&self) -> char {
        if self.mark == '\t' { ' ' } else { self.mark }
    }

    pub fn is_positional(&self) -> bool {
        self.pattern.replace('_', "").starts_with(&"012"[..self.game.width()])
    }

    pub fn binds(&self, text: Text) -> bool {
        match line::plain_case(text, self.game.width()) {
            Ok((mark, _)) if mark != self.plain_mark() => false,
            _ => self.readings(text).iter().any(|(cells, _)| self.matches(cells)),
        }
    }

    pub fn may_have_row(&self, title: Text, is_header: bool) -> bool {
        if self.mark == ' ' {
            let named = self.named(&line::cells(line::uncommented(title), ' ').0);
            let needed = if self.binds(title) { 1 } else { self.game.width() };
            return !is_header
                && named.iter().filter(|cell| line::is_value(cell)).count() >= needed;
        }
        let pieces = || title.split(|&c| c == self.mark).map(line::unquoted);
        let is_padded =
            pieces().skip(1).all(|piece| piece.is_empty()) && !self.pattern.starts_with(['?', '_']);
        let words = self.pattern.chars().zip(pieces()).filter(|(head, piece)| {
            let first = piece.iter().find(|&&c| c != '(' && c != '[');
            head.is_ascii_digit() && first.is_some_and(|c| c.is_alphabetic())
        });
        let is_units = self.is_positional() && words.count() == self.game.width();
        pieces().any(line::is_value) || (!is_header && !is_padded && !is_units && self.binds(title))
    }

    pub fn uses_other_column(&self, text: Text) -> bool {
        let mut readings = self.readings(text);
        readings.retain(|(cells, _)| self.matches(cells));
        let cells = readings.iter().flat_map(|(cells, _)| self.pattern.char_indices().zip(cells));
        cells
            .filter(|(_, cell)| !cell.is_empty())
            .any(|(head, _)| matches!(head, (_, '?') | (0, '_')))
    }

    pub fn case(&self, text: Text) -> Result<Vec<BigUint>, &'static str> {
        let results = self.readings(text).into_iter().map(|(cells, is_open)| match is_open {
            true => Err("quote"),
            false if !self.matches(&cells) => Err("cells"),
            false => line::numbers(&self.named(&cells)),
        });
        // The first success, or else the first failure.
        results.min_by_key(Result::is_err).unwrap()
    }

    fn readings<'a>(&self, text: Text<'a>) -> Vec<(Vec<Text<'a>>, bool)> {
        let texts = [text, line::bare(text)].into_iter().skip(usize::from(self.mark == ' '));
        texts.map(|text| line::cells(text, self.mark)).collect()
    }

    fn matches(&self, cells: &[Text]) -> bool {
        [&self.pattern[..], self.pattern.trim_end_matches('_')].iter().any(|pattern| {
            cells
                .get(pattern.len()..)
                .is_some_and(|beyond| beyond.iter().all(|cell| cell.is_empty()))
        })
    }

    fn named<'a>(&self, cells: &[Text<'a>]) -> Vec<Text<'a>> {
        let mut named: Vec<_> = self.pattern.chars().zip(cells).collect();
        named.retain(|(letter, _)| letter.is_ascii_digit());
        named.sort();
        named.into_iter().map(|(_, cell)| *cell).collect()
    }
}
