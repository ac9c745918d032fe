//! Every public function on extreme arguments.
//!
//! The test profile checks for overflow, so a wrap fails as a panic does.

use perfect_play::box_game::Move::{AddBox, AddItem};
use perfect_play::wythoff::{self, Game, Move};
use perfect_play::{Outcome, box_game};
use proptest::array::uniform;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::generators::seeded;
use crate::support::search::Rulebook;

fn extreme() -> impl Strategy<Value = u64> {
    let (word, top) = (1 << 32, u64::MAX);
    select(vec![0, 1, 2, 3, 63, 64, word - 1, word, word + 1, top / 2, top / 2 + 1, top - 1, top])
}

fn extreme_game() -> impl Strategy<Value = Game> {
    let slacks = [0, 1, 2, u32::MAX - 1, u32::MAX];
    let games: Vec<_> = Rulebook::each(slacks).map(Rulebook::game).collect();
    select(games)
}

fn assert_the_classic_functions_agree(a: u64, b: u64) {
    let mut out = [Outcome::Draw; 9];
    wythoff::outcomes(&[(a, b); 9], &mut out);
    assert_eq!(out, [wythoff::outcome(b, a); 9]);
    assert_eq!(wythoff::cold_pair(a), Game::CLASSIC.cold_pair(a));
}

fn assert_the_cold_pair_functions_agree(game: Game, a: u64, b: u64) {
    let is_cold = game.outcome(a, b) == Outcome::SecondPlayerWins;
    assert_eq!(game.cold_index(a, b).is_some(), is_cold);
    assert_eq!(game.partner(a) == Some(b), is_cold);
    assert_eq!(game.cold_count(a..=a, b..=b), u64::from(is_cold));

    let index = a;
    if let Some((smaller, larger)) = game.cold_pair(index) {
        assert_eq!(game.cold_index(smaller, larger), Some(index));
    }
}

fn assert_the_move_functions_agree(game: Game, a: u64, b: u64, chosen: Move) {
    assert_eq!(game.remoteness(a, b) == 0, game.best_move(a, b).is_none());
    for legal in game.winning_moves(a, b).chain(game.moves(a, b).take(5)) {
        assert!(game.play(a, b, legal).is_ok());
    }
    if let Ok(left) = game.play(a, b, chosen) {
        assert_eq!(left, (a - chosen.take_a, b - chosen.take_b));
    }
}

#[cfg(feature = "alloc")]
fn assert_a_table_keeps_to_its_bounds(game: Game, (max_a, max_b): (u64, u64), (a, b): (u64, u64)) {
    match game.grundy_table(max_a, max_b) {
        Ok(table) => {
            let is_inside = a <= max_a && b <= max_b;
            assert_eq!(table.get(a, b).is_some(), is_inside);
            assert_eq!(table.move_to(a, b, 0).is_ok(), is_inside);
            assert_eq!(table.move_to(max_a, max_b, u64::MAX), Ok(None));
        }
        Err(refusal) => assert!(max_a.max(max_b) >= refusal.cell_limit),
    }
}

fn assert_the_box_functions_refuse_alike(boxes: u64, items: u64, limit: u64) {
    let error = box_game::outcome(boxes, items, limit).err();
    assert_eq!(box_game::best_move(boxes, items, limit).err(), error);
    assert_eq!(box_game::winning_moves(boxes, items, limit).err(), error);
    assert_eq!(box_game::remoteness(boxes, items, limit).err(), error);
    assert_eq!(box_game::grundy_value(boxes, items, limit).err(), error);
    assert_eq!(box_game::move_to(boxes, items, limit, items).err(), error);
    assert_eq!(box_game::play(boxes, items, limit, AddBox).err(), error);

    let too_many = (items == u64::MAX).then_some(box_game::Error::TooManyItems);
    assert_eq!(box_game::play(boxes, items, limit, AddItem).err(), error.or(too_many));
}

