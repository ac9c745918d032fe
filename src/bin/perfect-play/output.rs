//! Answers for standard output, and messages for standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Stderr, StdoutLock, Write};

/// In characters.
const LONGEST_MESSAGE: usize = 200;

pub struct Output {
    answers: BufWriter<StdoutLock<'static>>,
    /// A failure here is ignored, since there is nowhere left to report it.
    messages: BufWriter<Stderr>,
    has_refusals: bool,
}

impl Output {
    pub fn new() -> Self {
        Self {
            answers: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            messages: BufWriter::new(io::stderr()),
            has_refusals: false,
        }
    }

    pub fn has_refusals(&self) -> bool {
        self.has_refusals
    }

    pub fn stdout(&mut self) -> &mut impl Write {
        &mut self.answers
    }

    pub fn print(&mut self, text: impl Display) -> io::Result<()> {
        write!(self.answers, "{text}")
    }

    #[inline]
    pub fn print_line(&mut self, text: &str) -> io::Result<()> {
        // A copy of known length needs no call.
        if let &[letter] = text.as_bytes() {
            return self.answers.write_all(&[letter, b'\n']);
        }
        self.answers.write_all(text.as_bytes())?;
        self.answers.write_all(b"\n")
    }

    /// A case in the arguments has no line.
    pub fn refuse(&mut self, line: Option<u64>, cause: impl Display) -> io::Result<()> {
        self.has_refusals = true;
        match line {
            Some(line) => self.tell(format_args!("line {line}: {cause}")),
            None => self.tell(format_args!("arguments: {cause}")),
        }
        self.print_line("?")
    }

    /// Writes one line that is short, and harmless to a terminal.
    pub fn tell(&mut self, message: impl Display) {
        let line = shortened(escaped(&message.to_string())) + "\n";
        let _ = self.messages.write_all(line.as_bytes());
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let written = self.answers.flush();
        let _ = self.messages.flush();
        written
    }
}

fn escaped(message: &str) -> Vec<char> {
    let mut characters = Vec::with_capacity(message.len());
    for character in message.chars() {
        if character.is_control() {
            characters.extend(character.escape_debug());
        } else {
            characters.push(character);
        }
    }
    characters
}

/// A long message loses its middle, since the place is at its start and the cause at its end.
fn shortened(mut characters: Vec<char>) -> String {
    if characters.len() > LONGEST_MESSAGE {
        let middle = LONGEST_MESSAGE / 4..characters.len() - LONGEST_MESSAGE / 2;
        characters.splice(middle, "...".chars());
    }
    String::from_iter(characters)
}
