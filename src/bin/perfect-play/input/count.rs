//! The count of cases that a file may give above them.

use super::messages::{Excerpt, FatalError};

pub struct Count {
    pub line: u64,
    /// There may be too many for `u64`.
    pub digits: String,
}

impl Count {
    /// `found` is the number of cases, whether answered or refused.
    pub fn check(&self, found: u64) -> Result<(), FatalError> {
        if self.digits.parse() == Ok(found) {
            return Ok(());
        }
        Err(FatalError::WrongCount { line: self.line, count: Excerpt::of(&self.digits), found })
    }
}
