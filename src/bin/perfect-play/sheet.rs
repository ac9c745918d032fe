//! The answers and refusals that wait to be written.

use std::fmt::Display;

use perfect_play::Outcome;

use crate::input::Place;
use crate::report::{Failure, complain, message_line, print};

#[derive(Default)]
pub struct Sheet {
    /// A whole output line for each outcome.
    label_lines: [Vec<u8>; 3],
    answers: Vec<u8>,
    messages: String,
    has_refusals: bool,
}

impl Sheet {
    /// Takes them in the order first player, second player, draw.
    pub fn set_labels(&mut self, labels: &[String]) {
        for (line, label) in self.label_lines.iter_mut().zip(labels) {
            *line = format!("{label}\n").into_bytes();
        }
    }

    pub fn answer(&mut self, outcomes: &[Outcome]) {
        for &outcome in outcomes {
            match self.label_lines[label_index(outcome)][..] {
                // A copy of known length needs no call, which saves a tenth of the program's time.
                [letter, line_end] => self.answers.extend([letter, line_end]),
                ref line => self.answers.extend_from_slice(line),
            }
        }
    }

    pub fn answer_and_explain(&mut self, outcome: Outcome, explanation: &str) {
        self.answer(&[outcome]);
        self.answers.pop();
        self.answers.extend_from_slice(format!(" {explanation}\n").as_bytes());
    }

    pub fn refuse(&mut self, place: Place, cause: impl Display) {
        self.has_refusals = true;
        self.answers.extend_from_slice(b"?\n");
        self.messages += &message_line(format_args!("{place}: {cause}"));
    }

    pub fn has_refusals(&self) -> bool {
        self.has_refusals
    }

    /// Whether enough waits to be worth a system call.
    pub fn is_full(&self) -> bool {
        self.answers.len() + self.messages.len() >= 1 << 16
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        let printed = print(&self.answers);
        complain(&self.messages);
        self.answers.clear();
        self.messages.clear();
        printed
    }
}

fn label_index(outcome: Outcome) -> usize {
    match outcome {
        Outcome::FirstPlayerWins => 0,
        Outcome::SecondPlayerWins => 1,
        Outcome::Draw => 2,
    }
}
