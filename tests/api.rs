//! The public interface, pinned: a change that would break a user fails to compile here.
//!
//! Add to this file, and never change or remove a line of it.

use core::error::Error;
use core::fmt::Debug;
use core::hash::Hash;
use core::iter::FusedIterator;
use core::panic::{RefUnwindSafe, UnwindSafe};

use perfect_play::wythoff::{self, Game, IllegalMove, Move, Moves, WinningMoves};
use perfect_play::{Outcome, box_game};

const fn is_plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {
}

const fn is_key<
    T: Clone + Debug + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
>() {
}

const fn is_copy<T: Copy>() {}

const fn is_error<T: Error>() {}

const fn yields<T: FusedIterator<Item = Item>, Item>() {}

macro_rules! small_values {
    ($($type:ty),*) => { $(const _: () = { is_key::<$type>(); is_copy::<$type>() };)* };
}

small_values!(Outcome, Game, Move, IllegalMove, box_game::Move, box_game::Error);

const _: () = {
    is_error::<IllegalMove>();
    is_error::<box_game::Error>();
    is_plain::<Moves>();
    is_plain::<WinningMoves>();
    yields::<Moves, Move<u64>>();
    yields::<WinningMoves, Move<u64>>();
};

type Pair = (u64, u64);

const _: fn(u64, u64) -> Outcome = wythoff::outcome;
const _: fn(u64) -> Option<Pair> = wythoff::cold_pair;
const _: fn(&[Pair], &mut [Outcome]) = wythoff::outcomes;

const _: fn(Game, u32) -> Game = Game::with_slack;
const _: fn(Game) -> Game = Game::misere;
const _: fn(Game, u64, u64) -> Outcome = Game::outcome;
const _: fn(Game, u64, u64) -> WinningMoves<u64> = Game::winning_moves;
const _: fn(Game, u64, u64) -> Option<Move<u64>> = Game::best_move;
const _: fn(Game, u64, u64) -> u64 = Game::remoteness;
const _: fn(Game, u64, u64) -> Moves<u64> = Game::moves;
const _: fn(Game, u64, u64, Move) -> Result<Pair, IllegalMove> = Game::play;
const _: fn(Game, u64) -> Option<Pair> = Game::cold_pair;
const _: fn(Game, u64, u64) -> Option<u64> = Game::cold_index;
const _: fn(Game, u64) -> Option<u64> = Game::partner;

const _: fn(u64, u64, u64) -> Result<Outcome, box_game::Error> = box_game::outcome;
const _: fn(u64, u64, u64) -> Result<box_game::Move, box_game::Error> = box_game::best_move;

// Exhaustive patterns: a new variant or field would break them.
const _: fn(Outcome) = |(Outcome::FirstPlayerWins | Outcome::SecondPlayerWins | Outcome::Draw)| ();
const _: fn(box_game::Move) = |(box_game::Move::AddBox | box_game::Move::AddItem)| ();
const _: fn(Move) -> Pair = |Move { take_a, take_b }| (take_a, take_b);

const _: [box_game::Error; 3] =
    [box_game::Error::NoBoxes, box_game::Error::NoItems, box_game::Error::AlreadyOver];
const _: [IllegalMove; 3] = [
    IllegalMove::NothingTaken,
    IllegalMove::NotEnoughStones,
    IllegalMove::TooUneven { slack: 0u32 },
];

#[test]
fn constant_functions_run_at_compile_time_on_plain_literals() {
    assert_eq!(const { wythoff::outcome(3, 5) }, Outcome::SecondPlayerWins);
    assert_eq!(const { wythoff::cold_pair(2) }, Some((3, 5)));
    assert_eq!(const { Game::CLASSIC.with_slack(1).misere() }.partner(0), Some(1));
    // A cast would change if the variants were reordered.
    let outcomes = [Outcome::FirstPlayerWins, Outcome::SecondPlayerWins, Outcome::Draw];
    assert_eq!(outcomes.map(|outcome| outcome as u8), [0, 1, 2]);
}

#[cfg(feature = "alloc")]
mod with_alloc {
    use wythoff::{GrundyTable, TableTooLarge};

    use super::*;

    small_values!(TableTooLarge);

    const _: () = is_key::<GrundyTable>();
    const _: () = is_error::<TableTooLarge>();

