//! The guide, the examples, and why the answers are exact. These modules are pages, and hold no code.

/// Where the pages' link labels lead in rustdoc. Each page also defines its labels for the repository,
/// at its foot, but the first definition wins.
macro_rules! links {
    () => {
        "[guide]: crate::docs::guide
[examples]: crate::docs::examples
[hard_tests]: crate::docs::examples#hard_testsrs
[standalone_wythoff]: crate::docs::examples#standalone_wythoffrs
[standalone_box]: crate::docs::examples#standalone_boxrs
[stored-forms]: crate::docs::stored_forms
[wythoff]: crate::docs::wythoff
[wythoff-picture]: crate::wythoff
[strategy]: crate::docs::strategy
[box-game]: crate::docs::box_game
[box-game-picture]: crate::box_game
[proofs]: crate::docs::proofs
[performance]: crate::docs::performance
"
    };
}

/// One file of examples/, under a heading.
macro_rules! example {
    ($file:literal) => {
        concat!(
            concat!("# ", $file, "\n\n```no_run\n"),
            include_str!(concat!("../examples/", $file)),
            "```\n",
        )
    };
}

// The recipes are tested only with the features that they use.
#[cfg(any(not(doctest), all(feature = "std", feature = "bigint", feature = "serde")))]
#[doc = links!()]
#[doc = include_str!("../docs/guide.md")]
pub mod guide {}

#[cfg(any(not(doctest), all(feature = "std", feature = "bigint", feature = "serde")))]
#[doc = links!()]
#[doc = include_str!("../docs/stored-forms.md")]
pub mod stored_forms {}

/// The examples' source: solutions to judges' problems, hard tests, and a game in the terminal.
///
/// In a checkout, run one by `cargo run --example NAME`. The first two stand alone. The others read
/// and write with [shared/mod.rs](#sharedmodrs).
///
// These are programs, not doctests: tests/examples/ runs them.
#[cfg(not(doctest))]
#[doc = example!("standalone_wythoff.rs")]
#[doc = example!("standalone_box.rs")]
#[doc = example!("hard_tests.rs")]
#[doc = example!("usaco_cow_checkers.rs")]
#[doc = example!("hdu_2177.rs")]
#[doc = example!("uva_11249.rs")]
#[doc = example!("uva_11735.rs")]
#[doc = example!("qoj_13103.rs")]
#[doc = example!("luogu_p1839.rs")]
#[doc = example!("icpc_marbles.rs")]
#[doc = example!("play.rs")]
#[doc = example!("shared/mod.rs")]
pub mod examples {}

#[doc = links!()]
#[doc = include_str!("../docs/wythoff.md")]
pub mod wythoff {}

#[doc = links!()]
#[doc = include_str!("../docs/strategy.md")]
pub mod strategy {}

#[doc = links!()]
#[doc = include_str!("../docs/box-game.md")]
pub mod box_game {}

#[doc = links!()]
#[doc = include_str!("../docs/proofs.md")]
pub mod proofs {}

#[doc = links!()]
#[doc = include_str!("../docs/performance.md")]
pub mod performance {}
