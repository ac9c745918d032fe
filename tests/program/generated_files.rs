//! Seeded input files: mostly clean rows of one shape, with titles above and damage here and there.

use fastrand::Rng;

#[rustfmt::skip]
const ODDITIES: &[&str] = &[
    " ", "\t", ",", ";", "\"", "\"\"", "#", "# ", " # ", "-", "+", ".", "/", ":", "=", "e", "_", "0", "7", "\r", "\n",
    "(", ")", "[", "]", "{", "}", "a", "b", "n", "x", "Boxes", "ITEMS", "limit", "pile", "n a b", "a,b,n", "NA", "1st",
    "\0", "\x1A", "\u{85}", "\u{A0}", "\u{3000}", "\u{FEFF}", "\u{FF00}", "！", "３", "，", "～", "｟", "٣", "堆", "😀",
];

const WYTHOFF_NAMES: &[&[&str]] = &[&["a", "b"], &["X", "y (stones)"], &["1st pile", "Pile_2"]];

const BOX_NAMES: &[&[&str]] = &[
    &["a", "b", "n"],
    &["boxes", "Items", "LIMIT"],
    &["n_boxes", "items (b)", "\"limit\""],
    &["boxes", "items", "max"],
    &["boxes", "b", "n"],
];

const OTHER_NAMES: &[&str] = &[
    "",
    "",
    "id",
    "n",
    "x",
    "y",
    "and",
    "#",
    "a^b",
    "pile",
    "time_limit",
    "n<9",
    "\"a, b; c\"",
    "2026",
];

const NOTES: &[&str] =
    &["", "", "", "7", "NA", "cold", "two words", "\"x, y;\tz\"", "\"\"\"", "5\" nail", "see # 4"];

const PREFIXES: &[&str] =
    &["# ", "# columns: ", "Cases of ", "Input: ", "Saved 12:", "a=3 b:", "("];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn number(rng: &mut Rng) -> String {
    let any_width = rng.u64(..) >> rng.u32(..64);
    match rng.u8(..12) {
        0 => (u128::from(u64::MAX) - 50 + rng.u128(..100)).to_string(),
        1 => format!("{any_width:0width$}", width = rng.usize(..30)),
        2 => (rng.u128(..) >> rng.u32(..128)).to_string(),
        3 => (10u128.pow(rng.u32(..25)) - rng.u128(..2)).to_string(),
        _ => any_width.to_string(),
    }
}

fn junk(rng: &mut Rng) -> String {
    (0..rng.usize(..6)).map(|_| pick(rng, ODDITIES)).collect()
}

/// Puts an oddity into the line, perhaps in place of a character.
fn damaged(rng: &mut Rng, line: &str) -> String {
    let characters: Vec<char> = line.chars().collect();
    let (before, after) = characters.split_at(rng.usize(..=characters.len()));
    let oddity = pick(rng, ODDITIES).chars();
    before.iter().copied().chain(oddity).chain(after.iter().copied().skip(rng.usize(..2))).collect()
}

struct Shape {
    /// Each column's name, and whether it holds a number of the case.
    columns: Vec<(&'static str, bool)>,
    separator: &'static str,
}

impl Shape {
    fn any(rng: &mut Rng) -> Self {
        let width = rng.usize(2..=3);
        Self::new(rng, width)
    }

    fn new(rng: &mut Rng, width: usize) -> Self {
        let names = pick(rng, if width == 2 { WYTHOFF_NAMES } else { BOX_NAMES });
        let mut columns: Vec<_> = names.iter().map(|&name| (name, true)).collect();
        for _ in 0..pick(rng, &[0, 0, 0, 1, 1, 2]) {
            columns.push((pick(rng, OTHER_NAMES), false));
        }
        if rng.bool() {
            rng.shuffle(&mut columns);
        }
        Self { columns, separator: pick(rng, &[" ", "\t", ",", ";", ", "]) }
    }

    fn header(&self) -> String {
        self.columns.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(self.separator)
    }

    fn row(&self, rng: &mut Rng) -> String {
        let mut cells = Vec::new();
        for &(_, is_number) in &self.columns {
            let is_number = is_number && rng.u8(..20) > 0;
            cells.push(if is_number { number(rng) } else { pick(rng, NOTES).into() });
        }
        cells.join(self.separator)
    }

    fn top_line(&self, rng: &mut Rng) -> String {
        match rng.u8(..10) {
            0 => junk(rng),
            1 => format!("{}{}", rng.u8(..9), self.separator.repeat(rng.usize(..4))),
            2 => Self::any(rng).header(),
            3 => damaged(rng, &self.header()),
            4 => format!("{}{}", pick(rng, PREFIXES), self.header()),
            5 => format!("{}{}", pick(rng, PREFIXES), self.row(rng)),
            _ => self.header(),
        }
    }

    fn body_line(&self, rng: &mut Rng) -> String {
        let row = self.row(rng);
        match rng.u8(..16) {
            0 => junk(rng),
            1 => Self::any(rng).row(rng),
            2 => format!("[{row}],"),
            3 => format!("{row} # {}", junk(rng)),
            4 => row.trim_end_matches(|c: char| !c.is_ascii_digit()).into(),
            5..=7 => damaged(rng, &row),
            _ => row,
        }
    }
}

/// Most files have cases of `width` numbers.
pub fn file(rng: &mut Rng, width: usize) -> Vec<u8> {
    let shape = if rng.u8(..8) == 0 { Shape::any(rng) } else { Shape::new(rng, width) };
    let mut lines: Vec<_> = (0..rng.usize(..4)).map(|_| shape.top_line(rng)).collect();
    lines.extend((0..rng.usize(..12)).map(|_| shape.body_line(rng)));
    let text = lines.join(pick(rng, &["\n", "\r\n", "\r"]));

    let units = "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
    let mut bytes: Vec<u8> = match rng.u8(..6) {
        0 => units.flat_map(u16::to_le_bytes).collect(),
        1 => units.flat_map(u16::to_be_bytes).collect(),
        _ => text.clone().into_bytes(),
    };
    if rng.bool() {
        let stray = pick(rng, &[0x80, 0xB3, 0xD8, 0xDC, 0xEF, 0xFE, 0xFF]);
        bytes.insert(rng.usize(..=bytes.len()), stray);
    }
    bytes
}
