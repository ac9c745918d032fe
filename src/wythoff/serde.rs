//! The stored forms of Wythoff's moves and rules. Users keep these, so they never change.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::game::Game;
use super::moves::Move;
use super::rules::Rules;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Move", expecting = "a move with take_a and take_b")]
struct StoredMove<N> {
    take_a: N,
    take_b: N,
}

/// An unknown field could be a rule, and ignoring a rule would give wrong answers.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game with slack and misere", deny_unknown_fields)]
struct StoredGame {
    slack: u32,
    misere: bool,
}

/// As `{"take_a":0,"take_b":4}`. Needs the feature `serde`.
impl Serialize for Move<u64> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredMove { take_a: self.take_a, take_b: self.take_b }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move<u64> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredMove { take_a, take_b } = StoredMove::deserialize(deserializer)?;
        Ok(Self { take_a, take_b })
    }
}

/// As `{"slack":2,"misere":true}`. Needs the feature `serde`.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame { slack: self.slack(), misere: self.is_misere() }.serialize(serializer)
    }
}

/// Refuses unknown fields, except under `#[serde(flatten)]`.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGame { slack, misere } = StoredGame::deserialize(deserializer)?;
        Ok(Self(Rules::new(slack, misere)))
    }
}

#[cfg(feature = "bigint")]
mod big {
    use core::fmt;

    use num_bigint::BigUint;
    use serde::de::{Error, Unexpected, Visitor};

    use super::*;
    use crate::arithmetic::big::parse_decimal;
    use crate::wythoff::exact;

    /// With decimal strings, as `{"take_a":"0","take_b":"4"}`. Needs the feature `serde`.
    impl Serialize for Move<BigUint> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let [take_a, take_b] = [&self.take_a, &self.take_b].map(|take| take.to_str_radix(10));
            StoredMove { take_a: take_a.as_str(), take_b: take_b.as_str() }.serialize(serializer)
        }
    }

    /// Takes ASCII digits alone, at the cost of a few multiplications of the numbers' length.
    impl<'de> Deserialize<'de> for Move<BigUint> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let stored = StoredMove::<Decimal>::deserialize(deserializer)?;
            Ok(Self { take_a: stored.take_a.0, take_b: stored.take_b.0 })
        }
    }

    /// As the `u64` game is, so each opens what the other stored. Needs the feature `serde`.
    impl Serialize for exact::Game {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            Game(self.0).serialize(serializer)
        }
    }

    /// Refuses unknown fields, except under `#[serde(flatten)]`.
    impl<'de> Deserialize<'de> for exact::Game {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Game::deserialize(deserializer).map(Self::from)
        }
    }

    struct Decimal(BigUint);

    impl<'de> Deserialize<'de> for Decimal {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            // Not a `str`: ciborium lends one of at most 4,096 bytes.
            deserializer.deserialize_string(DecimalVisitor).map(Self)
        }
    }

    struct DecimalVisitor;

    impl Visitor<'_> for DecimalVisitor {
        type Value = BigUint;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("a string of decimal digits")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<BigUint, E> {
            // An error may go to a log, so this one does not quote a long amount.
            let is_short = text.len() <= 100;
            let found =
                if is_short { Unexpected::Str(text) } else { Unexpected::Other("long string") };
            parse_decimal(text).ok_or_else(|| E::invalid_value(found, &self))
        }
    }
}
