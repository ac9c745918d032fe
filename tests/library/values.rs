//! How the small values print, order, default and convert.

use perfect_play::Outcome::{Draw, FirstPlayerWins, SecondPlayerWins};
use perfect_play::box_game::Move::{AddBox, AddItem};
use perfect_play::wythoff::{Game, Move};

use crate::support::pairs;

#[test]
fn outcomes_are_ordered_by_the_movers_liking() {
    let rising = [SecondPlayerWins, Draw, FirstPlayerWins];
    for (i, j) in pairs(0..3, 0..3) {
        assert_eq!(rising[i].cmp(&rising[j]), i.cmp(&j));
        assert_eq!(rising[i].partial_cmp(&rising[j]), Some(i.cmp(&j)));
    }
    assert_eq!(rising.map(|outcome| outcome.reversed()), [FirstPlayerWins, Draw, SecondPlayerWins]);
}

#[test]
fn moves_are_ordered() {
    assert!(AddBox < AddItem);
    assert!(Move { take_a: 0, take_b: 9 } < Move { take_a: 1, take_b: 0 });
    assert!(Move { take_a: 1, take_b: 0 } < Move { take_a: 1, take_b: 1 });
}

#[test]
fn values_print_in_words() {
    let outcomes = format!("{FirstPlayerWins}, {SecondPlayerWins}, {Draw:>7}");
    assert_eq!(outcomes, "the first player wins, the second player wins,  a draw");
    assert_eq!(format!("{AddBox}, {AddItem}"), "add a box, add an item");
    for (take_a, take_b, words) in [
        (0u64, 0, "take nothing"),
        (4, 0, "take 4 from the first pile"),
        (0, 4, "take 4 from the second pile"),
        (4, 4, "take 4 from each pile"),
        (3, 4, "take 3 from the first pile and 4 from the second"),
    ] {
        assert_eq!(Move { take_a, take_b }.to_string(), words);
        #[cfg(feature = "bigint")]
        assert_eq!(crate::support::wide_move(Move { take_a, take_b }).to_string(), words);
    }
}

#[cfg(feature = "bigint")]
#[test]
fn a_move_keeps_its_amounts_in_the_other_width() {
    let chosen = Move { take_a: 7, take_b: u64::MAX };
    assert_eq!(crate::support::wide_move(chosen), chosen.into());
    assert_eq!(crate::support::wide_move(chosen).try_into(), Ok(chosen));
}

#[cfg(feature = "bigint")]
#[test]
fn a_move_with_either_amount_past_u64_has_no_way_back() {
    let past = u128::from(u64::MAX) + 1;
    for (take_a, take_b) in [(past, 0), (0, past), (past, past)] {
        let wide = Move::<perfect_play::BigUint> { take_a: take_a.into(), take_b: take_b.into() };
        assert!(Move::<u64>::try_from(wide).is_err());
    }
}

#[cfg(feature = "bigint")]
#[test]
fn a_game_keeps_its_rules_in_the_other_width() {
    use perfect_play::wythoff::exact;

    for slack in [0, 1, u32::MAX] {
        let (narrow, wide) =
            (Game::CLASSIC.with_slack(slack), exact::Game::CLASSIC.with_slack(slack));
        assert_eq!((narrow, wide), (wide.into(), narrow.into()));
        assert_eq!(
            (narrow.misere(), wide.misere()),
            (wide.misere().into(), narrow.misere().into())
        );
    }
}

#[test]
fn the_default_game_is_the_classic_one() {
    assert_eq!(Game::default(), Game::CLASSIC);
    #[cfg(feature = "bigint")]
    assert_eq!(perfect_play::wythoff::exact::Game::default(), Game::CLASSIC.into());
}
