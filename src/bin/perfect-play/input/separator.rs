//! The two ways to split a record: into fields, where quotes protect nothing, and into CSV cells.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Semicolons,
    Commas,
    Tabs,
    Bars,
    Blanks,
}

thread_local! {
    /// One for each separator, because a parser takes as long to build as to read dozens of rows.
    static CSV_PARSERS: RefCell<[csv_core::Reader; 5]> = RefCell::new(Separator::ALL.map(|by| {
        // Records arrive whole and hold no CR, so nothing ends them early.
        ReaderBuilder::new().delimiter(by.byte()).terminator(Terminator::Any(b'\r')).build()
    }));
}

impl Separator {
    /// In the order in which they are tried on a title.
    pub const ALL: [Self; 5] =
        [Self::Semicolons, Self::Commas, Self::Tabs, Self::Bars, Self::Blanks];

    pub fn byte(self) -> u8 {
        b";,\t| "[self as usize]
    }

    pub fn name(self) -> &'static str {
        ["semicolons", "commas", "tabs", "bars", "blanks"][self as usize]
    }

    /// Without a header, a tab is a blank.
    pub fn plain(self) -> Self {
        if self == Self::Tabs { Self::Blanks } else { self }
    }

    /// The fields, up to the last that is not empty.
    pub fn fields(self, text: &str) -> Vec<&str> {
        let mut fields: Vec<_> = match self {
            Self::Blanks => text.split_whitespace().map(unquote).collect(),
            _ => text.split(char::from(self.byte())).map(unquote).collect(),
        };
        fields.truncate(filled_len(&fields));
        fields
    }

    /// The cells, unless the text ends inside quotes.
    ///
    /// The parser only says where each cell ends, because its own copy makes 35 of `"3"5`.
    pub fn cells(self, text: &str) -> Option<Vec<&str>> {
        let spaced = (self == Self::Blanks).then(|| text.replace('\t', " "));
        let input = [spaced.as_deref().unwrap_or(text).as_bytes(), &[self.byte()]].concat();
        let mut unused_copy = input.clone();
        let is_padding = |byte: &&u8| **byte == b' ' || (**byte == b'\t' && self != Self::Tabs);
        CSV_PARSERS.with_borrow_mut(|parsers| {
            let parser = &mut parsers[self as usize];
            parser.reset();
            let (mut cells, mut start) = (Vec::new(), 0);
            loop {
                // The parser would not see a quote after a blank.
                start += input[start..].iter().take_while(is_padding).count();
                match parser.read_field(&input[start..], &mut unused_copy) {
                    _ if start == input.len() => return Some(cells),
                    (ReadFieldResult::Field { .. }, len, _) => {
                        cells.push(unquote(&text[start..start + len - 1]));
                        start += len;
                    }
                    _ => return None,
                }
            }
        })
    }

    /// Whether each line break is in a well-formed quoted cell, whose inner quotes come in pairs.
    pub fn quotes_line_breaks(self, text: &str) -> bool {
        let is_sound = |cell: &str| !cell.contains('\n') || !cell.replace("\"\"", "").contains('"');
        self.cells(text).is_some_and(|cells| cells.into_iter().all(is_sound))
    }
}

/// The separator and the fields of a record that no header describes.
pub fn fields(text: &str) -> (Separator, Vec<&str>) {
    let is_used = |separator: &Separator| text.as_bytes().contains(&separator.byte());
    let mark = [Separator::Semicolons, Separator::Commas].into_iter().find(is_used);
    let separator = mark.unwrap_or(Separator::Blanks);
    (separator, separator.fields(text))
}

/// The length without the empty cells at the end.
pub fn filled_len(cells: &[&str]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// A field without the blanks and one pair of quotes around it.
pub fn unquote(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map_or(field, str::trim)
}
