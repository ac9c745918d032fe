//! Puts each case that was read to the library, in `u64` where that is enough.

use std::io::Result;

use perfect_play::wythoff::{self, Game};
use perfect_play::{Outcome, box_game};

use crate::explain;
use crate::input::{Case, Event};
use crate::output::Output;

pub fn wythoff(event: Event<2>, game: Game, explain: bool, output: &mut Output) -> Result<()> {
    if !explain && let Event::Run(_, cases) = event {
        let positions: Vec<_> = cases.into_iter().map(|[a, b]| (a, b)).collect();
        if game != Game::CLASSIC {
            return positions.into_iter().try_for_each(|(a, b)| output.answer(game.outcome(a, b)));
        }
        let mut outcomes = vec![Outcome::Draw; positions.len()];
        wythoff::outcomes(&positions, &mut outcomes);
        return outcomes.into_iter().try_for_each(|outcome| output.answer(outcome));
    }
    for_each_case(event, output, |_, case, output| {
        let outcome = match &case {
            &Case::Small([a, b]) => game.outcome(a, b),
            Case::Large([a, b]) => wythoff::exact::Game::from(game).outcome(a, b),
        };
        if !explain {
            return output.answer(outcome);
        }
        explain::wythoff(output.begin_answer(outcome)?, outcome, game, case)
    })
}

pub fn box_game(event: Event<3>, explain: bool, output: &mut Output) -> Result<()> {
    for_each_case(event, output, |line, case, output| {
        let outcome = match &case {
            &Case::Small([boxes, items, limit]) => box_game::outcome(boxes, items, limit),
            Case::Large([boxes, items, limit]) => box_game::exact::outcome(boxes, items, limit),
        };
        match outcome {
            Ok(winner) if explain => explain::box_game(output.begin_answer(winner)?, winner, case),
            Ok(winner) => output.answer(winner),
            Err(cause) => output.refuse(line, cause),
        }
    })
}

/// Gives the event's cases to `answer`, with their lines, and deals with any other event.
fn for_each_case<const N: usize>(
    event: Event<N>,
    output: &mut Output,
    answer: impl Fn(Option<u64>, Case<N>, &mut Output) -> Result<()>,
) -> Result<()> {
    match event {
        Event::Run(first_line, cases) => {
            for (line, case) in (first_line..).zip(cases) {
                answer(Some(line), Case::Small(case), output)?;
            }
        }
        Event::Case(line, Ok(case)) => answer(line, case, output)?,
        Event::Case(line, Err(cause)) => output.refuse(line, cause)?,
        Event::Warning(line, guess) => output.tell(format_args!("line {line}: warning: {guess}")),
        Event::Pause => output.flush()?,
    }
    Ok(())
}
