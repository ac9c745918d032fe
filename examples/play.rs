//! Play either game against the bot, in a terminal. You move first.

mod shared;

use std::io::Write;
use std::process::ExitCode;

use perfect_play::{Outcome, box_game, wythoff};
use shared::{Output, Result};

const MENU: &str = "\
Choose a game. The numbers are optional.
  wythoff 12 17   two piles of stones
  box 2 2 100     boxes, items and a limit
Type \"hint\" for the best move, or \"quit\" to stop.";

const WYTHOFF_RULES: &str = "\
Take any number of stones from one pile, or the same number from both. The last stone wins.
Type what you take from each pile, such as \"3 0\" or \"2 2\".";

const BOX_RULES: &str = "\
Add a box or an item. Whoever makes boxes^items reach the limit loses.
Type \"box\" or \"item\".";

const STOPPED: &str = "Goodbye.";

fn main() -> ExitCode {
    shared::run(|output| {
        let ending = choose_and_play(output)?;
        writeln!(output, "{ending}")?;
        Ok(())
    })
}

/// Returns how the game ended.
fn choose_and_play(output: &mut Output) -> Result<&'static str> {
    writeln!(output, "{MENU}")?;
    while let Some(line) = ask(output, "Game")? {
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let refusal = match (name, numbers(rest).as_deref()) {
            ("wythoff", Some([])) => return play_wythoff(output, 12, 17),
            ("wythoff", Some([0, 0])) => "the game needs at least one stone".to_owned(),
            ("wythoff", Some(&[a, b])) => return play_wythoff(output, a, b),
            ("box", Some([])) => return play_box_game(output, 2, 2, 100),
            ("box", Some(&[boxes, items, limit])) => match box_game::outcome(boxes, items, limit) {
                Ok(_) => return play_box_game(output, boxes, items, limit),
                Err(reason) => reason.to_string(),
            },
            _ => "type \"wythoff\" and two whole numbers, or \"box\" and three".to_owned(),
        };
        writeln!(output, "Refused: {refusal}.")?;
    }
    Ok(STOPPED)
}

/// Returns how the game ended.
fn play_wythoff(output: &mut Output, mut a: u64, mut b: u64) -> Result<&'static str> {
    let game = wythoff::Game::CLASSIC;
    writeln!(output, "{WYTHOFF_RULES}")?;
    let mut bot_to_move = false;
    while let Some(best) = game.best_move(a, b) {
        let chosen = if bot_to_move {
            writeln!(output, "Piles {a} and {b}. I {best}.")?;
            best
        } else {
            let Some(line) = ask(output, &format!("Piles {a} and {b}. Your move"))? else {
                return Ok(STOPPED);
            };
            if line == "hint" {
                let typed = format!("{} {}", best.take_a, best.take_b);
                let prospect = prospect(game.outcome(a, b));
                writeln!(output, "Hint: type {typed:?} to {best}. {prospect}")?;
                continue;
            }
            let Some(&[take_a, take_b]) = numbers(&line).as_deref() else {
                writeln!(output, "Refused: type two whole numbers, one for each pile.")?;
                continue;
            };
            wythoff::Move { take_a, take_b }
        };
        match game.play(a, b, chosen) {
            Ok(piles) => {
                (a, b) = piles;
                bot_to_move = !bot_to_move;
            }
            Err(reason) => writeln!(output, "Refused: {reason}.")?,
        }
    }
    Ok(if bot_to_move {
        "You took the last stone. You win!"
    } else {
        "I took the last stone. I win."
    })
}

/// Returns how the game ended.
fn play_box_game(
    output: &mut Output,
    mut boxes: u64,
    mut items: u64,
    limit: u64,
) -> Result<&'static str> {
    use box_game::Move::{AddBox, AddItem};

    writeln!(output, "{BOX_RULES}")?;
    let mut bot_to_move = false;
    loop {
        let position = format!("{boxes}^{items} is below {limit}.");
        let outcome = box_game::outcome(boxes, items, limit)?;
        if outcome == Outcome::Draw {
            writeln!(output, "{position}")?;
            return Ok("Whoever adds a box loses, so we would add items for ever. It is a draw.");
        }
        let best = box_game::best_move(boxes, items, limit)?;
        let chosen = if bot_to_move {
            writeln!(output, "{position} I {best}.")?;
            best
        } else {
            match ask(output, &format!("{position} Your move"))?.as_deref() {
                None => return Ok(STOPPED),
                Some("box" | "b" | "add a box") => AddBox,
                Some("item" | "i" | "add an item") => AddItem,
                Some("hint") => {
                    writeln!(output, "Hint: {best}. {}", prospect(outcome))?;
                    continue;
                }
                Some(_) => {
                    writeln!(output, "Refused: type \"box\" or \"item\".")?;
                    continue;
                }
            }
        };
        match box_game::play(boxes, items, limit, chosen)? {
            Some(next) => (boxes, items) = next,
            None if bot_to_move => return Ok("I reached the limit. You win!"),
            None => return Ok("You reached the limit. I win."),
        }
        bot_to_move = !bot_to_move;
    }
}

fn prospect(outcome: Outcome) -> &'static str {
    if outcome == Outcome::FirstPlayerWins {
        "You can win."
    } else {
        "You cannot win, but that holds out longest."
    }
}

/// The next line, trimmed and in lower case. `None` for "quit", and at the end of the input.
fn ask(output: &mut Output, prompt: &str) -> Result<Option<String>> {
    write!(output, "{prompt}: ")?;
    output.flush()?;
    let Some(line) = shared::read_line()? else {
        writeln!(output)?;
        return Ok(None);
    };
    let line = line.trim().to_lowercase();
    Ok((line != "quit").then_some(line))
}

/// `None` unless every word is a `u64`.
fn numbers(text: &str) -> Option<Vec<u64>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}
