//! From a record to its case: a `layout` picks the cells, and each `number` in them is read.
//!
//! A *plain row* has a case's numbers in order and nothing else, as `3 5` has. `fast_path` reads the
//! simplest rows, plain or not, straight from the bytes.

mod case;
pub mod fast_path;
mod layout;
mod number;
mod plain_row;
mod row_with_tabs;
mod short_row;
mod totals;

use super::{columns, limits, messages, text};

pub use case::Case;
pub use layout::Layout;
pub use plain_row::cells_by_position;
pub use totals::may_be_label_of_totals;
