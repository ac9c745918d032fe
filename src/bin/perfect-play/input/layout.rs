//! How the cases are read: by position, or by the header that they fit.

use super::header::Header;
use super::separator::{Separator, fields};
use super::text::Record;
use super::{Case, LineError};

#[derive(Default)]
pub struct Layout<const N: usize> {
    /// The headers so far, nearest last. Once the layout is settled, only the one that applies.
    pub headers: Vec<Header<N>>,
    /// Set while cases may be read by position. A header allows that as long as it adds nothing:
    /// its columns are in plain order, and no row has filled another column.
    pub plain_separator: Option<Separator>,
    is_settled: bool,
}

impl<const N: usize> Layout<N> {
    /// The first case that is well-formed, or that fits a header, settles the layout for good.
    pub fn is_settled_by(&mut self, record: &Record) -> bool {
        if self.is_settled {
            return false;
        }
        let own = read_by_position::<N>(record).ok().map(|(separator, _)| separator);
        // `3, 5` has two cells between blanks too.
        let applies = |header: &Header<N>| {
            header.fits(record) && (own.is_none() || own == Some(header.separator.plain()))
        };
        if let Some(nearest) = self.headers.iter().rposition(applies) {
            let header = self.headers.swap_remove(nearest);
            self.plain_separator = header.is_in_plain_order.then_some(header.separator.plain());
            self.headers = vec![header];
        } else if own.is_some() {
            self.plain_separator = own;
            self.headers.clear();
        } else {
            return false;
        }
        self.is_settled = true;
        true
    }

    /// The separators that a quoted cell may follow. Only a table has such cells, or its header.
    pub fn separators(&self) -> &[Separator] {
        match self.headers.last() {
            Some(header) => std::slice::from_ref(&header.separator),
            None if self.is_settled => &[],
            None => &Separator::ALL,
        }
    }

    /// A note in a table may hold anything, but a title holds no case and no header.
    pub fn may_be_in_cell(&self, line: &Record) -> bool {
        !self.headers.is_empty()
            || (read_by_position::<N>(line).is_err() && Header::<N>::all_in(line).is_empty())
    }

    pub fn read(&mut self, record: &Record) -> Result<Case<N>, LineError> {
        if let (Some(_), [header]) = (self.plain_separator, &self.headers[..])
            && header.fills_other_column(record)
        {
            self.plain_separator = None;
        }
        let is_case = |mended: &str| self.try_read(&Record::new(record.line, mended)).is_ok();
        self.try_read(record).map_err(|cause| cause.or_thousands(&record.text, is_case))
    }

    fn try_read(&self, record: &Record) -> Result<Case<N>, LineError> {
        let read_plain = || match (read_by_position(record)?, self.plain_separator) {
            ((found, _), Some(expected)) if found != expected => {
                Err(LineError::OtherSeparator { expected: expected.name(), found: found.name() })
            }
            ((_, case), _) => Ok(case),
        };
        match (self.headers.last(), self.plain_separator) {
            (None, _) => read_plain(),
            (Some(header), Some(_)) => read_plain().or_else(|_| header.read(record)),
            (Some(header), None) => header.read(record),
        }
    }
}

fn read_by_position<const N: usize>(record: &Record) -> Result<(Separator, Case<N>), LineError> {
    let (separator, fields) = fields(record.bare());
    Ok((separator, Case::of_fields(&fields)?))
}
