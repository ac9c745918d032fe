//! What each game calls its columns, and which cells of a header give those names.

use super::text::{has_word, is_digits, is_one_of, terms};

/// The reader knows a game only by how many numbers a case has.
pub const fn is_box_game<const N: usize>() -> bool {
    N == 3
}

/// A column of the box game. They compare in the order of a file with no header.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Column {
    Boxes,
    Items,
    Limit,
}

impl Column {
    pub const ALL: [Self; 3] = [Self::Boxes, Self::Items, Self::Limit];

    fn word(self) -> &'static str {
        match self {
            Self::Boxes => "boxes",
            Self::Items => "items",
            Self::Limit => "limit",
        }
    }

    fn stem(self) -> &'static str {
        match self {
            Self::Boxes => "box",
            Self::Items => "item",
            Self::Limit => "limit",
        }
    }

    fn letter(self) -> &'static str {
        match self {
            Self::Boxes => "a",
            Self::Items => "b",
            Self::Limit => "n",
        }
    }

    /// Whether the cell is this column's word or letter, with nothing around it.
    pub fn is_exactly(self, cell: &str) -> bool {
        is_one_of(cell, &[self.word(), self.letter()])
    }
}

/// A way to name a column of the box game.
#[derive(Clone, Copy)]
pub enum Spelling {
    /// `boxes`, or `boxes (a)`
    JustWord,
    /// `n_boxes`
    WordAmongOthers,
    /// `numBoxes`, or `box_id`
    Stem,
    /// `a`, or `a (at start)`
    JustLetter,
    /// `col_a`
    LetterAmongOthers,
}

impl Spelling {
    /// The one column that the text names in this way. `a^b` names two, and so gives `None`.
    pub fn column_in(self, text: &str) -> Option<Column> {
        let mut named = Column::ALL.into_iter().filter(|&column| self.names(column, text));
        named.next().filter(|_| named.next().is_none())
    }

    fn names(self, column: Column, text: &str) -> bool {
        match self {
            Self::JustWord => is_just(text, column.word()),
            Self::WordAmongOthers => has_word(text, column.word()),
            Self::Stem => text.to_lowercase().contains(column.stem()),
            Self::JustLetter => is_just(text, column.letter()),
            Self::LetterAmongOthers => has_word(text, column.letter()),
        }
    }
}

/// The index of the cell for each of a case's numbers, if the cells name them all beyond doubt.
pub fn columns<const N: usize>(cells: &[&str]) -> Option<[usize; N]> {
    let found = if is_box_game::<N>() { box_cells(cells)? } else { pile_cells(cells) };
    found.try_into().ok()
}

/// `a,b,x,y` gives four cells, which makes no header.
fn pile_cells(cells: &[&str]) -> Vec<usize> {
    let by_word = indices(cells, |cell| has_word(cell, "pile"));
    if by_word.len() == 2 {
        return by_word;
    }
    let is_present = |letter: &&str| cells.iter().any(|cell| is_just(cell, letter));
    let whole_pairs =
        [["a", "b"], ["x", "y"]].into_iter().filter(|pair| pair.iter().all(is_present));
    let letters: Vec<_> = whole_pairs.flatten().collect();
    indices(cells, |cell| letters.iter().any(|letter| is_just(cell, letter)))
}

fn box_cells(cells: &[&str]) -> Option<Vec<usize>> {
    use Spelling::{JustLetter, JustWord, LetterAmongOthers, Stem, WordAmongOthers};

    if let Some(by_word) = one_cell_for_each_column(cells, &[JustWord, WordAmongOthers, Stem]) {
        return Some(by_word);
    }
    // Beside a whole word, a letter is more likely something else, such as a row number `n`.
    let has_whole_word =
        |column| !cells_naming(column, cells, &[JustWord, WordAmongOthers]).is_empty();
    if Column::ALL.into_iter().any(has_whole_word) {
        return None;
    }
    one_cell_for_each_column(cells, &[JustLetter, LetterAmongOthers])
}

fn one_cell_for_each_column(cells: &[&str], spellings: &[Spelling]) -> Option<Vec<usize>> {
    let only_cell = |column| match cells_naming(column, cells, spellings)[..] {
        [index] => Some(index),
        _ => None,
    };
    Column::ALL.into_iter().map(only_cell).collect()
}

/// The cells that name the column in the first of the `spellings` that any cell has.
fn cells_naming(column: Column, cells: &[&str], spellings: &[Spelling]) -> Vec<usize> {
    for spelling in spellings {
        let names = |cell: &str| spelling.column_in(cell) == Some(column) && !states_number(cell);
        let found = indices(cells, names);
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// As `n <= 100` does, but neither `limit1` nor `limit (below 100)`.
fn states_number(cell: &str) -> bool {
    terms(without_remark(cell)).any(is_digits)
}

/// Whether the cell is the name, perhaps with a remark in brackets, as in `a (stones)`.
fn is_just(cell: &str, name: &str) -> bool {
    without_remark(cell).trim().eq_ignore_ascii_case(name)
}

fn without_remark(cell: &str) -> &str {
    cell.find(['(', '[']).map_or(cell, |at| &cell[..at])
}

fn indices(cells: &[&str], test: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..cells.len()).filter(|&index| test(cells[index])).collect()
}
