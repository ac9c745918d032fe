//! Who wins the hard cases with slack and in misère play. The Coq models run the same table.
//!
//! The table's answers come from the formulas ⌊kα + γ⌋ and ⌊kβ + δ⌋ of docs/strategy.md, in decimals
//! of 400 digits, with a search for the index k.

use num_bigint::BigUint;
#[cfg(feature = "bigint")]
use perfect_play::wythoff::exact;

use crate::support::search::Rulebook;
use crate::support::{label, narrow, table_rows};

#[test]
fn hard_cases() {
    for row in table_rows(include_str!("../data/wythoff_rules.tsv")) {
        let [slack, misere, a, b, winner, _why] = row[..] else { panic!("not a case: {row:?}") };
        let rules = Rulebook { slack: slack.parse().unwrap(), misere: misere.parse().unwrap() };
        let (a, b): (BigUint, BigUint) = (a.parse().unwrap(), b.parse().unwrap());

        if let (Some(a), Some(b)) = (narrow(&a), narrow(&b)) {
            assert_eq!(label(rules.game().outcome(a, b)), winner, "{row:?}");
        }
        #[cfg(feature = "bigint")]
        assert_eq!(label(exact::Game::from(rules.game()).outcome(&a, &b)), winner, "{row:?}");
    }
}
