//! Memory that may be refused.

use alloc::vec::Vec;

/// `len` zeros, or `None` where `vec!` would abort.
pub(super) fn try_zeroed<T: Clone + Default>(len: usize) -> Option<Vec<T>> {
    let mut zeros = Vec::new();
    zeros.try_reserve_exact(len).ok()?;
    zeros.resize(len, T::default());
    Some(zeros)
}
