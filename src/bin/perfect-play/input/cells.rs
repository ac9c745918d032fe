//! Splits a row of a table into CSV cells, where quotes protect separators and line breaks.

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use super::separator::Separator;
use super::text::unquote;

pub struct CellParser {
    pub separator: Separator,
    /// Built at its first use and then kept, since that takes as long as splitting dozens of rows.
    csv: Option<Box<csv_core::Reader>>,
}

impl CellParser {
    pub fn new(separator: Separator) -> Self {
        Self { separator, csv: None }
    }

    /// In the order of [`Separator::ALL`].
    pub fn for_each_separator() -> [Self; 5] {
        Separator::ALL.map(Self::new)
    }

    /// The cells, or `None` if the text ends inside quotes.
    pub fn cells<'a>(&mut self, text: &'a str) -> Option<Vec<&'a str>> {
        let separator = self.separator;
        let csv = self.csv.get_or_insert_with(|| csv_reader(separator));
        csv.reset();

        let row = with_separator_after_each_cell(text, separator);
        let mut cells = Vec::new();
        let mut start = padding_len(&row, separator);
        while start < row.len() {
            let separator_at = start + cell_len(&row[start..], csv)?;
            cells.push(unquote(&text[start..separator_at]));
            start = separator_at + 1;
            start += padding_len(&row[start..], separator);
        }
        Some(cells)
    }
}

fn csv_reader(separator: Separator) -> Box<csv_core::Reader> {
    // A record arrives whole and holds no CR, so this terminator never ends it early.
    let terminator = Terminator::Any(b'\r');
    Box::new(ReaderBuilder::new().delimiter(separator.byte()).terminator(terminator).build())
}

/// Every byte of the text keeps its index.
fn with_separator_after_each_cell(text: &str, separator: Separator) -> Vec<u8> {
    let is_spaced = separator == Separator::Blanks;
    let bytes = text.bytes().map(|byte| if is_spaced && byte == b'\t' { b' ' } else { byte });
    bytes.chain([separator.byte()]).collect()
}

/// The blanks before a cell are skipped, because the parser would not see a quote after them.
fn padding_len(bytes: &[u8], separator: Separator) -> usize {
    let is_padding = |byte| byte == b' ' || (byte == b'\t' && separator != Separator::Tabs);
    bytes.iter().take_while(|&&byte| is_padding(byte)).count()
}

/// The length of the cell at the start of `bytes`, or `None` if no separator ends it.
fn cell_len(bytes: &[u8], csv: &mut csv_core::Reader) -> Option<usize> {
    // The parser must write the cell somewhere. That is not read, as it makes 35 of `"3"5`.
    let mut scratch = [0; 64];
    let mut len = 0;
    while len < bytes.len() {
        let (result, bytes_read, _) = csv.read_field(&bytes[len..], &mut scratch);
        len += bytes_read;
        if let ReadFieldResult::Field { .. } = result {
            return Some(len - 1);
        }
    }
    None
}
