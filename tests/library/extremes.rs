//! Every public function on extreme arguments. The test profile checks for overflow, so a wrap fails
//! as a panic does.

use crate::support::generators::seeded;
use crate::support::search::Rulebook;
#[cfg(feature = "bigint")]
use perfect_play::BigUint;
use perfect_play::box_game::Move::{AddBox, AddItem};
use perfect_play::wythoff::{self, Game, Move};
use perfect_play::{Outcome, box_game};
use proptest::prelude::*;
use proptest::sample::select;

fn extreme() -> impl Strategy<Value = u64> {
    let (word, top) = (1 << 32, u64::MAX);
    select(vec![0, 1, 2, 3, 63, 64, word - 1, word, word + 1, top / 2, top / 2 + 1, top - 1, top])
}

#[cfg(feature = "bigint")]
fn extreme_big() -> impl Strategy<Value = BigUint> {
    let huge = (select(vec![64u32, 128, 20_000]), 0..3u32);
    prop_oneof![
        extreme().prop_map(BigUint::from),
        huge.prop_map(|(bits, past)| (BigUint::ONE << bits) + past - 1u32),
    ]
}

fn extreme_game() -> impl Strategy<Value = Game> {
    select(
        Rulebook::each([0, 1, 2, u32::MAX - 1, u32::MAX]).map(Rulebook::game).collect::<Vec<_>>(),
    )
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn wythoff_on_u64(game in extreme_game(), [a, b, take_a, take_b] in prop::array::uniform(extreme())) {
        let mut out = [Outcome::Draw; 9];
        wythoff::outcomes(&[(a, b); 9], &mut out);
        prop_assert_eq!(out, [wythoff::outcome(b, a); 9]);
        prop_assert_eq!(wythoff::cold_pair(a), Game::CLASSIC.cold_pair(a));

        let is_cold = game.outcome(a, b) == Outcome::SecondPlayerWins;
        prop_assert_eq!(game.cold_index(a, b).is_some(), is_cold);
        prop_assert_eq!(game.partner(a) == Some(b), is_cold);
        prop_assert_eq!(game.cold_count(a..=a, b..=b), u64::from(is_cold));
        prop_assert_eq!(game.cold_count(a..=take_a, b..=take_b), game.cold_count(b..=take_b, a..=take_a));
        prop_assert!(game.cold_pair(a).is_none_or(|(x, y)| game.cold_index(x, y) == Some(a)));
        prop_assert_eq!(game.remoteness(a, b) == 0, game.best_move(a, b).is_none());
        for legal in game.winning_moves(a, b).chain(game.moves(a, b).take(5)) {
            prop_assert!(game.play(a, b, legal).is_ok());
        }
        if let Ok(left) = game.play(a, b, Move { take_a, take_b }) {
            prop_assert_eq!(left, (a - take_a, b - take_b));
        }
        #[cfg(feature = "alloc")]
        match game.grundy_table(a, b) {
            Ok(table) => {
                let inside = take_a <= a && take_b <= b;
                prop_assert_eq!(table.get(take_a, take_b).is_some(), inside);
                prop_assert!(inside || table.move_to(take_a, take_b, 0).is_none());
                prop_assert_eq!(table.move_to(a, b, u64::MAX), None);
            }
            Err(refusal) => prop_assert!(a.max(b) >= refusal.cell_limit),
        }
    }

    #[test]
    fn box_game_on_u64([boxes, items, limit] in prop::array::uniform(extreme())) {
        let outcome = box_game::outcome(boxes, items, limit);
        prop_assert_eq!(box_game::best_move(boxes, items, limit).err(), outcome.err());
        prop_assert_eq!(box_game::winning_moves(boxes, items, limit).err(), outcome.err());
        prop_assert_eq!(box_game::remoteness(boxes, items, limit).err(), outcome.err());
        prop_assert_eq!(box_game::grundy_value(boxes, items, limit).err(), outcome.err());
        prop_assert_eq!(box_game::move_to(boxes, items, limit, items).err(), outcome.err());
        prop_assert_eq!(box_game::play(boxes, items, limit, AddBox).err(), outcome.err());
        let too_many = (items == u64::MAX).then_some(box_game::Error::TooManyItems);
        prop_assert_eq!(box_game::play(boxes, items, limit, AddItem).err(), outcome.err().or(too_many));
        #[cfg(feature = "bigint")]
        prop_assert_eq!(box_game::exact::outcome(&boxes.into(), &items.into(), &limit.into()), outcome);
    }
}

#[cfg(feature = "bigint")]
proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn wythoff_on_big_numbers(game in extreme_game(), [a, b, take_a, take_b] in prop::array::uniform(extreme_big())) {
        let (x, y) = wythoff::exact::cold_pair(&a);
        prop_assert_eq!(wythoff::exact::outcome(&x, &y), Outcome::SecondPlayerWins);
        prop_assert_eq!(wythoff::exact::outcome(&a, &b), wythoff::exact::outcome(&b, &a));

        let game = wythoff::exact::Game::from(game);
        let is_cold = game.outcome(&a, &b) == Outcome::SecondPlayerWins;
        prop_assert_eq!(game.partner(&a) == b, is_cold);
        let (x, y) = game.cold_pair(&a);
        prop_assert_eq!(game.cold_index(&x, &y), Some(a.clone()));
        prop_assert_eq!(game.remoteness(&a, &b) == BigUint::ZERO, game.best_move(&a, &b).is_none());
        for legal in game.winning_moves(&a, &b).chain(game.moves(&a, &b).take(5)) {
            prop_assert!(game.play(&a, &b, &legal).is_ok());
        }
        let chosen = Move { take_a, take_b };
        if let Ok(left) = game.play(&a, &b, &chosen) {
            prop_assert_eq!(left, (a - chosen.take_a, b - chosen.take_b));
        }
    }

    #[test]
    fn box_game_on_big_numbers([boxes, items, limit] in prop::array::uniform(extreme_big())) {
        let outcome = box_game::exact::outcome(&boxes, &items, &limit);
        prop_assert_eq!(box_game::exact::best_move(&boxes, &items, &limit).err(), outcome.err());
        prop_assert_eq!(box_game::exact::winning_moves(&boxes, &items, &limit).err(), outcome.err());
        prop_assert_eq!(box_game::exact::remoteness(&boxes, &items, &limit).err(), outcome.err());
        prop_assert_eq!(box_game::exact::grundy_value(&boxes, &items, &limit).err(), outcome.err());
        prop_assert_eq!(box_game::exact::move_to(&boxes, &items, &limit, 0).err(), outcome.err());
        for chosen in [AddBox, AddItem] {
            prop_assert_eq!(box_game::exact::play(&boxes, &items, &limit, chosen).err(), outcome.err());
        }
    }
}
