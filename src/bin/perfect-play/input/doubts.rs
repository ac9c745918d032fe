//! Which titles and comments get a warning, and which stop the box game.
//!
//! That depends on the header that applies, so they are noted here until it is known.

use std::collections::VecDeque;

use super::box_order::{comment_leaves_order_in_doubt, is_bare_list_out_of_order};
use super::limits::MOST_WAITING_LINES;
use super::messages::{FatalError, Warning};
use super::names::is_box_game;
use super::record::Record;
use super::title::{has_cases_worth_of_numbers, has_digit_or_placeholder};

#[derive(Default)]
pub struct Doubts<const N: usize> {
    /// Each with its line, oldest first.
    skipped: VecDeque<(u64, Skipped)>,
    /// The line of the first bare list that has the box game's columns out of order.
    bare_list: Option<u64>,
}

enum Skipped {
    Title(Title),
    /// It leaves the order of the box game's columns in doubt.
    Comment,
}

struct Title {
    has_cases_worth_of_numbers: bool,
    has_digit_or_placeholder: bool,
    /// Any header, whether or not it turns out to apply.
    is_below_a_header: bool,
}

impl<const N: usize> Doubts<N> {
    pub fn note_title(&mut self, record: &Record, is_below_a_header: bool) {
        let title = Title {
            has_cases_worth_of_numbers: has_cases_worth_of_numbers::<N>(record),
            has_digit_or_placeholder: has_digit_or_placeholder(record),
            is_below_a_header,
        };
        self.skipped.push_back((record.line, Skipped::Title(title)));
        self.note_bare_list(record);
    }

    pub fn note_comment(&mut self, record: &Record) {
        if is_box_game::<N>() && comment_leaves_order_in_doubt(&record.text) {
            self.skipped.push_back((record.line, Skipped::Comment));
        }
        self.note_bare_list(record);
    }

    /// The order of Wythoff's two piles never changes the winner.
    fn note_bare_list(&mut self, record: &Record) {
        if is_box_game::<N>() && is_bare_list_out_of_order(&record.text) {
            self.bare_list.get_or_insert(record.line);
        }
    }

    /// The cases began at this line after all, so what seemed titles from there on are none.
    pub fn forget_from(&mut self, first_case: u64) {
        self.skipped.retain(|&(line, _)| line < first_case);
    }

    /// For input that is read with no header.
    pub fn stop_at_bare_list(&self) -> Result<(), FatalError> {
        self.bare_list.map_or(Ok(()), |line| Err(FatalError::ColumnOrder { line }))
    }

    /// The warnings, with their lines, for all that has been noted.
    pub fn take_all(&mut self, header_line: Option<u64>) -> Vec<(u64, Warning)> {
        self.take_oldest(self.skipped.len(), header_line)
    }

    /// The warnings for the oldest lines, if more have been noted than may wait.
    pub fn take_excess(&mut self, header_line: Option<u64>) -> Vec<(u64, Warning)> {
        self.take_oldest(self.skipped.len().saturating_sub(MOST_WAITING_LINES), header_line)
    }

    fn take_oldest(&mut self, count: usize, header_line: Option<u64>) -> Vec<(u64, Warning)> {
        let with_warning = |(line, skipped)| {
            let warning = match header_line {
                Some(header_line) => warning_with_header(&skipped, line, header_line),
                None => warning_without_header::<N>(&skipped),
            };
            Some((line, warning?))
        };
        self.skipped.drain(..count).filter_map(with_warning).collect()
    }
}

fn warning_with_header(skipped: &Skipped, line: u64, header_line: u64) -> Option<Warning> {
    let Skipped::Title(title) = skipped else { return None };
    let is_below = line > header_line;
    let is_like_case_above = line < header_line && title.has_cases_worth_of_numbers;
    (is_below || is_like_case_above).then_some(Warning::MayBeCase)
}

fn warning_without_header<const N: usize>(skipped: &Skipped) -> Option<Warning> {
    let Skipped::Title(title) = skipped else { return Some(Warning::MayBeHeader) };
    let may_be_case = title.has_digit_or_placeholder || title.is_below_a_header;
    // Any title may name the box game's columns in another order or language.
    let may_be_header = is_box_game::<N>();
    match (may_be_case, may_be_header) {
        (true, true) => Some(Warning::MayBeCaseOrHeader),
        (true, false) => Some(Warning::MayBeCase),
        (false, true) => Some(Warning::MayBeHeader),
        (false, false) => None,
    }
}
