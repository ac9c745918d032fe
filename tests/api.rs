//! The public interface, pinned by type: a change to a signature or a trait fails to compile here.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::ops::RangeInclusive;
use core::panic::{RefUnwindSafe, UnwindSafe};

use perfect_play::Outcome;

type Pair<N = u64> = (N, N);

const fn is_plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {
}

#[cfg(feature = "alloc")]
const fn is_key<T>()
where
    T: Clone + Debug + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
{
}

const fn is_small_value<T>()
where
    T: Copy + Debug + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
{
}

const fn is_error<T: Error>() {}

const fn is_ordered_and_printable<T: Ord + Display>() {}

const fn yields<T: FusedIterator<Item = Item>, Item>() {}

const fn knows_its_length<T: ExactSizeIterator>() {}

#[cfg(feature = "serde")]
const fn is_stored<T: serde::Serialize + serde::de::DeserializeOwned>() {}

mod outcome {
    use Outcome::{Draw, FirstPlayerWins, SecondPlayerWins};

    use super::*;

    const _: () = {
        is_small_value::<Outcome>();
        is_ordered_and_printable::<Outcome>();
        #[cfg(feature = "serde")]
        is_stored::<Outcome>();
    };

    // The pattern is exhaustive, so a new variant would break it.
    const _: fn(Outcome) = |(FirstPlayerWins | SecondPlayerWins | Draw)| ();
    const _: Outcome = Draw.reversed();
}

mod wythoff_functions {
    use perfect_play::wythoff;

    use super::*;

    const _: fn(u64, u64) -> Outcome = wythoff::outcome;
    const _: fn(u64) -> Option<Pair> = wythoff::cold_pair;
    const _: fn(&[Pair], &mut [Outcome]) = wythoff::outcomes;

    #[test]
    fn constant_functions_run_at_compile_time_on_plain_literals() {
        assert_eq!(const { wythoff::outcome(3, 5) }, Outcome::SecondPlayerWins);
        assert_eq!(const { wythoff::cold_pair(2) }, Some((3, 5)));
    }
}

mod wythoff_game {
    use perfect_play::wythoff::{Game, IllegalMove, Move, Moves, WinningMoves};

    use super::*;

    const _: () = {
        is_small_value::<Game>();
        #[cfg(feature = "serde")]
        is_stored::<Game>();
    };

    const _: (u32, bool) = (Game::CLASSIC.slack(), Game::CLASSIC.is_misere());
    const _: fn() -> Game = Game::default;
    const _: fn(Game, u32) -> Game = Game::with_slack;
    const _: fn(Game) -> Game = Game::misere;
    const _: fn(Game, u64, u64) -> Outcome = Game::outcome;
    const _: fn(Game, u64, u64) -> WinningMoves<u64> = Game::winning_moves;
    const _: fn(Game, u64, u64) -> Option<Move<u64>> = Game::best_move;
    const _: fn(Game, u64, u64) -> u64 = Game::remoteness;
    const _: fn(Game, u64, u64) -> Moves<u64> = Game::moves;
    const _: fn(Game, u64, u64) -> u128 = Game::move_count;
    const _: fn(Game, u64, u64, u128) -> Option<Move<u64>> = Game::nth_move;
    const _: fn(Game, u64, u64, Move) -> Result<Pair, IllegalMove> = Game::play;
    const _: fn(Game, u64) -> Option<Pair> = Game::cold_pair;
    const _: fn(Game, u64, u64) -> Option<u64> = Game::cold_index;
    const _: fn(Game, u64) -> Option<u64> = Game::partner;
    const _: fn(Game, RangeInclusive<u64>, RangeInclusive<u64>) -> u64 = Game::cold_count;

    #[test]
    fn rules_can_be_made_at_compile_time() {
        assert_eq!(const { Game::CLASSIC.with_slack(1).misere() }.partner(0), Some(1));
    }
}

mod wythoff_moves {
    use perfect_play::wythoff::{IllegalMove, Move, Moves, WinningMoves};

    use super::*;

    const _: () = {
        is_small_value::<Move>();
        is_ordered_and_printable::<Move>();
        #[cfg(feature = "serde")]
        is_stored::<Move>();

        is_plain::<Moves>();
        yields::<Moves, Move<u64>>();

        is_plain::<WinningMoves>();
        yields::<WinningMoves, Move<u64>>();
        knows_its_length::<WinningMoves>();

        is_small_value::<IllegalMove>();
        is_error::<IllegalMove>();
    };

    // The pattern is exhaustive, so a new field would break it.
    const _: fn(Move) -> Pair = |Move { take_a, take_b }| (take_a, take_b);
    const _: [IllegalMove; 3] = [
        IllegalMove::NothingTaken,
        IllegalMove::NotEnoughStones,
        IllegalMove::TooUneven { slack: 0u32 },
    ];
}

