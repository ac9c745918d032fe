//! What each game calls its columns.

use super::text::{is_digits, is_one_of, words};

/// A name for each of the box game's columns, and the test of whether a cell gives a name.
type Spelling = ([&'static str; 3], fn(&str, &str) -> bool);

/// The closest spellings come first.
pub const BY_WORD: &[Spelling] = &[
    (["boxes", "items", "limit"], is_just),
    (["boxes", "items", "limit"], has_word),
    (["box", "item", "limit"], |cell, name| cell.to_lowercase().contains(name)),
];
pub const BY_LETTER: &[Spelling] = &[(["a", "b", "n"], is_just), (["a", "b", "n"], has_word)];

/// The cell of each of a case's numbers, if the cells name them all beyond doubt.
pub fn columns<const N: usize>(cells: &[&str]) -> Option<[usize; N]> {
    let found = if N == 2 { pile_cells(cells) } else { box_cells(cells)? };
    found.try_into().ok()
}

fn pile_cells(cells: &[&str]) -> Vec<usize> {
    let has = |letter: &&str| cells.iter().any(|cell| is_just(cell, letter));
    let pairs = [["a", "b"], ["x", "y"]].into_iter().filter(|pair| pair.iter().all(has));
    let letters = Vec::from_iter(pairs.flatten()).join(" ");
    let by_word = indices(cells, |cell| has_word(cell, "pile"));
    if by_word.len() == 2 { by_word } else { indices(cells, |cell| is_just(cell, &letters)) }
}

fn box_cells(cells: &[&str]) -> Option<Vec<usize>> {
    let one_each = |spellings| {
        let found = naming(cells, spellings);
        found.iter().all(|cells| cells.len() == 1).then(|| found.concat())
    };
    // Beside a whole word, a letter is more likely something else, such as a row number `n`.
    let has_no_word = naming(cells, &BY_WORD[..2]).iter().all(Vec::is_empty);
    one_each(BY_WORD).or_else(|| one_each(BY_LETTER).filter(|_| has_no_word))
}

/// For each column, the cells that name it in the closest spelling. `a^b` names none.
pub fn naming(cells: &[&str], spellings: &[Spelling]) -> [Vec<usize>; 3] {
    [0, 1, 2].map(|column| {
        let mut found = spellings.iter().map(|(names, gives)| {
            let only = |cell: &str| (0..3).filter(|&any| gives(cell, names[any])).eq([column]);
            indices(cells, |cell| gives(cell, names[column]) && only(cell) && !states_number(cell))
        });
        found.find(|cells| !cells.is_empty()).unwrap_or_default()
    })
}

/// As `n <= 100` does, but neither `limit1` nor `limit (below 100)`.
pub fn states_number(cell: &str) -> bool {
    let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
    without_remark(cell).split(is_gap).any(is_digits)
}

fn has_word(cell: &str, name: &str) -> bool {
    words(cell).any(|word| word.eq_ignore_ascii_case(name))
}

/// Whether the cell is one of the `names`, perhaps with a remark in brackets, as in `a (stones)`.
fn is_just(cell: &str, names: &str) -> bool {
    is_one_of(without_remark(cell).trim(), names)
}

fn without_remark(cell: &str) -> &str {
    cell.find(['(', '[']).map_or(cell, |at| &cell[..at])
}

fn indices(cells: &[&str], test: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..cells.len()).filter(|&index| test(cells[index])).collect()
}
