//! Multiples of the golden ratio on `BigUint`, by stored bits. docs/wythoff.md bounds the error.

use num_bigint::BigUint;

const WORDS: usize = 64;

/// How many binary places of ψ are stored.
pub(crate) const STORED_PLACES: u64 = 64 * WORDS as u64;

/// ψ = φ − 1, rounded down to 4,096 binary places. The least significant word is first.
#[rustfmt::skip]
static PSI: [u64; WORDS] = [
    0x422964e9724c033b, 0xd38b3a25c714be8d, 0x7d444a909316cc58, 0x8905d9805c819945,
    0xbebdc5b09d9d5b8f, 0x39cbfbd95e664e39, 0x6331c6d479f484bf, 0x5f006fc3ad70fc0d,
    0x1f15aa34a1140703, 0x188e59113d7c3544, 0x78f12393bfb4ac54, 0xb1a4c42771d454ec,
    0x4e31d59a59963220, 0x9adeb8ce28732634, 0x92658610b5b95c71, 0x6deb2d42c789d64b,
    0x04128f0cd4274359, 0x52ac0d9999736866, 0xddcb5d18576d77b6, 0x00faa684ecba752d,
    0xbd6685b915b56294, 0xa3792a26eeef2ab5, 0x001906e1767d40c3, 0x507b46b3d757fc04,
    0xd2cafdeb3abb3a13, 0x67d22a40d098f30d, 0x742acd895afd87b4, 0x7865443f489c37f8,
    0xa2e834c5893a39ea, 0xab1fbe8284f2b44b, 0xf5c8cab2accbc32e, 0xb7d8eb1a41901d65,
    0x72134ecf06ed82bf, 0x1c1caef1ebdcefbc, 0x4e70f21608c061ab, 0x4f810320abeb9403,
    0x9d0acd3b9e8c682f, 0x66769145f5f5880a, 0x22ac268e9666e4a8, 0x4c514f1b229dcaa2,
    0x0dd40dc8cb8f9a2d, 0x485b71a8ef64452a, 0x038b352d9bad30f4, 0x4fa1508419e0eaa4,
    0xa3781eb01b49d867, 0x3cb91648e428e975, 0x87ae44f332e923a7, 0xe73a9b91f3aa4db2,
    0xfec507705e4ae6e5, 0x471c4ab3ed3d82a5, 0xbbf73c790d94f79d, 0x626e33b8d04b4331,
    0xcadd0cccfdffbbe1, 0x64d325d1c5371682, 0x85839d6effbd7dc6, 0xf06ad7ae9717877e,
    0xc1d64ba40f335e36, 0x01886f0928403002, 0x0347045b5bf1827f, 0x2767f0b153d27b7f,
    0xf86c6a11d0c18e95, 0x1082276bf3a27251, 0xf39cc0605cedc834, 0x9e3779b97f4a7c15,
];

/// How many words of the product's fraction are computed.
const FRACTION_WORDS: usize = 2;

/// ⌊kψ⌋. `None` if `k` has more than 4,032 bits, or if kψ is too close to a whole number to tell.
pub(crate) fn floor_times_psi(k: &BigUint) -> Option<BigUint> {
    let k_words = k.iter_u64_digits();
    let mut product = [0; WORDS + 1];
    let product = product.get_mut(..FRACTION_WORDS + k_words.len())?;
    for (place, k_word) in k_words.enumerate() {
        // The rest of ψ would add less than 2⁻⁶⁴.
        let psi = &PSI[WORDS - FRACTION_WORDS - place..];
        let mut carry = 0;
        for (sum, &psi_word) in product.iter_mut().zip(psi) {
            let total = u128::from(k_word) * u128::from(psi_word) + u128::from(*sum) + carry;
            (*sum, carry) = (total as u64, total >> 64);
        }
        product[psi.len()] = carry as u64;
    }
    let (fraction, whole) = product.split_at(FRACTION_WORDS);
    // If what was left out could carry into the whole part, the call is too close.
    fraction[FRACTION_WORDS - 1].checked_add(whole.len() as u64)?;
    Some(from_words(whole))
}

/// ⌊ψ·2ᵖ⌋, for a number of `places` p up to [`STORED_PLACES`].
pub(crate) fn scaled_psi(places: u64) -> BigUint {
    from_words(&PSI) >> (STORED_PLACES - places)
}

/// The number with these words, of which there are [`WORDS`] at most.
#[inline]
fn from_words(words: &[u64]) -> BigUint {
    // num-bigint is made from 32-bit words.
    let mut halves = [[0; 2]; WORDS];
    for (pair, &word) in halves.iter_mut().zip(words) {
        *pair = [word as u32, (word >> 32) as u32];
    }
    BigUint::from_slice(halves[..words.len()].as_flattened())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_root(k: &BigUint) -> BigUint {
        ((k * k * 5u32).sqrt() - k) / 2u32
    }

    #[test]
    fn the_stored_bits_are_psi_rounded_down() {
        assert_eq!(by_root(&(BigUint::ONE << 4096u32)).to_u64_digits(), PSI);
    }

    /// Always declining would pass every other test.
    #[test]
    fn ordinary_numbers_are_answered_up_to_the_end_of_the_bits() {
        let mut random = fastrand::Rng::with_seed(1907);
        for bytes in 0..=4032 / 8 {
            let digits: alloc::vec::Vec<_> = (0..bytes).map(|_| random.u8(..)).collect();
            for k in [BigUint::from_bytes_le(&digits), (BigUint::ONE << (8 * bytes)) - 1u32] {
                assert_eq!(floor_times_psi(&k), Some(by_root(&k)));
            }
        }
        assert_eq!(floor_times_psi(&(BigUint::ONE << 4032u32)), None);
    }
}