    const _: fn(Game, u64, u64) -> Result<GrundyTable, TableTooLarge> = Game::grundy_table;
    const _: fn(&GrundyTable, u64, u64) -> Option<u64> = GrundyTable::get;
    const _: fn(&GrundyTable, u64, u64, u64) -> Result<Option<Move>, wythoff::OutOfRange> =
        GrundyTable::move_to;
    const _: fn(TableTooLarge) -> [u64; 3] =
        |refusal| [refusal.max_a, refusal.max_b, refusal.cell_limit];
}

#[cfg(feature = "bigint")]
mod with_bigint {
    use perfect_play::BigUint;
    use wythoff::exact::{self, Game};

    use super::*;

    small_values!(Game);

    const _: () = {
        is_key::<Move<BigUint>>();
        is_plain::<Moves<BigUint>>();
        is_plain::<WinningMoves<BigUint>>();
        yields::<Moves<BigUint>, Move<BigUint>>();
        yields::<WinningMoves<BigUint>, Move<BigUint>>();
    };

    type Pair = (BigUint, BigUint);

    // Both re-exports are the type of num-bigint 0.5, on which the tests depend directly.
    const _: fn(num_bigint::BigUint) -> (BigUint, perfect_play::num_bigint::BigUint) =
        |number| (number.clone(), number);

    const _: fn(&BigUint, &BigUint) -> Outcome = exact::outcome;
    const _: fn(&BigUint) -> Pair = exact::cold_pair;

    const _: Game = Game::CLASSIC.with_slack(1).misere();
    const _: fn(wythoff::Game) -> Game = Game::from;
    const _: fn(Game, u32) -> Game = Game::with_slack;
    const _: fn(Game) -> Game = Game::misere;
    const _: fn(Game, &BigUint, &BigUint) -> Outcome = Game::outcome;
    const _: fn(Game, &BigUint, &BigUint) -> WinningMoves<BigUint> = Game::winning_moves;
    const _: fn(Game, &BigUint, &BigUint) -> Option<Move<BigUint>> = Game::best_move;
    const _: fn(Game, &BigUint, &BigUint) -> BigUint = Game::remoteness;
    const _: fn(Game, &BigUint, &BigUint) -> Moves<BigUint> = Game::moves;
    const _: fn(Game, &BigUint, &BigUint, &Move<BigUint>) -> Result<Pair, IllegalMove> = Game::play;
    const _: fn(Game, &BigUint) -> Pair = Game::cold_pair;
    const _: fn(Game, &BigUint, &BigUint) -> Option<BigUint> = Game::cold_index;
    const _: fn(Game, &BigUint) -> BigUint = Game::partner;

    const _: fn(&BigUint, &BigUint, &BigUint) -> Result<Outcome, box_game::Error> =
        box_game::exact::outcome;
    const _: fn(&BigUint, &BigUint, &BigUint) -> Result<box_game::Move, box_game::Error> =
        box_game::exact::best_move;

    #[cfg(feature = "std")]
    #[test]
    fn parsed_and_converted_arguments_need_no_annotation() -> Result<(), Box<dyn Error>> {
        assert_eq!(exact::outcome(&"7".parse()?, &4u8.into()), Outcome::SecondPlayerWins);
        assert_eq!(wythoff::outcome("7".parse()?, 4u8.into()), Outcome::SecondPlayerWins);
        Ok(())
    }
}

mod since_0_1_1 {
    use core::fmt::Display;
    use core::ops::RangeInclusive;

    use super::*;

    const fn is_ordered_and_printable<T: Ord + Display>() {}

    const fn knows_its_length<T: ExactSizeIterator>() {}

    type BoxFunction<Answer> = fn(u64, u64, u64) -> Result<Answer, box_game::Error>;
    type Played<Pair> = Result<Option<Pair>, box_game::Error>;

    const _: () = {
        is_ordered_and_printable::<Outcome>();
        is_ordered_and_printable::<Move>();
        is_ordered_and_printable::<box_game::Move>();
        is_plain::<box_game::WinningMoves>();
        yields::<box_game::WinningMoves, box_game::Move>();
        knows_its_length::<box_game::WinningMoves>();
        knows_its_length::<WinningMoves>();
    };

