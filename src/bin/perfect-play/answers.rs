//! Puts each case that was read to the library.

use perfect_play::wythoff::{self, Game};
use perfect_play::{BigUint, Outcome, box_game};

use crate::explain;
use crate::input::{Place, Refusal, Sink};
use crate::sheet::Sheet;

pub trait Answers<const N: usize>: Sink<N> {
    /// The sheet, with every case so far answered on it.
    fn sheet(&mut self) -> &mut Sheet;
}

pub struct WythoffAnswers<'a> {
    game: Game,
    explain: bool,
    /// Classic cases that wait to be answered together: a block of input at most.
    run: Vec<(u64, u64)>,
    sheet: &'a mut Sheet,
}

impl<'a> WythoffAnswers<'a> {
    pub fn new(game: Game, explain: bool, sheet: &'a mut Sheet) -> Self {
        Self { game, explain, run: Vec::new(), sheet }
    }

    /// For rules and options that never start a run, so none waits.
    fn answer_alone(&mut self, a: u64, b: u64) {
        let game = self.game;
        if !self.explain {
            return self.sheet.answer(&[game.outcome(a, b)]);
        }
        let best = game.best_move(a, b).and_then(|best| Some((game.play(a, b, best).ok()?, best)));
        let explanation = explain::wythoff(best, game.remoteness(a, b));
        self.sheet.answer_and_explain(game.outcome(a, b), &explanation);
    }
}

impl Answers<2> for WythoffAnswers<'_> {
    fn sheet(&mut self) -> &mut Sheet {
        let mut outcomes = vec![Outcome::Draw; self.run.len()];
        wythoff::outcomes(&self.run, &mut outcomes);
        self.run.clear();
        self.sheet.answer(&outcomes);
        self.sheet
    }
}

impl Sink<2> for WythoffAnswers<'_> {
    #[inline]
    fn small_case(&mut self, _: Place, [a, b]: [u64; 2]) {
        if self.game == Game::CLASSIC && !self.explain {
            self.run.push((a, b));
        } else {
            self.answer_alone(a, b);
        }
    }

    fn large_case(&mut self, _: Place, [a, b]: &[BigUint; 2]) {
        let game = wythoff::exact::Game::from(self.game);
        if !self.explain {
            return self.sheet().answer(&[game.outcome(a, b)]);
        }
        let best = game.best_move(a, b).and_then(|best| Some((game.play(a, b, &best).ok()?, best)));
        let explanation = explain::wythoff(best, game.remoteness(a, b));
        self.sheet().answer_and_explain(game.outcome(a, b), &explanation);
    }

    fn refuse(&mut self, place: Place, cause: Refusal) {
        self.sheet().refuse(place, cause);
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

    fn answer(&mut self, place: Place, outcome: Result<Outcome, box_game::Error>) {
        match outcome {
            Ok(outcome) => self.sheet.answer(&[outcome]),
            Err(cause) => self.sheet.refuse(place, cause),
        }
    }
}

impl Answers<3> for BoxAnswers<'_> {
    fn sheet(&mut self) -> &mut Sheet {
        self.sheet
    }
}

impl Sink<3> for BoxAnswers<'_> {
    fn small_case(&mut self, place: Place, case @ [boxes, items, limit]: [u64; 3]) {
        if self.explain {
            // The next position can be past `u64`.
            self.large_case(place, &case.map(BigUint::from));
        } else {
            self.answer(place, box_game::outcome(boxes, items, limit));
        }
    }

    fn large_case(&mut self, place: Place, [boxes, items, limit]: &[BigUint; 3]) {
        let outcome = box_game::exact::outcome(boxes, items, limit);
        if self.explain
            && let (Ok(outcome), Ok(best)) =
                (outcome, box_game::exact::best_move(boxes, items, limit))
        {
            self.sheet.answer_and_explain(outcome, &explain::box_game(best, boxes, items, limit));
        } else {
            self.answer(place, outcome);
        }
    }

    fn refuse(&mut self, place: Place, cause: Refusal) {
        self.sheet.refuse(place, cause);
    }
}
