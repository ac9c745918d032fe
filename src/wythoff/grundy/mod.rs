//! Grundy values: all of them in a table, or the small ones along the two rays.

mod bit_set;
mod out_of_range;
mod rays;
mod table;

pub use out_of_range::OutOfRange;
pub use rays::{GrundyRays, RaysTooLarge};
pub use table::{GrundyTable, TableTooLarge};

use alloc::vec::Vec;

/// `len` zeros, or `None` where `vec!` would abort.
fn try_zeroed<T: Clone + Default>(len: usize) -> Option<Vec<T>> {
    let mut zeros = Vec::new();
    zeros.try_reserve_exact(len).ok()?;
    zeros.resize(len, T::default());
    Some(zeros)
}