proptest! {
    #![proptest_config(seeded(20_000))]

    /// `other_a` and `other_b` serve as the far corner of a rectangle, as a move and as a cell.
    #[test]
    fn wythoff_on_u64(game in extreme_game(), [a, b, other_a, other_b] in uniform(extreme())) {
        assert_the_classic_functions_agree(a, b);
        assert_the_cold_pair_functions_agree(game, a, b);
        assert_the_move_functions_agree(game, a, b, Move { take_a: other_a, take_b: other_b });
        #[cfg(feature = "alloc")]
        assert_a_table_keeps_to_its_bounds(game, (a, b), (other_a, other_b));

        let count = game.cold_count(a..=other_a, b..=other_b);
        let mirrored_count = game.cold_count(b..=other_b, a..=other_a);
        prop_assert_eq!(count, mirrored_count);
    }

    #[test]
    fn box_game_on_u64([boxes, items, limit] in uniform(extreme())) {
        assert_the_box_functions_refuse_alike(boxes, items, limit);
        #[cfg(feature = "bigint")]
        prop_assert_eq!(
            box_game::exact::outcome(&boxes.into(), &items.into(), &limit.into()),
            box_game::outcome(boxes, items, limit)
        );
    }
}

#[cfg(feature = "bigint")]
mod big_numbers {
    use perfect_play::BigUint;
    use perfect_play::wythoff::exact;

    use super::*;

    fn extreme_big() -> impl Strategy<Value = BigUint> {
        let bits = select(vec![64u32, 128, 20_000]);
        let beside_a_power_of_two =
            (bits, 0..3u32).prop_map(|(bits, nudge)| (BigUint::ONE << bits) - 1u32 + nudge);
        prop_oneof![extreme().prop_map(BigUint::from), beside_a_power_of_two]
    }

    fn assert_the_classic_functions_agree(a: &BigUint, b: &BigUint) {
        let (smaller, larger) = exact::cold_pair(a);
        assert_eq!(exact::outcome(&smaller, &larger), Outcome::SecondPlayerWins);
        assert_eq!(exact::outcome(a, b), exact::outcome(b, a));
    }

    fn assert_the_cold_pair_functions_agree(game: exact::Game, a: &BigUint, b: &BigUint) {
        let is_cold = game.outcome(a, b) == Outcome::SecondPlayerWins;
        assert_eq!(game.partner(a) == *b, is_cold);

        let index = a;
        let (smaller, larger) = game.cold_pair(index);
        assert_eq!(game.cold_index(&smaller, &larger).as_ref(), Some(index));
    }

    fn assert_the_move_functions_agree(
        game: exact::Game,
        a: &BigUint,
        b: &BigUint,
        chosen: Move<BigUint>,
    ) {
        assert_eq!(game.remoteness(a, b) == BigUint::ZERO, game.best_move(a, b).is_none());
        for legal in game.winning_moves(a, b).chain(game.moves(a, b).take(5)) {
            assert!(game.play(a, b, &legal).is_ok());
        }
        if let Ok(left) = game.play(a, b, &chosen) {
            assert_eq!(left, (a - chosen.take_a, b - chosen.take_b));
        }
    }

    fn assert_the_box_functions_refuse_alike(boxes: &BigUint, items: &BigUint, limit: &BigUint) {
        let error = box_game::exact::outcome(boxes, items, limit).err();
        assert_eq!(box_game::exact::best_move(boxes, items, limit).err(), error);
        assert_eq!(box_game::exact::winning_moves(boxes, items, limit).err(), error);
        assert_eq!(box_game::exact::remoteness(boxes, items, limit).err(), error);
        assert_eq!(box_game::exact::grundy_value(boxes, items, limit).err(), error);
        assert_eq!(box_game::exact::move_to(boxes, items, limit, 0).err(), error);
        for chosen in [AddBox, AddItem] {
            assert_eq!(box_game::exact::play(boxes, items, limit, chosen).err(), error);
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn wythoff_on_big_numbers(
            game in extreme_game().prop_map(exact::Game::from),
            [a, b, take_a, take_b] in uniform(extreme_big()),
        ) {
            assert_the_classic_functions_agree(&a, &b);
            assert_the_cold_pair_functions_agree(game, &a, &b);
            assert_the_move_functions_agree(game, &a, &b, Move { take_a, take_b });
        }

        #[test]
        fn box_game_on_big_numbers([boxes, items, limit] in uniform(extreme_big())) {
            assert_the_box_functions_refuse_alike(&boxes, &items, &limit);
        }
    }
}
