//! A supply of choices, from a seeded generator or from the fuzzer.

/// Each choice takes one byte. When none is left, it takes the first of its options.
pub struct Dice<'a> {
    bytes: std::slice::Iter<'a, u8>,
}

impl<'a> Dice<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes: bytes.iter() }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let byte = self.bytes.next().copied().unwrap_or(0);
        usize::from(byte) % bound
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Of up to 24 digits, and often on the edge of `u64`.
    pub fn number(&mut self) -> u128 {
        if self.one_in(8) {
            return u128::from(u64::MAX) - 2 + self.below(5) as u128;
        }
        let mut number = 0;
        for _ in 0..=self.below(24) {
            number = 10 * number + self.below(10) as u128;
        }
        number
    }
}
