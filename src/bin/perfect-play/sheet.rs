//! The answers and refusals that wait to be written.

use std::fmt::Display;
use std::io::Write;
use std::time::{Duration, Instant};

use perfect_play::Outcome;

use crate::input::Place;
use crate::report::{Failure, complain, message_line, print};

/// So many waiting bytes are worth a system call.
const FULL: usize = 1 << 16;
const LONGEST_WAIT: Duration = Duration::from_millis(50);

pub struct Sheet {
    /// A whole output line for each outcome.
    label_lines: [Vec<u8>; 3],
    answers: Vec<u8>,
    messages: String,
    has_refusals: bool,
    last_write: Instant,
    /// Kept until the end, so that no answer needs a `Result` of its own.
    write_failure: Option<Failure>,
}

impl Sheet {
    pub fn new() -> Self {
        Self {
            label_lines: Default::default(),
            answers: Vec::new(),
            messages: String::new(),
            has_refusals: false,
            last_write: Instant::now(),
            write_failure: None,
        }
    }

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
                // Such answers are shorter than their cases, so a block of input bounds them.
                [letter, line_end] => self.answers.extend([letter, line_end]),
                ref line => {
                    self.answers.extend_from_slice(line);
                    self.write_if_full();
                }
            }
        }
    }

    pub fn answer_and_explain(&mut self, outcome: Outcome, explanation: impl Display) {
        self.answers.extend_from_slice(&self.label_lines[label_index(outcome)]);
        // The label's line goes on.
        self.answers.pop();
        writeln!(self.answers, " {explanation}").expect("a vector takes any bytes");
        self.write_if_full();
    }

    pub fn refuse(&mut self, place: Place, cause: impl Display) {
        self.has_refusals = true;
        self.answers.extend_from_slice(b"?\n");
        self.messages += &message_line(format_args!("{place}: {cause}"));
        self.write_if_full();
    }

    pub fn has_refusals(&self) -> bool {
        self.has_refusals
    }

    pub fn write_if_due(&mut self) {
        if self.last_write.elapsed() >= LONGEST_WAIT {
            self.write_out();
        }
        self.write_if_full();
    }

    fn write_if_full(&mut self) {
        if self.answers.len() + self.messages.len() >= FULL {
            self.write_out();
        }
    }

    pub fn write_out(&mut self) {
        // After a failure, more answers would leave a gap in the output.
        if self.write_failure.is_none() {
            self.write_failure = print(&self.answers).err();
        }
        complain(&self.messages);
        self.answers.clear();
        self.messages.clear();
        self.last_write = Instant::now();
    }

    pub fn has_write_failure(&self) -> bool {
        self.write_failure.is_some()
    }

    /// Writes what is left, and reports the first write that failed.
    pub fn finish(&mut self) -> Result<(), Failure> {
        self.write_out();
        self.write_failure.take().map_or(Ok(()), Err)
    }
}

fn label_index(outcome: Outcome) -> usize {
    match outcome {
        Outcome::FirstPlayerWins => 0,
        Outcome::SecondPlayerWins => 1,
        Outcome::Draw => 2,
    }
}
