//! What the vector back ends share: the loop over groups, the close calls and the tail.

use super::one_by_one;
use crate::Outcome;

/// How many positions a kernel takes at a time.
pub(super) const GROUP_LEN: usize = 8;

pub(super) type Group = [(u64, u64); GROUP_LEN];

/// The outcomes of a group, by the mask of its cold lanes.
pub(super) struct OutcomesByMask([[Outcome; GROUP_LEN]; 256]);

impl OutcomesByMask {
    /// Bit `lane` of a mask stands for the position `position_in_lane[lane]` of the group.
    pub(super) const fn new(position_in_lane: [usize; GROUP_LEN]) -> Self {
        let mut table = [[Outcome::Draw; GROUP_LEN]; 256];
        let mut cell = 0;
        while cell < 256 * GROUP_LEN {
            let (mask, lane) = (cell / GROUP_LEN, cell % GROUP_LEN);
            table[mask][position_in_lane[lane]] = Outcome::from_cold((mask >> lane) & 1 == 1);
            cell += 1;
        }
        Self(table)
    }
}

/// `cold_mask` gives a bit for each cold lane, or `None` if one of them is too close to call.
///
/// Always inlined, so that it is compiled with the instructions of the back end that calls it.
#[inline(always)]
pub(super) fn outcomes(
    positions: &[(u64, u64)],
    out: &mut [Outcome],
    by_mask: &OutcomesByMask,
    cold_mask: impl Fn(&Group) -> Option<u8>,
) {
    let (groups, tail) = positions.as_chunks::<GROUP_LEN>();
    let (out_groups, out_tail) = out.as_chunks_mut::<GROUP_LEN>();
    for (group, out) in groups.iter().zip(out_groups) {
        match cold_mask(group) {
            Some(mask) => *out = by_mask.0[usize::from(mask)],
            None => settle_close_call(group, out),
        }
    }
    one_by_one(tail, out_tail);
}

#[cold]
#[inline(never)]
fn settle_close_call(group: &Group, out: &mut [Outcome; GROUP_LEN]) {
    one_by_one(group, out);
}
