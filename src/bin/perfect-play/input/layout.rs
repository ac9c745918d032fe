//! How the cases are read: by position, or by the header that applies.

use super::case::Case;
use super::header::Header;
use super::messages::{Cause, Refusal, Warning};
use super::record::Record;
use super::separator::Separator;
use super::thousands;

pub enum Layout<const N: usize> {
    /// No case so far was good or fitted a header. These headers may still apply, nearest last.
    Unsettled(Vec<Header<N>>),
    /// No header applies, and the first good case had this separator.
    List(Separator),
    Table {
        header: Header<N>,
        /// Cases may be read by position as long as the header adds nothing: its columns are in
        /// plain order, and no row has filled another column.
        accepts_plain_cases: bool,
    },
}

impl<const N: usize> Layout<N> {
    /// The first case that is good, or that fits a header, settles the layout for the whole input.
    /// Says whether this is that case.
    pub fn settle(&mut self, case: &Record) -> bool {
        let Self::Unsettled(headers) = self else { return false };
        let own_separator = Case::<N>::by_position(case).ok().map(|(_, separator)| separator);
        let applies = |header: &mut Header<N>| {
            // `3, 5` has two cells between blanks too, but it does not belong below `a b`.
            let expected = header.separator().without_header();
            own_separator.is_none_or(|own| own == expected) && header.fits(case)
        };
        if let Some(nearest) = headers.iter_mut().rposition(applies) {
            let header = headers.remove(nearest);
            *self = Self::Table { accepts_plain_cases: header.is_in_plain_order, header };
        } else if let Some(separator) = own_separator {
            *self = Self::List(separator);
        } else {
            return false;
        }
        true
    }

    /// The header that applies. Until that is settled, the nearest one stands in.
    pub fn header(&self) -> Option<&Header<N>> {
        match self {
            Self::Unsettled(headers) => headers.last(),
            Self::List(_) => None,
            Self::Table { header, .. } => Some(header),
        }
    }

    /// The separator of cases that are read by position, if any are.
    pub fn plain_separator(&self) -> Option<Separator> {
        match self {
            Self::List(separator) => Some(*separator),
            Self::Table { header, accepts_plain_cases: true } => {
                Some(header.separator().without_header())
            }
            _ => None,
        }
    }

    pub fn read(&mut self, record: &Record) -> Result<Case<N>, Refusal> {
        // Once a row has filled another column, a short row may have lost any of its cells.
        if let Self::Table { header, accepts_plain_cases } = self
            && *accepts_plain_cases
        {
            *accepts_plain_cases = !header.fills_other_column(record);
        }
        self.case_in(record).map_err(|cause| {
            let is_case = |mended: &str| self.case_in(&Record::new(record.line, mended)).is_ok();
            let thousands_separator = thousands::likely_separator(&record.text, is_case);
            Refusal { cause, thousands_separator }
        })
    }

    pub fn joined_rows_warning(&mut self, record: &Record) -> Option<Warning> {
        let Self::Table { header, .. } = self else { return None };
        if !record.as_written.contains('\n') || !header.joins_good_rows(record) {
            return None;
        }
        let line_breaks = record.as_written.matches('\n').count() as u64;
        Some(Warning::JoinedRows { last_line: record.line + line_breaks })
    }

    fn case_in(&mut self, record: &Record) -> Result<Case<N>, Cause> {
        match self {
            Self::Unsettled(headers) => match headers.last_mut() {
                Some(nearest) => nearest.read(record),
                None => Case::by_position(record).map(|(case, _)| case),
            },
            Self::List(separator) => plain_case(record, *separator),
            Self::Table { header, accepts_plain_cases: true } => {
                let separator = header.separator().without_header();
                plain_case(record, separator).or_else(|_| header.read(record))
            }
            Self::Table { header, accepts_plain_cases: false } => header.read(record),
        }
    }
}

fn plain_case<const N: usize>(record: &Record, expected: Separator) -> Result<Case<N>, Cause> {
    let (case, found) = Case::by_position(record)?;
    if found == expected { Ok(case) } else { Err(Cause::OtherSeparator { expected, found }) }
}
