//! From bytes to records and cells.
//!
//! `lines` decodes the input and cuts it up, `record_stream` makes a `record` of each line or of
//! several, and a `separator` splits a record into `cells`. `spans` says where those stand.
//!
//! Whether a quoted cell may run over several lines depends on what the lines mean, so
//! `record_stream` asks its `RecordReader`.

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