#[cfg(feature = "alloc")]
mod grundy_table {
    use perfect_play::wythoff::{Game, GrundyTable, Move, OutOfRange, TableTooLarge};

    use super::*;

    const _: () = {
        is_key::<GrundyTable>();
        is_small_value::<TableTooLarge>();
        is_error::<TableTooLarge>();
        is_small_value::<OutOfRange>();
        is_error::<OutOfRange>();
    };

    type LookUp<Answer> = Result<Option<Answer>, OutOfRange>;

    const _: fn(Game, u64, u64) -> Result<GrundyTable, TableTooLarge> = Game::grundy_table;
    const _: fn(&GrundyTable) -> Pair = GrundyTable::max_piles;
    const _: fn(&GrundyTable, u64, u64) -> Option<u64> = GrundyTable::get;
    const _: fn(&GrundyTable, u64, u64, u64) -> LookUp<Move> = GrundyTable::move_to;
    const _: fn(TableTooLarge) -> [u64; 3] =
        |refusal| [refusal.max_a, refusal.max_b, refusal.cell_limit];
}

#[cfg(feature = "alloc")]
mod grundy_rays {
    use perfect_play::wythoff::{GrundyRays, Move, OutOfRange, RaysTooLarge};

    use super::*;

    const _: () = {
        is_key::<GrundyRays>();
        is_small_value::<RaysTooLarge>();
        is_error::<RaysTooLarge>();
    };

    type LookUp<Answer> = Result<Option<Answer>, OutOfRange>;

    const _: fn(u64, u64) -> Result<GrundyRays, RaysTooLarge> = GrundyRays::new;
    const _: fn() -> GrundyRays = GrundyRays::for_all_piles;
    const _: [fn(&GrundyRays) -> u64; 2] = [GrundyRays::max_pile, GrundyRays::max_value];
    const _: fn(&GrundyRays, u64, u64) -> LookUp<u64> = GrundyRays::get;
    const _: fn(&GrundyRays, u64, u64) -> Option<u64> = GrundyRays::partner;
    const _: fn(&GrundyRays, u64, u64, u64) -> LookUp<Move> = GrundyRays::move_to;
    const _: fn(RaysTooLarge) -> Pair = |refusal| (refusal.max_pile, refusal.max_value);
}

#[cfg(feature = "bigint")]
mod exact_wythoff_functions {
    use perfect_play::BigUint;
    use perfect_play::wythoff::exact;

    use super::*;

    // Both re-exports are the type of num-bigint 0.5, on which the tests depend directly.
    const _: fn(num_bigint::BigUint) -> (BigUint, perfect_play::num_bigint::BigUint) =
        |number| (number.clone(), number);

    const _: fn(&BigUint, &BigUint) -> Outcome = exact::outcome;
    const _: fn(&BigUint) -> Pair<BigUint> = exact::cold_pair;

    #[cfg(feature = "std")]
    #[test]
    fn parsed_and_converted_arguments_need_no_annotation() -> Result<(), Box<dyn Error>> {
        use perfect_play::wythoff;

        assert_eq!(exact::outcome(&"7".parse()?, &4u8.into()), Outcome::SecondPlayerWins);
        assert_eq!(wythoff::outcome("7".parse()?, 4u8.into()), Outcome::SecondPlayerWins);
        Ok(())
    }
}

#[cfg(feature = "bigint")]
mod exact_wythoff_game {
    use perfect_play::BigUint;
    use perfect_play::wythoff::exact::Game;
    use perfect_play::wythoff::{self, IllegalMove, Move, Moves, WinningMoves};

    use super::*;

    const _: () = {
        is_small_value::<Game>();
        #[cfg(feature = "serde")]
        is_stored::<Game>();
    };

    type Played = Result<Pair<BigUint>, IllegalMove>;
    type Piles<'a> = RangeInclusive<&'a BigUint>;

    const _: Game = Game::CLASSIC.with_slack(1).misere();
    const _: (u32, bool) = (Game::CLASSIC.slack(), Game::CLASSIC.is_misere());
    const _: fn() -> Game = Game::default;
    const _: fn(wythoff::Game) -> Game = Game::from;
    const _: fn(Game) -> wythoff::Game = wythoff::Game::from;
    const _: fn(Game, u32) -> Game = Game::with_slack;
    const _: fn(Game) -> Game = Game::misere;
    const _: fn(Game, &BigUint, &BigUint) -> Outcome = Game::outcome;
    const _: fn(Game, &BigUint, &BigUint) -> WinningMoves<BigUint> = Game::winning_moves;
    const _: fn(Game, &BigUint, &BigUint) -> Option<Move<BigUint>> = Game::best_move;
    const _: fn(Game, &BigUint, &BigUint) -> BigUint = Game::remoteness;
    const _: fn(Game, &BigUint, &BigUint) -> Moves<BigUint> = Game::moves;
    const _: fn(Game, &BigUint, &BigUint, &Move<BigUint>) -> Played = Game::play;
    const _: fn(Game, &BigUint) -> Pair<BigUint> = Game::cold_pair;
    const _: fn(Game, &BigUint, &BigUint) -> Option<BigUint> = Game::cold_index;
    const _: fn(Game, &BigUint) -> BigUint = Game::partner;
    const _: fn(Game, Piles, Piles) -> BigUint = Game::cold_count;
}

