//! Searches for the point where a condition stops holding.

/// The largest `n` for which `holds(n)`, in about 2·log₂(n) calls.
///
/// `holds` is taken to be true at 0, and must turn false once and for all below 2⁶².
#[inline]
pub(crate) fn last_where(holds: impl Fn(u64) -> bool) -> u64 {
    let (mut last_true, mut first_false) = (0, 1);
    while holds(first_false) {
        (last_true, first_false) = (first_false, 2 * first_false);
    }
    while first_false - last_true > 1 {
        let middle = last_true.midpoint(first_false);
        if holds(middle) {
            last_true = middle;
        } else {
            first_false = middle;
        }
    }
    last_true
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;

    use super::*;

    #[test]
    fn the_calls_grow_with_the_length_of_the_answer() {
        for last in (0..70u64).chain([1000, 1 << 20, (1 << 61) + 5]) {
            let calls_left = Cell::new(2 * (last + 1).ilog2() + 2);
            let found = last_where(|n| {
                calls_left.set(calls_left.get().checked_sub(1).expect("too many calls"));
                n <= last
            });
            assert_eq!(found, last);
        }
    }
}
