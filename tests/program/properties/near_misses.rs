//! Files whose rows the fast path can take, among rows that differ from those by a little.

use super::dice::Dice;
use crate::program_input::Columns;

const SEPARATORS: &[&str] = &[",", ";", "\t", " ", "|"];
const PADDINGS: &[&str] = &["", "", " ", "   "];
const NOTES: &[&str] = &["", "", "7", "x", "won easily", "-1.5", "(a)", "a|b", "summer"];

/// Each may take the place of any cell.
#[rustfmt::skip]
const ODD_CELLS: &[&str] = &[
    "Total", " **totals:** ", "Subtotal (2)", "grand total", "SUM", "Ｔotal",
    "", "\t", "#", "# x", "x #", "\"", "\"x", "\"3\"", "3 5", "3,5", "3;5", "3.0", "3x", "３", "x\ry",
    "18446744073709551616",
    "\"3\"x", "x\"3\"", "\"\"3\"\"", "\"3\"\"", "3\"\"", "\"3\" \"\"", "\"3", "3\"", "\"\"", "\"\"\"\"",
    "\"Total\"", "\" Sum \"", "\"3 5\"", "\"3,5\"", "\"3;5\"", "\"3\t5\"", "\"3|5\"", "\"x # y\"",
    "\"x\ny\"", "\"3\n\"", "\"\t3\"",
];

/// Which cells have quotes that they do not need.
#[derive(Clone, Copy)]
enum Quoting {
    None,
    /// As R writes them.
    AllButNumbers,
    All,
    /// The padding is inside the quotes.
    AllWithPadding,
}

impl Quoting {
    const CHOICES: [Self; 6] =
        [Self::None, Self::None, Self::AllButNumbers, Self::All, Self::All, Self::AllWithPadding];

    /// A cell that has a quote is a near miss as it is.
    fn written(self, cell: &str, (before, after): (&str, &str)) -> String {
        let is_bare = match self {
            Self::None => true,
            Self::AllButNumbers => cell.parse::<u64>().is_ok(),
            Self::All | Self::AllWithPadding => false,
        };
        match self {
            _ if is_bare || cell.contains('"') => format!("{before}{cell}{after}"),
            Self::AllWithPadding => format!("\"{before}{cell}{after}\""),
            _ => format!("{before}\"{cell}\"{after}"),
        }
    }
}

/// A layout of rows that the fast path should take.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    PaddedList,
    /// The game's columns come first, and others may follow.
    NumbersFirst,
    /// It starts with a label or a row number.
    Labelled,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::PaddedList, Self::NumbersFirst, Self::Labelled];
}

/// The file, and the columns to read it with.
pub fn file_of_near_misses<const N: usize>(kind: Kind, dice: &mut Dice) -> (Vec<u8>, Columns<N>) {
    let separator = dice.pick(SEPARATORS);
    let labels = usize::from(kind == Kind::Labelled);
    let notes = if kind == Kind::PaddedList { 0 } else { dice.below(3) };
    let mut places: [usize; N] = std::array::from_fn(|index| labels + index);
    if kind != Kind::PaddedList && dice.one_in(4) {
        places.swap(0, N - 1);
    }
    let (header, columns) = header(labels, places, notes, dice);

    let padding = dice.pick(if kind == Kind::PaddedList { &PADDINGS[2..] } else { PADDINGS });
    let padding = dice.pick(&[(padding, ""), ("", padding), (padding, padding)]);
    let has_notes = !dice.one_in(3);
    let quoting = dice.pick(&Quoting::CHOICES);
    let joined = |cells: &[String], padding| {
        let cells: Vec<_> = cells.iter().map(|cell| quoting.written(cell, padding)).collect();
        cells.join(separator)
    };
    let mut lines = vec![joined(&header, ("", ""))];
    for number in 0..20 {
        let mut cells = vec![number.to_string(); labels];
        cells.extend((0..N).map(|_| (dice.number() % 10u128.pow(19)).to_string()));
        cells.extend((0..notes).map(|_| if has_notes { dice.pick(NOTES) } else { "" }.to_owned()));
        if dice.one_in(4) {
            spoil(&mut cells, &header, dice);
        }
        lines.push(joined(&cells, padding));
    }
    (lines.join(dice.pick(&["\n", "\r\n"])).into_bytes(), columns)
}

/// It has the game's names, or pandas' numbers, or no cell at all.
fn header<const N: usize>(
    labels: usize,
    places: [usize; N],
    notes: usize,
    dice: &mut Dice,
) -> (Vec<String>, Columns<N>) {
    let mut cells = vec![dice.pick(&["", "id"]).to_owned(); labels];
    match dice.below(4) {
        0 if labels + notes == 0 => (Vec::new(), Columns::Usual),
        0 => (Vec::new(), Columns::Placed(places)),
        // A corner above rows that have no label, so that a row's padding looks like it.
        1 if labels + notes == 0 && dice.one_in(2) => {
            cells.push(String::new());
            cells.extend((0..N).map(|number| number.to_string()));
            (cells, dice.pick(&[None, Some(places)]).map_or(Columns::Usual, Columns::Placed))
        }
        1 => {
            cells.extend((0..N + notes).map(|number| number.to_string()));
            (cells, Columns::Placed(places))
        }
        _ => {
            cells.resize(labels + N + notes, "note".to_owned());
            for (place, name) in places.into_iter().zip(["a", "b", "n"]) {
                cells[place] = name.to_owned();
            }
            (cells, Columns::Usual)
        }
    }
}

fn spoil(cells: &mut Vec<String>, header: &[String], dice: &mut Dice) {
    let place = dice.below(cells.len());
    match dice.below(6) {
        0 => cells.insert(place + dice.below(2), dice.pick(&["7", "x", ""]).to_owned()),
        1 => _ = cells.remove(place),
        2 => *cells = header.to_vec(),
        _ => cells[place] = dice.pick(ODD_CELLS).to_owned(),
    }
}
