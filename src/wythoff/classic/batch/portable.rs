//! The back end for every CPU: the scalar kernel in a loop.

use crate::Outcome;
use crate::wythoff::classic::golden;

pub(super) fn outcomes(positions: &[(u64, u64)], out: &mut [Outcome]) {
    for (&(a, b), outcome) in positions.iter().zip(out) {
        *outcome = golden::outcome(a, b);
    }
}
