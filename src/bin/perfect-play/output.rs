//! Answers for standard output, and messages for standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Stderr, StdoutLock, Write};

use perfect_play::Outcome;

const LONGEST_MESSAGE: usize = 200;

pub struct Output {
    /// A whole line for each outcome, in the order in which `Outcome` declares them.
    pub label_lines: [String; 3],
    answers: BufWriter<StdoutLock<'static>>,
    /// A failure here is ignored, since there is nowhere left to report it.
    messages: BufWriter<Stderr>,
    pub has_refusals: bool,
}

impl Output {
    pub fn new() -> Self {
        Self {
            label_lines: Default::default(),
            answers: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            messages: BufWriter::new(io::stderr()),
            has_refusals: false,
        }
    }

    #[inline]
    pub fn answer(&mut self, outcome: Outcome) -> io::Result<()> {
        match *self.label_lines[outcome as usize].as_bytes() {
            // A copy of known length needs no call, which saves a tenth of the program's time.
            [letter, line_end] => self.answers.write_all(&[letter, line_end]),
            ref line => self.answers.write_all(line),
        }
    }

    /// Writes the label, and leaves the rest of its line to the caller.
    pub fn begin_answer(&mut self, outcome: Outcome) -> io::Result<&mut impl Write> {
        write!(self.answers, "{} ", self.label_lines[outcome as usize].trim_end_matches('\n'))?;
        Ok(&mut self.answers)
    }

    pub fn refuse(&mut self, line: Option<u64>, cause: impl Display) -> io::Result<()> {
        self.has_refusals = true;
        let place = line.map_or("arguments".into(), |line| format!("line {line}"));
        self.tell(format_args!("{place}: {cause}"));
        self.print("?\n")
    }

    pub fn print(&mut self, text: impl Display) -> io::Result<()> {
        write!(self.answers, "{text}")
    }

    /// Writes one line that is harmless to a terminal. A long one loses its middle.
    pub fn tell(&mut self, message: impl Display) {
        let mut line = Vec::new();
        for character in message.to_string().chars() {
            if character.is_control() {
                line.extend(character.escape_debug());
            } else {
                line.push(character);
            }
        }
        if line.len() > LONGEST_MESSAGE {
            line.splice(LONGEST_MESSAGE / 4..line.len() - LONGEST_MESSAGE / 2, "...".chars());
        }
        line.push('\n');
        let _ = self.messages.write_all(String::from_iter(line).as_bytes());
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let written = self.answers.flush();
        let _ = self.messages.flush();
        written
    }
}
