//! All that stands above the first case.
//!
//! `preamble` collects those records, and `findings` settles what they were once the first case has
//! come. The other files each know one kind of line: a `header`, with its `names`, their `pile_order`
//! and perhaps `row_numbers` below it; pandas' `column_numbers`, which may be a `doubtful_case`;
//! `titles`; and `skipped_lines`, which may give another `box_order`. `words` and `values` serve them
//! all.

mod box_order;
mod column_numbers;
mod doubtful_case;
mod findings;
mod header;
mod later_header;
mod names;
mod pile_order;
mod preamble;
mod row_numbers;
mod skipped_lines;
mod titles;
mod values;
mod words;

use super::{columns, limits, messages, rows, text};

pub use column_numbers::NumberedHeader;
pub use findings::Findings;
pub use header::Header;
pub use later_header::later_header_in;
pub use preamble::{Count, End, Preamble};
pub use row_numbers::Extent;