#[cfg(feature = "bigint")]
mod exact_wythoff_moves {
    use perfect_play::BigUint;
    use perfect_play::wythoff::{Move, MoveTooLarge, Moves, WinningMoves, exact};

    use super::*;

    const _: () = {
        is_key::<Move<BigUint>>();
        is_ordered_and_printable::<Move<BigUint>>();
        #[cfg(feature = "serde")]
        is_stored::<Move<BigUint>>();

        is_plain::<Moves<BigUint>>();
        yields::<Moves<BigUint>, Move<BigUint>>();

        is_plain::<WinningMoves<BigUint>>();
        yields::<WinningMoves<BigUint>, Move<BigUint>>();
        knows_its_length::<WinningMoves<BigUint>>();

        is_small_value::<MoveTooLarge>();
        is_error::<MoveTooLarge>();
    };

    const _: fn(Move<u64>) -> Move<BigUint> = Move::from;
    const _: fn(Move<BigUint>) -> Result<Move<u64>, MoveTooLarge> = Move::try_from;

    #[test]
    fn a_move_needs_no_annotation_to_be_played() {
        let play = |chosen| exact::Game::CLASSIC.play(&5u8.into(), &7u8.into(), &chosen);
        assert!(play(Move { take_a: 2u8.into(), take_b: 2u8.into() }).is_ok());
        assert!(play(Move { take_a: 2, take_b: 2 }.into()).is_ok());
    }
}

mod box_game_types {
    use perfect_play::box_game::Error::{AlreadyOver, NoBoxes, NoItems, TooManyItems};
    use perfect_play::box_game::{self, Move, WinningMoves};

    use super::*;

    const _: () = {
        is_small_value::<Move>();
        is_ordered_and_printable::<Move>();
        #[cfg(feature = "serde")]
        is_stored::<Move>();

        is_plain::<WinningMoves>();
        yields::<WinningMoves, Move>();
        knows_its_length::<WinningMoves>();

        is_small_value::<box_game::Error>();
        is_error::<box_game::Error>();
    };

    // The pattern is exhaustive, so a new variant would break it.
    const _: fn(Move) = |(Move::AddBox | Move::AddItem)| ();
    const _: [box_game::Error; 4] = [NoBoxes, NoItems, AlreadyOver, TooManyItems];
}

mod box_game_functions {
    use perfect_play::box_game::{self, Error, Move, WinningMoves};

    use super::*;

    type Question<Answer> = fn(u64, u64, u64) -> Result<Answer, Error>;
    type QuestionAbout<Argument, Answer> = fn(u64, u64, u64, Argument) -> Result<Answer, Error>;

    const _: Question<Outcome> = box_game::outcome;
    const _: Question<Move> = box_game::best_move;
    const _: Question<WinningMoves> = box_game::winning_moves;
    const _: Question<Option<u64>> = box_game::remoteness;
    const _: Question<Option<u64>> = box_game::grundy_value;
    const _: QuestionAbout<Move, Option<Pair>> = box_game::play;
    const _: QuestionAbout<u64, Option<Move>> = box_game::move_to;
}

#[cfg(feature = "bigint")]
mod exact_box_game_functions {
    use perfect_play::BigUint;
    use perfect_play::box_game::{Error, Move, WinningMoves, exact};

    use super::*;

    type Question<Answer> = fn(&BigUint, &BigUint, &BigUint) -> Result<Answer, Error>;
    type QuestionAbout<Argument, Answer> =
        fn(&BigUint, &BigUint, &BigUint, Argument) -> Result<Answer, Error>;

    const _: Question<Outcome> = exact::outcome;
    const _: Question<Move> = exact::best_move;
    const _: Question<WinningMoves> = exact::winning_moves;
    const _: Question<Option<BigUint>> = exact::remoteness;
    const _: Question<Option<u64>> = exact::grundy_value;
    const _: QuestionAbout<Move, Option<Pair<BigUint>>> = exact::play;
    const _: QuestionAbout<u64, Option<Move>> = exact::move_to;
}
