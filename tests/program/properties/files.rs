//! Files as people and programs write them, of cases that are known beforehand.

use super::dice::Dice;
use crate::program_input::Columns;

const WYTHOFF_NAMES: &[&[&str]] = &[&["a", "b"], &["X", "y (stones)"], &["1st pile", "Pile_2"]];
const EXACT_BOX_NAMES: &[&[&str]] = &[&["a", "b", "n"], &["Boxes", "Items", "LIMIT"]];
/// These name the columns only where no other column has a name.
const LOOSE_BOX_NAMES: &[&[&str]] =
    &[&["numBoxes", "n_item", "limit (n)"], &["Boxes\nat start", "Items\nat start", "Limit"]];
/// These need `--columns`.
const OTHER_NAMES: &[&[&str]] = &[&["from_row", "From_Col", "max"], &["球", "old bins", "cap"]];

const FILLERS: &[&str] = &["", "# 3 5, \"draft", "=====", "+--+--+"];
const TITLES: &[&str] = &["Results", "博弈", "Saved 2026-12-25 12:30"];
/// These are titles only above a header.
const TITLES_LIKE_CASES: &[&str] = &["Round 2", "2026 club finals,,", "2026-12-25", "Version;2"];

pub const NOTE_OF_MANY_LINES: &str = "tried\nx,y,z\n\nsay \"when\"\nok";
const NOTES: &[&str] =
    &["x", "7", "NA", "two words", "a, b; c", "5\" nail", "好，很好", NOTE_OF_MANY_LINES];

/// A cell that is written as it is, since a person types it.
pub const DITTO_MARK: &str = "\"";

const SEPARATORS: &[&str] = &[" ", "\t", ",", ";", ", ", "   ", " | ", "|"];

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    /// It holds the number with this index in each case.
    Number(usize),
    Note,
    /// A name for the row.
    Label,
}

/// A case has `N` numbers.
pub struct File<const N: usize> {
    /// The text above the first row, with its line ends.
    top: String,
    /// The value of `--columns` that the file is read with.
    pub option: Columns<N>,
    pub separator: &'static str,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
    pub cases: Vec<[u128; N]>,
    /// It is a Markdown table, with a ruled line below its header and bars at its edges.
    pub is_markdown: bool,
    quotes_all: bool,
    /// What follows each number that a float can hold.
    fraction: &'static str,
    row_end: &'static str,
}

pub struct Saved {
    pub bytes: Vec<u8>,
    /// The line on which each row starts.
    pub row_lines: Vec<u64>,
}

impl<const N: usize> File<N> {
    const IS_BOX_GAME: bool = N == 3;

    pub fn new(dice: &mut Dice) -> Self {
        let has_header = !dice.one_in(3);
        let case_count = 1 + dice.below(12);
        let mut file = Self {
            top: String::new(),
            option: Columns::Usual,
            separator: dice.pick(SEPARATORS),
            columns: (0..N).map(Column::Number).collect(),
            rows: Vec::new(),
            cases: (0..case_count).map(|_| [(); N].map(|()| dice.number())).collect(),
            is_markdown: false,
            quotes_all: dice.one_in(6),
            fraction: dice.pick(&["", "", "", ".0", ".00", ".0E+00"]),
            row_end: dice.pick(&["\n", "\n", "\n", "\n\n", " \n", "\n# more\n"]),
        };
        // As a first line, `0,1` may be pandas' header.
        if file.cases[0][..2] == [0, 1] && !has_header {
            file.cases[0].swap(0, 1);
        }
        for _ in 0..dice.below(4) {
            file.add_title(dice, has_header);
        }
        if dice.one_in(4) {
            file.add_to_top(&case_count.to_string());
        }
        if has_header {
            file.add_header(dice);
        } else if dice.one_in(3) {
            file.columns.insert(0, Column::Label);
            file.option = Columns::parse(&file.places()).unwrap();
        }
        file.rows = file.cases.iter().map(|case| file.row(case, dice)).collect();
        file
    }

    pub fn save(&self, dice: &mut Dice) -> Saved {
        let mut text = self.top.clone();
        let mut row_lines = Vec::new();
        for row in &self.rows {
            row_lines.push(next_line(&text));
            text += &self.joined(row);
            text += self.row_end;
        }
        if dice.one_in(2) {
            text.pop(); // The last line end is often missing.
        }
        let line_end = dice.pick(&["\n", "\r\n", "\r"]);
        Saved { bytes: encoded(&text.replace('\n', line_end), dice), row_lines }
    }

