//! Counting the legal moves of Wythoff's game, and jumping to one, against walking through them.

use std::panic::catch_unwind;

use perfect_play::wythoff::{Game, Move};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::generators::{any_width, seeded};
use crate::support::search::Rulebook;
use crate::support::{cells, pairs};

const MAX: u64 = u64::MAX;

#[test]
fn moves_are_counted_and_numbered_as_the_rules_list_them() {
    for (rules, (a, b)) in small_boards(12) {
        let (game, at) = (rules.game(), (rules, a, b));
        let legal: Vec<_> = rules.legal_moves(a, b).collect();
        assert!(legal.is_sorted() && game.moves(a, b).eq(legal.iter().copied()), "{at:?}");
        assert_eq!(game.move_count(a, b), legal.len() as u128, "{at:?}");
        for index in 0..legal.len() + 2 {
            assert_eq!(game.nth_move(a, b, index as u128), legal.get(index).copied(), "{at:?}");
        }
    }
}

#[test]
fn a_partly_used_iterator_counts_and_skips_as_a_list_does() {
    // Only a long skip is a search, and the small boards have few moves.
    let larger_boards = pairs(Rulebook::each([0, 1, 2]), vec![(40, 4), (4, 40), (20, 20)]);
    for (rules, (a, b)) in small_boards(6).chain(larger_boards) {
        let legal: Vec<_> = rules.legal_moves(a, b).collect();
        let (mut moves, mut list) = (rules.game().moves(a, b), legal.into_iter());
        for used in 0..list.len() + 2 {
            let at = (rules, a, b, used);
            assert_eq!(moves.size_hint(), list.size_hint(), "{at:?}");
            assert_eq!(moves.clone().count(), list.len(), "{at:?}");
            assert_eq!(moves.clone().min(), list.clone().min(), "{at:?}");
            assert_eq!(moves.clone().max(), list.clone().max(), "{at:?}");
            assert_eq!(moves.clone().last(), list.as_slice().last().copied(), "{at:?}");
            for skipped in (0..list.len() + 2).chain([usize::MAX]) {
                let (mut moves, mut list) = (moves.clone(), list.clone());
                assert_eq!(moves.nth(skipped), list.nth(skipped), "{at:?}");
                assert_eq!(moves.size_hint(), list.size_hint(), "{at:?}");
                assert_eq!(moves.clone().last(), list.as_slice().last().copied(), "{at:?}");
                assert_eq!(moves.next(), list.next(), "{at:?}");
            }
            assert_eq!(moves.next(), list.next(), "{at:?}");
        }
    }
}

fn small_boards(max_pile: u64) -> impl Iterator<Item = (Rulebook, (u64, u64))> {
    let boards: Vec<_> = cells(max_pile, max_pile).collect();
    pairs(Rulebook::each([0, 1, 2, 5, 11, u32::MAX]), boards)
}

#[test]
fn the_largest_counts_are_exact() {
    let max = u128::from(MAX);
    assert_eq!(Game::CLASSIC.move_count(MAX, MAX), 3 * max);
    assert_eq!(Game::CLASSIC.move_count(0, MAX), max);

    // The diagonals at a distance d from the main one, on either side, have `max` − d moves each.
    let slack = u128::from(u32::MAX);
    let from_both = (2 * slack + 1) * max - slack * (slack + 1);
    assert_eq!(Game::CLASSIC.with_slack(u32::MAX).move_count(MAX, MAX), 2 * max + from_both);
}

#[cfg(target_pointer_width = "64")]
#[test]
fn the_last_moves_from_the_largest_piles_end_the_iterator() {
    let mut moves = Game::CLASSIC.moves(MAX, MAX);
    // Three times `MAX` moves, less two.
    for skipped in [usize::MAX - 1, usize::MAX - 1, usize::MAX - 3] {
        assert!(moves.nth(skipped).is_some());
    }
    assert_eq!(moves.size_hint(), (2, Some(2)));
    assert!(moves.eq([Move { take_a: MAX, take_b: 0 }, Move { take_a: MAX, take_b: MAX }]));
}

#[test]
fn a_count_is_exact_up_to_usize_and_panics_past_it() {
    // Each stone of the second pile gives a move, and the first pile adds two more.
    let mut moves = Game::CLASSIC.moves(1, usize::MAX as u64);
    for _ in 0..2 {
        assert_eq!(moves.size_hint(), (usize::MAX, None));
        let panic = catch_unwind(|| moves.clone().count()).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains("move_count"));
        moves.next();
    }
    assert_eq!(moves.size_hint(), (usize::MAX, Some(usize::MAX)));
    assert_eq!(moves.clone().count(), usize::MAX);
    moves.next();
    assert_eq!(moves.count(), usize::MAX - 1);
}

