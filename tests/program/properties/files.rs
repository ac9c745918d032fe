//! Files as people and programs write them, of cases that are known beforehand.

/// A supply of choices, from a seeded generator or from the fuzzer.
pub struct Dice<'a>(pub std::slice::Iter<'a, u8>);

impl Dice<'_> {
    pub fn below(&mut self, bound: usize) -> usize {
        usize::from(*self.0.next().unwrap_or(&0)) % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Of any length, and often on the edge of `u64`.
    fn number(&mut self) -> u128 {
        match self.below(8) {
            0 => u128::from(u64::MAX) - 2 + self.below(5) as u128,
            _ => (0..=self.below(24)).fold(0, |number, _| 10 * number + self.below(10) as u128),
        }
    }
}

const WYTHOFF_NAMES: &[&[&str]] = &[&["a", "b"], &["X", "y (stones)"], &["1st pile", "Pile_2"]];
const BOX_NAMES: &[&[&str]] = &[
    &["a", "b", "n"],
    &["Boxes", "Items", "LIMIT"],
    &["numBoxes", "n_item", "limit (n)"],
    &["Boxes\nat start", "Items\nat start", "Limit"],
];
const TITLES: &[&str] =
    &["", "Results", "# 3 5, \"draft", "Saved 2026-12-25 12:30", "=====", "博弈"];
const NOTES: &[&str] =
    &["x", "7", "NA", "two words", "a, b; c", "5\" nail", "好，很好", "tried\n4,6,8\n\n4 6\nok"];

pub struct File {
    /// The text above the first row, with its line ends.
    top: String,
    separator: &'static str,
    /// For each column, which of a case's numbers it holds, if any.
    pub columns: Vec<Option<usize>>,
    pub rows: Vec<Vec<String>>,
    pub cases: Vec<Vec<u128>>,
    quotes_all: bool,
    row_end: &'static str,
}

impl File {
    /// `width` is the number of numbers in a case.
    pub fn new(dice: &mut Dice, width: usize) -> Self {
        let has_header = dice.below(3) > 0;
        let separators = [" ", "\t", ",", ";", ", ", "   ", " | "];
        let mut file = Self {
            top: (0..dice.below(3)).map(|_| format!("{}\n", dice.pick(TITLES))).collect(),
            separator: dice.pick(&separators[..6 + usize::from(has_header)]),
            columns: (0..width).map(Some).collect(),
            rows: Vec::new(),
            cases: (0..=dice.below(8))
                .map(|_| (0..width).map(|_| dice.number()).collect())
                .collect(),
            quotes_all: dice.below(6) == 0,
            row_end: dice.pick(&["\n", "\n", "\n", "\n\n", " \n", "\n# more\n"]),
        };
        if dice.below(4) == 0 {
            file.top += &format!("{}\n", file.cases.len());
        }
        if has_header {
            file.add_header(dice, width);
        }
        for case in &file.cases {
            let cell = |column: &Option<usize>| match *column {
                Some(index) => case[index].to_string(),
                None => dice.pick(NOTES).into(),
            };
            file.rows.push(file.columns.iter().map(cell).collect());
        }
        file
    }

    fn add_header(&mut self, dice: &mut Dice, width: usize) {
        // Wythoff's piles are read in the file's order, whatever their names.
        if width == 3 {
            self.columns.swap(dice.below(3), dice.below(3));
        }
        for _ in 0..dice.below(3) {
            self.columns.insert(dice.below(self.columns.len() + 1), None);
        }
        let names = dice.pick(if width == 2 { WYTHOFF_NAMES } else { BOX_NAMES });
        let name = |column: &Option<usize>| column.map_or("note", |index| names[index]).to_owned();
        self.top += &(self.line(&Vec::from_iter(self.columns.iter().map(name))) + "\n");
    }

    /// Quotes the cells that need it, as a spreadsheet does.
    fn line(&self, cells: &[String]) -> String {
        let is_spaced = self.separator.trim_matches(' ').is_empty();
        let is_special = |it| "\"\n,;".contains(it) || (is_spaced && it == ' ');
        let written = cells.iter().map(|cell| match self.quotes_all || cell.contains(is_special) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        });
        written.collect::<Vec<_>>().join(self.separator)
    }

    /// The bytes, and the line on which each row starts.
    pub fn save(&self, dice: &mut Dice) -> (Vec<u8>, Vec<u64>) {
        let (mut text, mut lines) = (self.top.clone(), Vec::new());
        for row in &self.rows {
            lines.push(text.lines().count() as u64 + 1);
            text += &(self.line(row) + self.row_end);
        }
        text.truncate(text.len() - dice.below(2));
        let text = text.replace('\n', dice.pick(&["\n", "\r\n", "\r"]));
        let marked = format!("\u{FEFF}{text}");
        let bytes = match dice.below(8) {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into_bytes(),
            _ => text.into_bytes(),
        };
        (bytes, lines)
    }
}
