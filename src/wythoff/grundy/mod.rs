//! Grundy values: all of them in a table, or the small ones along the two rays.

mod grid;
mod placement;
mod rays;
mod table;
mod tiles;
mod value_sets;
mod wide_slack;
mod zeroed;

pub use rays::{GrundyRays, RaysTooLarge};
pub use table::{GrundyTable, TableTooLarge};
