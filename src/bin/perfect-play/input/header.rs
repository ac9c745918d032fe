//! A line that names the game's columns.

use super::cells::Separator;
use super::columns::{Columns, places_of_names};
use super::layout::Layout;
use super::messages::FatalError;
use super::names::{is_box_game, names_a_rule, places_of_usual_names, without_remark};
use super::number::is_number;
use super::record::Record;
use super::row_numbers::Extent;
use super::titles::{has_names_at, is_linking_word, is_value, may_be_case, may_be_row};

pub struct Header<const N: usize> {
    pub line: u64,
    pub extent: Extent,
    pub layout: Layout<N>,
    /// It starts with `# `, as NumPy writes it.
    pub is_comment: bool,
    /// As `# random a b pairs` may be, and any header of columns by place. Only a row of its shape shows
    /// that it is a header.
    pub may_be_prose: bool,
    /// Why the program must stop if this header applies.
    pub stop: Option<FatalError>,
}

impl<const N: usize> Header<N> {
    pub fn find(record: &Record, columns: &Columns<N>) -> Option<Self> {
        let text = if record.is_comment() { record.after_comment_mark() } else { &record.text };
        let mut separators =
            Separator::ALL.into_iter().filter(|separator| separator.occurs_in(text));
        separators.find_map(|separator| Self::split_at(separator, record, columns))
    }

    pub fn split_at(separator: Separator, record: &Record, columns: &Columns<N>) -> Option<Self> {
        // With columns by place, any title may be the header.
        if columns.are_placed() && (record.is_comment() || may_be_row(record, columns)) {
            return None;
        }
        let (line, is_comment) = (record.line, record.is_comment());
        let text = if is_comment { record.after_comment_mark() } else { &record.as_written };
        let header_of = |names: Vec<&str>| {
            let places = places_in(&names, separator, line, columns)?;
            let has_sign_of_prose = match separator {
                Separator::Blanks => is_comment || has_punctuation(&names, text),
                Separator::Tabs => is_comment,
                _ => false,
            };
            let stop = match columns {
                Columns::Usual => stop_at(line, &names, places, is_comment),
                _ => None,
            };
            let indent = if is_comment { 0 } else { record.indent() };
            Some(Self {
                line,
                extent: Extent { line, cells: names.len(), indent },
                layout: Layout::of_header(&names, separator, places),
                is_comment,
                may_be_prose: has_sign_of_prose || columns.are_placed(),
                stop,
            })
        };
        separator.splittings(&Record::new(line, text)).find_map(header_of)
    }

    /// Whether the line can hardly be anything but a header.
    pub fn is_sure(&self) -> bool {
        !self.is_comment && !self.may_be_prose
    }

    /// Whether the header applies to a file whose first case is this record.
    pub fn applies_to(&self, first_case: &Record) -> bool {
        let fits = self.layout.fits(first_case);
        if self.may_be_prose && !fits {
            return false;
        }
        let (separator, text) = (self.layout.separator, first_case.bare());
        let has_separator =
            separator.occurs_in(text) || text.contains(char::from(separator.byte()));
        let has_separator =
            has_separator && Separator::of(text).is_like(separator) && (fits || !self.is_comment);
        // With the header's separator, `1,3,` below `id,a,b` is a bad row, and no case by position.
        has_separator || self.layout.has_case(first_case)
    }
}

fn places_in<const N: usize>(
    names: &[&str],
    separator: Separator,
    line: u64,
    columns: &Columns<N>,
) -> Option<[usize; N]> {
    match columns {
        Columns::Usual => {
            let places = places_of_usual_names(names)?;
            // `pile=3,pile=5` has the names too.
            let chosen = places.map(|place| without_remark(names[place])).join(",");
            let gives_numbers = may_be_case(&Record::new(line, &chosen));
            let is_text = separator == Separator::Blanks && is_running_text(names, places);
            // So has the row `3,5,B,A`, which says who won and who lost.
            let before_names = &names[..*places.iter().min()?];
            let is_row = before_names.iter().filter(|cell| is_number(cell)).count() >= N;
            (!gives_numbers && !is_text && !is_row).then_some(places)
        }
        Columns::Named(chosen) => places_of_names(chosen, names),
        Columns::Placed(chosen) => {
            let has_value =
                chosen.iter().filter_map(|&place| names.get(place)).any(|name| is_value(name));
            (has_names_at(names, chosen) && !has_value).then_some(*chosen)
        }
    }
}

/// Split at blanks, these only seem to name the columns: `Piles a and b`, `a 3 b 5` and
/// `first pile second pile`.
fn is_running_text<const N: usize>(words: &[&str], places: [usize; N]) -> bool {
    let has_name_twice = words[places[0]].eq_ignore_ascii_case(words[places[1]]);
    has_name_twice || words.iter().any(|word| is_linking_word(word) || is_number(word))
}

/// Then a blank may stand inside a name, as in `Format: a b` and `a (stones) b (stones)`.
fn has_punctuation(words: &[&str], text: &str) -> bool {
    let starts_with_mark = |word: &&str| word.starts_with(|mark: char| mark.is_ascii_punctuation());
    text.contains([':', ',', ';', '\t']) || words.iter().any(starts_with_mark)
}

fn stop_at<const N: usize>(
    line: u64,
    names: &[&str],
    places: [usize; N],
    is_comment: bool,
) -> Option<FatalError> {
    if !is_box_game::<N>() {
        let has_rule = names.iter().any(|name| names_a_rule(name));
        return has_rule.then_some(FatalError::ColumnOfRules { line });
    }
    // `# small limit, many boxes, few items` may give the order of the columns, or may not.
    let has_phrase = places.iter().any(|&place| without_remark(names[place]).contains(' '));
    let is_in_doubt = is_comment && has_phrase && !places.is_sorted();
    is_in_doubt.then_some(FatalError::UnknownBoxColumns { line })
}
