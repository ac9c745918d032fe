//! Settles what the lines of the preamble were, once it has ended.

use super::column_numbers::{ColumnNumbers, NumberedHeader, first_column_number};
use super::columns::Columns;
use super::doubtful_case::{refusal_above_unlabelled_row, refusal_of_first_row};
use super::header::{Form, Header};
use super::messages::{FatalError, Refusal};
use super::preamble::{Count, End, Preamble, WaitingLine};
use super::row_numbers::Extent;
use super::rows::{Case, Layout};
use super::skipped_lines::SkippedLines;
use super::text::{Record, Separator};
use super::titles::{has_shape_but_no_names, is_title_above_table, reads_as_title};

/// All that the rest of the input needs of the preamble.
pub struct Findings<'a, const N: usize> {
    /// That of the header that applies.
    pub layout: Option<Layout<N>>,
    /// That header's, unless the columns are placed.
    pub extent: Option<Extent>,
    pub numbered_header: Option<NumberedHeader>,
    pub count: Option<Count>,
    /// The lines of the preamble that turned out to be rows.
    pub rows: Vec<Row<N>>,
    /// It is left for the caller to read, unless it is among the `rows`.
    pub first_case: Option<&'a Record<'a>>,
}

/// Its line, and its case or what is wrong with it.
type Row<const N: usize> = (u64, Result<Case<N>, Refusal>);

impl<'a, const N: usize> Findings<'a, N> {
    /// It fails if it cannot tell which columns to read.
    pub fn of(mut preamble: Preamble<N>, end: End<'a>) -> Result<Self, FatalError> {
        let applies = |header: &Header<N>| match end.first_case() {
            Some(first_case) => header.applies_to(first_case),
            None => {
                header.form != Form::Prose
                    || is_borne_out(header, &preamble.waiting, &preamble.skipped)
            }
        };
        match preamble.header.take().filter(applies) {
            Some(header) => Self::under_header(header, preamble, end.first_case()),
            None => Self::without_header(preamble, end),
        }
    }

    fn under_header(
        header: Header<N>,
        preamble: Preamble<N>,
        first_case: Option<&'a Record<'a>>,
    ) -> Result<Self, FatalError> {
        let Preamble { columns, count, mut waiting, .. } = preamble;
        let Header { line, extent, mut layout, stop, .. } = header;
        stop.map_or(Ok(()), Err)?;

        // Row numbers with no name move the named columns, but places count in the rows themselves.
        if !columns.are_placed() {
            let bad_rows = waiting.iter().map(|row| &row.record).filter(|row| row.line > line);
            if bad_rows.chain(first_case).any(|row| extent.may_be_shifted_in(row, &layout)) {
                return Err(FatalError::UnnamedRowNumbers { line, separator: layout.separator });
            }
        } else if let Some(case) =
            first_case.filter(|case| extent.lacks_first_cell_of(case, &layout))
        {
            layout = Layout::suggested_by(case, columns).with_full_len(extent.cells + 1);
            // pandas prints the name of the row numbers on a line of its own.
            waiting.retain(|row| layout.fits(&row.record) || !reads_as_title(&row.record, columns));
        }

        let separator = Some(layout.separator);
        let mut rows = Vec::new();
        for WaitingLine { record, below_header } in waiting {
            if record.line > line {
                rows.push((record.line, layout.read(&record)));
            } else if below_header == separator || !is_title_above_table::<N>(&record, separator) {
                rows.push((record.line, Err(Refusal::AboveHeader)));
            }
        }
        let extent = (!columns.are_placed()).then_some(extent);
        Ok(Self { layout: Some(layout), extent, numbered_header: None, count, rows, first_case })
    }