#[test]
#[cfg_attr(target_pointer_width = "32", should_panic(expected = "move_count"))]
fn six_billion_moves_are_counted_only_on_64_bits() {
    assert_eq!(Game::CLASSIC.moves(2_000_000_000, 2_000_000_000).count() as u64, 6_000_000_000);
}

#[cfg(feature = "bigint")]
#[test]
fn moves_of_any_size_are_counted_and_jump_to_their_ends() {
    use perfect_play::BigUint;
    use perfect_play::wythoff::exact;

    for (rules, (a, b)) in small_boards(6) {
        let legal: Vec<_> = rules.legal_moves(a, b).map(Move::<BigUint>::from).collect();
        let mut moves = exact::Game::from(rules.game()).moves(&a.into(), &b.into());
        for used in 0..=legal.len() {
            let (left, at) = (&legal[used..], (rules, a, b, used));
            assert_eq!(moves.clone().count(), left.len(), "{at:?}");
            assert_eq!(moves.clone().min().as_ref(), left.first(), "{at:?}");
            assert_eq!(moves.clone().max().as_ref(), left.last(), "{at:?}");
            assert_eq!(moves.clone().last().as_ref(), left.last(), "{at:?}");
            moves.next();
        }
    }
    let googol = BigUint::from(10u32).pow(100);
    let last = exact::Game::CLASSIC.with_slack(2).moves(&googol, &(&googol * 2u32)).last();
    assert_eq!(last, Some(Move { take_b: &googol + 2u32, take_a: googol }));
}

/// The legal move after `last`, by trying each amount that could come next.
fn next_by_the_rules(game: Game, a: u64, b: u64, last: Move) -> Option<Move> {
    let Move { take_a, take_b } = last;
    let candidates = [
        (take_a, take_b.saturating_add(1)),
        (take_a, take_a.saturating_sub(game.slack().into())),
        (take_a.saturating_add(1), 0),
    ];
    let moves = candidates.into_iter().map(|(take_a, take_b)| Move { take_a, take_b });
    moves.filter(|&next| next > last && game.play(a, b, next).is_ok()).min()
}

fn huge_pile() -> impl Strategy<Value = u64> {
    prop_oneof![any_width(), select(vec![0, 1, MAX - 1, MAX])]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn on_huge_boards_each_index_has_the_next_legal_move(
        slack in prop_oneof![0..4u32, any::<u32>(), Just(u32::MAX)],
        a in huge_pile(),
        b in huge_pile(),
        anywhere: u128,
        skipped: usize,
    ) {
        let game = Game::CLASSIC.with_slack(slack);
        let count = game.move_count(a, b);
        prop_assert_eq!(game.move_count(b, a), count);
        prop_assert_eq!(game.nth_move(a, b, count), None);
        prop_assert_eq!(game.nth_move(a, b, u128::MAX), None);
        prop_assert_eq!(game.nth_move(a, b, 0), game.moves(a, b).next());
        let last = game.nth_move(a, b, count.saturating_sub(1));
        prop_assert_eq!((game.moves(a, b).last(), game.moves(a, b).max()), (last, last));
        prop_assert_eq!(game.moves(a, b).min(), game.nth_move(a, b, 0));

        let last_on_b_alone = u128::from(b.saturating_sub(1));
        let indices = [0, last_on_b_alone, anywhere % count.max(1), count.saturating_sub(1)];
        for index in indices.into_iter().filter(|&index| index < count) {
            let chosen = game.nth_move(a, b, index).unwrap();
            prop_assert!(game.play(a, b, chosen).is_ok());
            prop_assert_eq!(game.nth_move(a, b, index + 1), next_by_the_rules(game, a, b, chosen));
        }

        let mut moves = game.moves(a, b);
        prop_assert_eq!(moves.nth(skipped), game.nth_move(a, b, skipped as u128));
        prop_assert_eq!(moves.nth(skipped), game.nth_move(a, b, 2 * skipped as u128 + 1));
        prop_assert_eq!(moves.next(), game.nth_move(a, b, 2 * skipped as u128 + 2));
    }
}
