//! Puts each case that was read to the library.

use perfect_play::wythoff::{self, Game};
use perfect_play::{BigUint, Outcome, box_game};

use crate::explain;
use crate::input::{Place, Refusal, Sink};
use crate::sheet::Sheet;

/// A case with a longer number can take milliseconds, which earlier answers should not wait for.
const MOST_QUICK_BITS: u64 = 30_000;

pub trait Answers<const N: usize>: Sink<N> {
    /// Answers the cases that still wait, and gives the sheet that now has them all.
    fn catch_up(&mut self) -> &mut Sheet;
}

fn write_before_slow_case(sheet: &mut Sheet, case: &[BigUint]) {
    if case.iter().any(|number| number.bits() > MOST_QUICK_BITS) {
        sheet.write_out();
    }
}

pub struct WythoffAnswers<'a> {
    game: Game,
    explain: bool,
    /// Classic cases that wait to be answered together: a block of input at most.
    batch: Vec<(u64, u64)>,
    sheet: &'a mut Sheet,
}

impl<'a> WythoffAnswers<'a> {
    pub fn new(game: Game, explain: bool, sheet: &'a mut Sheet) -> Self {
        Self { game, explain, batch: Vec::new(), sheet }
    }

    /// For rules and options that never start a batch, so no earlier case waits.
    fn answer_alone(&mut self, a: u64, b: u64) {
        let game = self.game;
        if !self.explain {
            return self.sheet.answer(&[game.outcome(a, b)]);
        }
        let play = |best: &_| game.play(a, b, *best);
        let explanation = explain::Wythoff::new(game.best_move(a, b), play, game.remoteness(a, b));
        self.sheet.answer_and_explain(game.outcome(a, b), explanation);
    }
}

impl Answers<2> for WythoffAnswers<'_> {
    fn catch_up(&mut self) -> &mut Sheet {
        let mut outcomes = vec![Outcome::Draw; self.batch.len()];
        wythoff::outcomes(&self.batch, &mut outcomes);
        self.batch.clear();
        self.sheet.answer(&outcomes);
        self.sheet
    }
}

impl Sink<2> for WythoffAnswers<'_> {
    #[inline]
    fn small_case(&mut self, _: Place, [a, b]: [u64; 2]) {
        if self.game == Game::CLASSIC && !self.explain {
            self.batch.push((a, b));
        } else {
            self.answer_alone(a, b);
        }
    }

    fn large_case(&mut self, _: Place, case @ [a, b]: &[BigUint; 2]) {
        write_before_slow_case(self.catch_up(), case);
        let game = wythoff::exact::Game::from(self.game);
        if !self.explain {
            return self.sheet.answer(&[game.outcome(a, b)]);
        }
        let play = |best: &_| game.play(a, b, best);
        let explanation = explain::Wythoff::new(game.best_move(a, b), play, game.remoteness(a, b));
        self.sheet.answer_and_explain(game.outcome(a, b), explanation);
    }

    fn refuse(&mut self, place: Place, cause: Refusal) {
        self.catch_up().refuse(place, cause);
    }
}

pub struct BoxAnswers<'a> {
    explain: bool,
    sheet: &'a mut Sheet,
}

impl<'a> BoxAnswers<'a> {
    pub fn new(explain: bool, sheet: &'a mut Sheet) -> Self {
        Self { explain, sheet }
    }

    fn answer_small(&mut self, [boxes, items, limit]: [u64; 3]) -> Result<(), box_game::Error> {
        let outcome = box_game::outcome(boxes, items, limit)?;
        if self.explain {
            let best = box_game::best_move(boxes, items, limit)?;
            let next = box_game::play(boxes, items, limit, best)?;
            let remoteness = box_game::remoteness(boxes, items, limit)?;
            self.sheet.answer_and_explain(outcome, explain::BoxGame { best, next, remoteness });
        } else {
            self.sheet.answer(&[outcome]);
        }
        Ok(())
    }

    fn answer_large(&mut self, case: &[BigUint; 3]) -> Result<(), box_game::Error> {
        let [boxes, items, limit] = case;
        let outcome = box_game::exact::outcome(boxes, items, limit)?;
        if self.explain {
            let best = box_game::exact::best_move(boxes, items, limit)?;
            let next = box_game::exact::play(boxes, items, limit, best)?;
            let remoteness = box_game::exact::remoteness(boxes, items, limit)?;
            self.sheet.answer_and_explain(outcome, explain::BoxGame { best, next, remoteness });
        } else {
            self.sheet.answer(&[outcome]);
        }
        Ok(())
    }
}

impl Answers<3> for BoxAnswers<'_> {
    fn catch_up(&mut self) -> &mut Sheet {
        self.sheet
    }
}

impl Sink<3> for BoxAnswers<'_> {
    fn small_case(&mut self, place: Place, case: [u64; 3]) {
        match self.answer_small(case) {
            Ok(()) => {}
            Err(box_game::Error::TooManyItems) => self.large_case(place, &case.map(BigUint::from)),
            Err(cause) => self.sheet.refuse(place, cause),
        }
    }

    fn large_case(&mut self, place: Place, case: &[BigUint; 3]) {
        write_before_slow_case(self.sheet, case);
        if let Err(cause) = self.answer_large(case) {
            self.sheet.refuse(place, cause);
        }
    }

    fn refuse(&mut self, place: Place, cause: Refusal) {
        self.sheet.refuse(place, cause);
    }
}
