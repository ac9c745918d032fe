//! Tells a case from the header that pandas writes for columns with no names, such as `,0,1`.

use super::text::{Record, Separator};

/// A line whose cells count from 0. Only what stands below it shows whether it is a header.
pub struct ColumnNumbers<'a> {
    line: &'a Record<'a>,
    separator: Separator,
    /// It starts with an empty cell or a blank, as it does above row numbers.
    has_corner: bool,
}

impl<'a> ColumnNumbers<'a> {
    /// `0,1` is none. It has no corner and cannot be Markdown, so nothing could tell it from a case.
    pub fn of(line: &'a Record) -> Option<Self> {
        Separator::ALL.into_iter().find_map(|separator| {
            let cells = separator.cells(&line.text).filter(|_| separator.occurs_in(&line.text))?;
            let numbers = cells.strip_prefix(&[""]).unwrap_or(&cells);
            let has_corner = match separator {
                Separator::Blanks => line.indent() > 0,
                _ => numbers.len() < cells.len(),
            };
            let counts = (0..).zip(numbers).all(|(next, number)| *number == u64::to_string(&next));
            let may_be_markdown = separator == Separator::Markdown || line.text.contains(" | ");
            let may_be_header = numbers.len() >= 2 && counts && (has_corner || may_be_markdown);
            may_be_header.then_some(Self { line, separator, has_corner })
        })
    }

    /// `+---+` may also stand between two rows, so it needs a corner to show a header.
    pub fn are_header_above_ruled_line(&self, ruled_line: &Record) -> bool {
        let has_empty_cell = self.has_corner && self.separator != Separator::Blanks;
        has_empty_cell || !ruled_line.text.trim_start().starts_with('+')
    }

    /// Whether the next row has a label below the corner. A corner that is a whole cell needs no row.
    pub fn are_header_above<const N: usize>(&self, next_row: Option<&Record>) -> bool {
        let Some(row) = next_row else {
            return self.has_corner && self.separator != Separator::Blanks;
        };
        let cells = self.separator.cells(&row.text).unwrap_or_default();
        match self.separator {
            Separator::Blanks => cells.len() > N && row.end_of_first_word() <= self.line.indent(),
            _ => self.has_corner && cells.first() != Some(&""),
        }
    }
}