    fn without_header(preamble: Preamble<N>, end: End<'a>) -> Result<Self, FatalError> {
        let Preamble { columns, count, waiting, mut skipped, .. } = preamble;
        let lines: Vec<_> = waiting.into_iter().map(|waiting| waiting.record).collect();
        let first_case = end.first_case();
        let model_row = first_case.or(lines.last());
        let separator = Separator::of_table(model_row.map_or("", Record::bare));
        if let Columns::Named(names) = columns {
            return Err(match lines.iter().find(|line| line.is_json()) {
                Some(json) => FatalError::Json { line: json.line },
                None => FatalError::NamesNotFound { names: names.join(", "), separator },
            });
        }
        let records = rows_among(&lines, first_case, model_row, columns, &mut skipped);

        if records.is_empty() && matches!(end, End::OfInput) {
            if let (Some(line), None) = (skipped.first_title(), &count) {
                return Err(FatalError::OnlyTitles { line });
            }
        } else if !columns.are_placed() {
            skipped.stop_at_unknown_columns(&records, first_case, separator)?;
        }
        let read = |row: &Record| {
            let case = Layout::suggested_by(row, columns).read(row);
            (row.line, case.map_err(Refusal::unless_title))
        };
        let rows = records.iter().map(read).collect();
        let first_row = records.first().or(first_case);
        let numbered_header =
            skipped.latest_title().and_then(|title| NumberedHeader::of::<N>(title, first_row));
        let mut findings =
            Self { layout: None, extent: None, numbered_header, count, rows, first_case };

        if let Some(row) = first_row
            && findings.count.as_ref().is_none_or(|count| count.line > row.line)
            && numbered_header.is_none()
            && let mut layout = Layout::suggested_by(row, columns)
            && let Ok(case) = layout.read(row)
            && let Some(first) = first_column_number(row, layout.columns, skipped.heading())
        {
            findings.refuse_first_row(row.line, refusal_of_first_row(&case, first));
        }
        for (at, line) in lines.iter().enumerate() {
            if let Some(row) = lines.get(at + 1).or(first_case)
                && let Some(refusal) = refusal_above_unlabelled_row(line, row, columns)
            {
                findings.rows.push((line.line, Err(refusal)));
            }
        }
        findings.rows.sort_by_key(|&(line, _)| line);
        Ok(findings)
    }

    /// That row has waited, or else it is the first case.
    fn refuse_first_row(&mut self, line: u64, refusal: Refusal) {
        let refused = (line, Err(refusal));
        if let Some(first_row) = self.rows.first_mut() {
            *first_row = refused;
        } else {
            self.rows.push(refused);
            self.first_case = None;
        }
    }
}

/// With no good case to go by, what may be prose needs a row of its shape, or a file to itself.
fn is_borne_out<const N: usize>(
    header: &Header<N>,
    waiting: &[WaitingLine],
    skipped: &SkippedLines<N>,
) -> bool {
    let mut records = waiting.iter().map(|waiting| &waiting.record);
    let has_row = records.any(|record| record.line > header.line && header.layout.fits(record));
    let is_only_title = skipped.first_title().is_none_or(|line| line == header.line);
    has_row || (is_only_title && waiting.is_empty())
}

/// The lines that are rows, where no header applies. The others are titles, and join the `skipped`.
/// `model_row` shows the shape of the rows.
fn rows_among<const N: usize>(
    lines: &[Record],
    first_case: Option<&Record>,
    model_row: Option<&Record>,
    columns: &Columns<N>,
    skipped: &mut SkippedLines<N>,
) -> Vec<Record<'static>> {
    // A title with the shape of the rows may name their columns, and then no row stands above it.
    let heading = skipped.latest_title().filter(|title| {
        model_row.is_some_and(|row| Layout::suggested_by(row, columns).fits(title))
    });
    let heading_line = heading.map_or(0, |title| title.line);
    let has_lost_its_numbers = |line: &Record| {
        line.line > heading_line
            && model_row.is_some_and(|row| has_shape_but_no_names(line, row, columns))
    };

    let mut rows = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let is_row = match ColumnNumbers::of(line) {
            Some(numbers) => !numbers.are_header_above::<N>(lines.get(at + 1).or(first_case)),
            None => {
                !reads_as_title(line, columns) || line.is_border() || has_lost_its_numbers(line)
            }
        };
        if is_row {
            rows.push(line.owned());
        } else {
            skipped.note_title(line);
        }
    }
    rows
}
