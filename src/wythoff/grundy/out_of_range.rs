//! The error for a look-up that a table or rays cannot answer.

/// A [`GrundyTable`](super::GrundyTable) or [`GrundyRays`](super::GrundyRays) were asked about a pile
/// or a value that they do not cover. Needs the feature `alloc`.
///
/// It says nothing about the position. To get the answer, make a larger table or larger rays.
///
/// ```
/// use perfect_play::wythoff::Game;
///
/// let refusal = Game::CLASSIC.grundy_table(1, 1)?.move_to(0, 2, 0).unwrap_err();
/// assert_eq!(
///     refusal.to_string(),
///     "piles 0 and 2 are outside the Grundy table, which covers piles up to 1 and 1",
/// );
/// # Ok::<(), perfect_play::wythoff::TableTooLarge>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error(transparent)]
pub struct OutOfRange(pub(super) Outside);

/// What was asked, and the bound that it passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub(super) enum Outside {
    #[error(
        "piles {a} and {b} are outside the Grundy table, which covers piles up to {max_a} and {max_b}"
    )]
    Table { a: u64, b: u64, max_a: u64, max_b: u64 },
    #[error("piles {a} and {b} are outside the Grundy rays, which cover piles up to {max_pile}")]
    PilesOfRays { a: u64, b: u64, max_pile: u64 },
    #[error("the value {value} is outside the Grundy rays, which cover values up to {max_value}")]
    ValuesOfRays { value: u64, max_value: u64 },
}
