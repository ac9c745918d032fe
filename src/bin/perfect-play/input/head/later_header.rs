//! The header of a second table, which stands below a row.

use super::columns::Columns;
use super::header::Header;
use super::rows::Layout;
use super::text::Record;
use super::values::is_number_or_placeholder;

/// It has the separator of the rows above it, if they have a `layout` yet. A comment is one only if it
/// has the shape of a row and gives the columns another order.
pub fn later_header_in<const N: usize>(
    record: &Record,
    layout: Option<&Layout<N>>,
    columns: &Columns<N>,
) -> Option<Header<N>> {
    let Some(layout) = layout else { return Header::find_sure(record, columns) };
    // A bad row may have the names too, as `big pile,3,x,small pile` has.
    if has_value_in_columns(record, layout) {
        return None;
    }
    let header = if !record.is_comment() {
        Header::find_sure(record, columns)?
    } else if layout.fits(&Record::new(record.line, record.after_comment_mark())) {
        let has_other_order =
            |header: &Header<N>| header.stop.is_none() && header.layout.columns != layout.columns;
        Header::find(record, columns).filter(has_other_order)?
    } else {
        return None;
    };
    header.layout.separator.is_like(layout.separator).then_some(header)
}

fn has_value_in_columns<const N: usize>(record: &Record, layout: &Layout<N>) -> bool {
    layout.separator.splittings(record).any(|cells| {
        let mut chosen = layout.columns.iter().filter_map(|&place| cells.get(place));
        chosen.any(|cell| is_number_or_placeholder(cell))
    })
}