    fn add_title(&mut self, dice: &mut Dice, has_header: bool) {
        let titles = if dice.one_in(2) {
            FILLERS
        } else if has_header && dice.one_in(2) {
            TITLES_LIKE_CASES
        } else {
            TITLES
        };
        self.add_to_top(dice.pick(titles));
    }

    fn add_header(&mut self, dice: &mut Dice) {
        let has_other_names = dice.one_in(3);
        self.columns.swap(dice.below(N), dice.below(N));
        let notes = dice.below(3);
        for _ in 0..notes {
            self.columns.insert(dice.below(self.columns.len() + 1), Column::Note);
        }
        let lists_of_names = if has_other_names {
            OTHER_NAMES
        } else if !Self::IS_BOX_GAME {
            WYTHOFF_NAMES
        } else if notes == 0 && dice.one_in(2) {
            LOOSE_BOX_NAMES
        } else {
            EXACT_BOX_NAMES
        };
        let names = dice.pick(lists_of_names);
        if has_other_names {
            let list = if dice.one_in(2) { names[..N].join(",") } else { self.places() };
            self.option = Columns::parse(&list).unwrap();
        }
        let name = |column: &Column| match *column {
            Column::Number(index) => names[index].to_owned(),
            Column::Note | Column::Label => "note".to_owned(),
        };
        let cells: Vec<_> = self.columns.iter().map(name).collect();
        let is_one_line = !names[0].contains('\n');
        self.is_markdown = self.separator.contains('|') && is_one_line && dice.one_in(2);
        // A blank at the end of the rows alone would be an empty cell, and so suggest row numbers.
        let padding = if self.separator == " " && self.row_end == " \n" { " " } else { "" };
        self.add_to_top(&(self.joined(&cells) + padding));
        if self.is_markdown {
            self.add_to_top(&"|---".repeat(cells.len()));
        }
    }

    /// As `--columns` takes them.
    fn places(&self) -> String {
        let places: Vec<_> = (0..N).map(|index| (self.place_of(index) + 1).to_string()).collect();
        places.join(",")
    }

    /// Where the number with this index stands in each row, from 0.
    pub fn place_of(&self, index: usize) -> usize {
        self.columns.iter().position(|&column| column == Column::Number(index)).unwrap()
    }

    fn add_to_top(&mut self, text: &str) {
        self.top += text;
        self.top += "\n";
    }

    fn row(&self, case: &[u128; N], dice: &mut Dice) -> Vec<String> {
        let cell = |column: &Column| match *column {
            Column::Number(index) if case[index] < 10u128.pow(15) => {
                format!("{}{}", case[index], self.fraction)
            }
            Column::Number(index) => case[index].to_string(),
            Column::Note => dice.pick(NOTES).to_owned(),
            Column::Label => dice.pick(&["Ann", "Bob"]).to_owned(),
        };
        self.columns.iter().map(cell).collect()
    }

    fn joined(&self, cells: &[String]) -> String {
        let written: Vec<_> = cells.iter().map(|cell| self.written(cell)).collect();
        let edge = if self.is_markdown { "|" } else { "" };
        format!("{edge}{}{edge}", written.join(self.separator))
    }

    /// Quotes a cell that needs it, as a spreadsheet does.
    fn written(&self, cell: &str) -> String {
        let is_spaced = self.separator.trim_matches(' ').is_empty();
        let needs_quotes =
            cell.contains(['"', '\n', ',', ';']) || (is_spaced && cell.contains(' '));
        if cell != DITTO_MARK && (needs_quotes || self.quotes_all) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell.to_owned()
        }
    }
}

/// An ordinary file with some of its bytes replaced, and the columns to read it with.
pub fn spoilt_file<const N: usize>(dice: &mut Dice) -> (Vec<u8>, Columns<N>) {
    let file = File::<N>::new(dice);
    let mut bytes = file.save(dice).bytes;
    for _ in 0..dice.below(4) {
        let at = dice.below(256) * bytes.len() / 256;
        bytes[at] = dice.pick(b"\n\r\t \"\",;|#(x09/:\0\xB3\xD8\xFF");
    }
    (bytes, file.option)
}

/// The number of the line that follows `text`.
fn next_line(text: &str) -> u64 {
    text.lines().count() as u64 + 1
}

fn encoded(text: &str, dice: &mut Dice) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match dice.below(8) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into_bytes(),
        _ => text.into(),
    }
}