    const _: Outcome = Outcome::Draw.reversed();
    const _: (u32, bool) = (Game::CLASSIC.slack(), Game::CLASSIC.is_misere());
    const _: fn() -> Game = Game::default;
    const _: fn(Game, RangeInclusive<u64>, RangeInclusive<u64>) -> u64 = Game::cold_count;

    const _: fn(u64, u64, u64, box_game::Move) -> Played<Pair> = box_game::play;
    const _: BoxFunction<box_game::WinningMoves> = box_game::winning_moves;
    const _: BoxFunction<Option<u64>> = box_game::remoteness;
    const _: BoxFunction<Option<u64>> = box_game::grundy_value;

    #[test]
    fn the_box_games_variants_keep_their_values() {
        use box_game::Error::{AlreadyOver, NoBoxes, NoItems, TooManyItems};
        assert_eq!([NoBoxes, NoItems, AlreadyOver, TooManyItems].map(|e| e as u8), [0, 1, 2, 3]);
        assert_eq!([box_game::Move::AddBox as u8, box_game::Move::AddItem as u8], [0, 1]);
    }

    #[cfg(feature = "serde")]
    const fn is_stored<T: serde::Serialize + serde::de::DeserializeOwned>() {}

    #[cfg(feature = "serde")]
    const _: () = {
        is_stored::<Outcome>();
        is_stored::<Move>();
        is_stored::<Game>();
        is_stored::<box_game::Move>();
    };

    #[cfg(feature = "alloc")]
    mod with_alloc {
        use wythoff::{GrundyRays, RaysTooLarge};

        use super::*;

        small_values!(RaysTooLarge);

        const _: () = is_key::<GrundyRays>();
        const _: () = is_error::<RaysTooLarge>();

        const _: fn(u64, u64) -> Result<GrundyRays, RaysTooLarge> = GrundyRays::new;
        const _: fn(&GrundyRays, u64, u64) -> Option<u64> = GrundyRays::partner;
        const _: fn(&GrundyRays, u64, u64, u64) -> Result<Option<Move>, wythoff::OutOfRange> =
            GrundyRays::move_to;
        const _: fn(RaysTooLarge) -> Pair = |refusal| (refusal.max_pile, refusal.max_value);
    }

    #[cfg(feature = "bigint")]
    mod with_bigint {
        use perfect_play::BigUint;
        use wythoff::exact::Game;

        use super::*;

        type BoxFunction<Answer> =
            fn(&BigUint, &BigUint, &BigUint) -> Result<Answer, box_game::Error>;
        type Played = super::Played<(BigUint, BigUint)>;
        type Piles<'a> = RangeInclusive<&'a BigUint>;

        const _: () = is_ordered_and_printable::<Move<BigUint>>();
        const _: () = knows_its_length::<WinningMoves<BigUint>>();
        #[cfg(feature = "serde")]
        const _: () = {
            is_stored::<Move<BigUint>>();
            is_stored::<Game>();
        };

        const _: (u32, bool) = (Game::CLASSIC.slack(), Game::CLASSIC.is_misere());
        const _: fn() -> Game = Game::default;
        const _: fn(Game, Piles, Piles) -> BigUint = Game::cold_count;

        const _: fn(&BigUint, &BigUint, &BigUint, box_game::Move) -> Played = box_game::exact::play;
        const _: BoxFunction<box_game::WinningMoves> = box_game::exact::winning_moves;
        const _: BoxFunction<Option<BigUint>> = box_game::exact::remoteness;
        const _: BoxFunction<Option<u64>> = box_game::exact::grundy_value;
    }
}

mod since_0_1_2 {
    use super::*;

    type MoveTo<N> = fn(N, N, N, u64) -> Result<Option<box_game::Move>, box_game::Error>;

    const _: MoveTo<u64> = box_game::move_to;
    #[cfg(feature = "bigint")]
    const _: MoveTo<&perfect_play::BigUint> = box_game::exact::move_to;

    #[cfg(feature = "alloc")]
    const _: () = {
        use wythoff::GrundyRays;
        let _: fn() -> GrundyRays = GrundyRays::for_all_piles;
        let _: fn(&GrundyRays, u64, u64) -> Result<Option<u64>, wythoff::OutOfRange> =
            GrundyRays::get;
        let _: [fn(&GrundyRays) -> u64; 2] = [GrundyRays::max_pile, GrundyRays::max_value];
    };
}
