//! From bytes to records and cells. Nothing here knows what a line means.
//!
//! `lines` decodes the input and cuts it up, `record_stream` makes a `record` of each line or of
//! several, and a `separator` splits a record into `cells`.

pub mod cells;
mod lines;
mod record;
mod record_stream;
mod separator;
mod spans;
mod steady_read;

use super::limits;

pub use lines::Lines;
pub use record::{Record, normalise, without_comment};
pub use record_stream::{RecordReader, RecordStream};
pub use separator::Separator;
pub use spans::Span;
