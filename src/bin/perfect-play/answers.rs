//! Puts each case that was read to the library, in `u64` where that is enough.

use std::io::{Result, Write};

use perfect_play::wythoff::{self, Game};
use perfect_play::{Outcome, box_game};

use crate::arguments::Details;
use crate::input::{Case, Event};
use crate::labels::Labels;
use crate::output::Output;
use crate::{explain, winning_moves};

pub struct Answers<'a> {
    pub labels: Labels,
    pub details: Details,
    pub output: &'a mut Output,
}

impl Answers<'_> {
    pub fn wythoff(&mut self, game: Game, event: Event<2>) -> Result<()> {
        match event {
            Event::Run { cases, .. } if !self.details.are_wanted() => self.wythoff_run(game, cases),
            _ => self.for_each_case(event, |answers, _, case| answers.wythoff_case(game, case)),
        }
    }

    pub fn box_game(&mut self, event: Event<3>) -> Result<()> {
        self.for_each_case(event, Self::box_case)
    }

    /// Gives the event's cases to `answer`, with their lines, and deals with any other event.
    fn for_each_case<const N: usize>(
        &mut self,
        event: Event<N>,
        answer: impl Fn(&mut Self, Option<u64>, &Case<N>) -> Result<()>,
    ) -> Result<()> {
        match event {
            Event::Run { first_line, cases } => {
                for (line, &case) in (first_line..).zip(cases) {
                    answer(self, Some(line), &Case::Small(case))?;
                }
            }
            Event::Case { line, case: Ok(case) } => answer(self, line, &case)?,
            Event::Case { line, case: Err(refusal) } => self.output.refuse(line, refusal)?,
            Event::Pause => self.output.flush()?,
        }
        Ok(())
    }

    /// A run is answered as a batch, which takes about a third off the program's time.
    fn wythoff_run(&mut self, game: Game, cases: &[[u64; 2]]) -> Result<()> {
        let outcomes = if game == Game::CLASSIC {
            let positions: Vec<_> = cases.iter().map(|&[a, b]| (a, b)).collect();
            let mut outcomes = vec![Outcome::Draw; positions.len()];
            wythoff::outcomes(&positions, &mut outcomes);
            outcomes
        } else {
            cases.iter().map(|&[a, b]| game.outcome(a, b)).collect()
        };
        self.print_wins_and_losses(&outcomes)
    }

    fn print_wins_and_losses(&mut self, outcomes: &[Outcome]) -> Result<()> {
        let Some([win, loss]) = self.labels.as_letters() else {
            for &outcome in outcomes {
                self.output.print_line(self.labels.of(outcome))?;
            }
            return Ok(());
        };
        // Lines of one length are made many at a time, by vector instructions.
        let letter = |outcome| if outcome == Outcome::FirstPlayerWins { win } else { loss };
        let lines: Vec<_> = outcomes.iter().map(|&outcome| [letter(outcome), b'\n']).collect();
        self.output.stdout().write_all(lines.as_flattened())
    }

    fn wythoff_case(&mut self, game: Game, case: &Case<2>) -> Result<()> {
        let outcome = match case {
            &Case::Small([a, b]) => game.outcome(a, b),
            Case::Large([a, b]) => wythoff::exact::Game::from(game).outcome(a, b),
        };
        if self.details.explain {
            explain::wythoff(self.begin_line(outcome)?, outcome, game, case)
        } else if self.details.winning_moves {
            winning_moves::wythoff(self.begin_line(outcome)?, game, case)
        } else {
            self.output.print_line(self.labels.of(outcome))
        }
    }

    fn box_case(&mut self, line: Option<u64>, case: &Case<3>) -> Result<()> {
        let outcome = match case {
            &Case::Small([boxes, items, limit]) => box_game::outcome(boxes, items, limit),
            Case::Large([boxes, items, limit]) => box_game::exact::outcome(boxes, items, limit),
        };
        match outcome {
            Ok(outcome) if self.details.explain => {
                explain::box_game(self.begin_line(outcome)?, outcome, case)
            }
            Ok(outcome) if self.details.winning_moves => {
                winning_moves::box_game(self.begin_line(outcome)?, case)
            }
            Ok(outcome) => self.output.print_line(self.labels.of(outcome)),
            Err(cause) => self.output.refuse(line, cause),
        }
    }

    /// Writes the label, and leaves the rest of its line to the caller.
    fn begin_line(&mut self, outcome: Outcome) -> Result<&mut impl Write> {
        let out = self.output.stdout();
        out.write_all(self.labels.of(outcome).as_bytes())?;
        Ok(out)
    }
}
