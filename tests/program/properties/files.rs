//! Files as people and programs write them, of cases that are known beforehand.

use super::dice::Dice;

const WYTHOFF_NAMES: &[&[&str]] = &[&["a", "b"], &["X", "y (stones)"], &["1st pile", "Pile_2"]];
const EXACT_BOX_NAMES: &[&[&str]] = &[&["a", "b", "n"], &["Boxes", "Items", "LIMIT"]];
const LOOSE_BOX_NAMES: &[&[&str]] =
    &[&["numBoxes", "n_item", "limit (n)"], &["Boxes\nat start", "Items\nat start", "Limit"]];

/// These never get a warning above the first case.
const FILLERS: &[&str] = &["", "# 3 5, \"draft", "=====", "+--+--+"];
const TITLES: &[&str] = &["Results", "博弈", "Saved 2026-12-25 12:30"];
/// These are titles only above a header.
const TITLES_LIKE_CASES: &[&str] = &["Round 2", "2026 club finals,,", "2026-12-25", "Version;2"];

const NOTE_WITH_ROWS: &str = "tried\n4,6,8\n\n4 6\nok";
const NOTES: &[&str] =
    &["x", "7", "NA", "two words", "a, b; c", "5\" nail", "好，很好", NOTE_WITH_ROWS];

/// A cell that is written as it is, since a person types it.
pub const DITTO_MARK: &str = "\"";

const LIST_SEPARATORS: &[&str] = &[" ", "\t", ",", ";", ", ", "   "];
const TABLE_SEPARATORS: &[&str] = &[" ", "\t", ",", ";", ", ", "   ", " | "];

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    /// It holds the number with this index in each case.
    Number(usize),
    Note,
}

/// A case has `N` numbers.
pub struct File<const N: usize> {
    /// The text above the first row, with its line ends.
    top: String,
    /// The lines of `top` that the rules warn of.
    pub doubtful_lines: Vec<u64>,
    separator: &'static str,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
    pub cases: Vec<[u128; N]>,
    quotes_all: bool,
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
        let case_count = 1 + dice.below(8);
        let mut file = Self {
            top: String::new(),
            doubtful_lines: Vec::new(),
            separator: dice.pick(if has_header { TABLE_SEPARATORS } else { LIST_SEPARATORS }),
            columns: (0..N).map(Column::Number).collect(),
            rows: Vec::new(),
            cases: (0..case_count).map(|_| [(); N].map(|()| dice.number())).collect(),
            quotes_all: dice.one_in(6),
            row_end: dice.pick(&["\n", "\n", "\n", "\n\n", " \n", "\n# more\n"]),
        };
        for _ in 0..dice.below(4) {
            file.add_title(dice, has_header);
        }
        if dice.one_in(4) {
            file.add_to_top(&case_count.to_string(), false);
        }
        if has_header {
            file.add_header(dice);
        }
        file.rows = file.cases.iter().map(|case| file.row(case, dice)).collect();
        file
    }

    /// The reader may warn of such a row, since the lines of its note could be rows themselves.
    pub fn has_rows_in_a_note(&self, row: usize) -> bool {
        self.rows[row].iter().any(|cell| cell == NOTE_WITH_ROWS)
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
        if dice.one_in(2) {
            self.add_to_top(dice.pick(FILLERS), false);
        } else if has_header && dice.one_in(2) {
            self.add_to_top(dice.pick(TITLES_LIKE_CASES), false);
        } else {
            let title = dice.pick(TITLES);
            let has_digit = title.contains(|character: char| character.is_ascii_digit());
            self.add_to_top(title, !has_header && (has_digit || Self::IS_BOX_GAME));
        }
    }

    fn add_header(&mut self, dice: &mut Dice) {
        // Wythoff's piles are read in the file's order, whatever their names.
        if Self::IS_BOX_GAME {
            self.columns.swap(dice.below(3), dice.below(3));
        }
        let notes = dice.below(3);
        for _ in 0..notes {
            self.columns.insert(dice.below(self.columns.len() + 1), Column::Note);
        }
        let is_loose = Self::IS_BOX_GAME && dice.one_in(2);
        let names = dice.pick(match (Self::IS_BOX_GAME, is_loose) {
            (false, _) => WYTHOFF_NAMES,
            (true, false) => EXACT_BOX_NAMES,
            (true, true) => LOOSE_BOX_NAMES,
        });
        let name = |column: &Column| match *column {
            Column::Number(index) => names[index].to_owned(),
            Column::Note => "note".to_owned(),
        };
        let cells: Vec<_> = self.columns.iter().map(name).collect();
        self.add_to_top(&self.joined(&cells), is_loose && notes > 0);
    }

    fn add_to_top(&mut self, text: &str, is_doubtful: bool) {
        if is_doubtful {
            self.doubtful_lines.push(next_line(&self.top));
        }
        self.top += text;
        self.top += "\n";
    }

    fn row(&self, case: &[u128; N], dice: &mut Dice) -> Vec<String> {
        let cell = |column: &Column| match *column {
            Column::Number(index) => case[index].to_string(),
            Column::Note => dice.pick(NOTES).to_owned(),
        };
        self.columns.iter().map(cell).collect()
    }

    fn joined(&self, cells: &[String]) -> String {
        let written: Vec<_> = cells.iter().map(|cell| self.written(cell)).collect();
        written.join(self.separator)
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

/// An ordinary file, with some of its bytes replaced.
pub fn spoilt_file<const N: usize>(dice: &mut Dice) -> Vec<u8> {
    let mut bytes = File::<N>::new(dice).save(dice).bytes;
    for _ in 0..dice.below(4) {
        let at = dice.below(256) * bytes.len() / 256;
        bytes[at] = dice.pick(b"\n\r\t \"\",;|#(x09/:\0\xB3\xD8\xFF");
    }
    bytes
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
