//! A line that names the game's columns.

use super::columns::{Columns, places_of_names};
use super::messages::FatalError;
use super::names::{is_box_game, names_a_rule, places_of_usual_names, unknown_columns};
use super::row_numbers::Extent;
use super::rows::Layout;
use super::text::cells::{is_number, without_remark};
use super::text::{Record, Separator, normalise};
use super::titles::{has_names_at, reads_as_title};
use super::values::{gives_values, is_value};
use super::words::is_linking_word;

pub struct Header<const N: usize> {
    pub line: u64,
    pub extent: Extent,
    pub layout: Layout<N>,
    pub form: Form,
    /// Why the program must stop if this header applies.
    pub stop: Option<FatalError>,
}

/// What else the line could be. The more doubt there is, the more the rows below it must show.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// It can hardly be anything but a header, as `a,b`.
    Sure,
    /// As NumPy writes it, `# a,b`. The first case must have its shape, or be good under it.
    Comment,
    /// As `# random a b pairs`, or any header of columns by place. A row must have its shape.
    Prose,
}

impl<const N: usize> Header<N> {
    pub fn find(record: &Record, columns: &Columns<N>) -> Option<Self> {
        let text = if record.is_comment() { record.after_comment_mark() } else { &record.text };
        Separator::all_in(text).find_map(|separator| Self::split_at(separator, record, columns))
    }

    pub fn find_sure(record: &Record, columns: &Columns<N>) -> Option<Self> {
        Self::find(record, columns).filter(|header| header.form == Form::Sure)
    }

    pub fn split_at(separator: Separator, record: &Record, columns: &Columns<N>) -> Option<Self> {
        // With columns by place, any title may be the header.
        if columns.are_placed() && (record.is_comment() || !reads_as_title(record, columns)) {
            return None;
        }
        let (line, is_comment) = (record.line, record.is_comment());
        let text = if is_comment { record.after_comment_mark() } else { &record.as_written };
        let names_line = Record::new(line, text);
        let header_of = |names: Vec<&str>| {
            let places = places_in(&names, separator, columns)?;
            let has_sign_of_prose = match separator {
                Separator::Blanks => is_comment || has_punctuation(&names, text),
                Separator::Tabs => is_comment,
                _ => false,
            };
            let form = if has_sign_of_prose || columns.are_placed() {
                Form::Prose
            } else if is_comment {
                Form::Comment
            } else {
                Form::Sure
            };
            let stop = match columns {
                Columns::Usual => stop_at(record, separator, &names, places),
                _ => None,
            };
            Some(Self {
                line,
                extent: Extent::of(record, names.len()),
                layout: Layout::of_names(&names_line, &names, separator, places),
                form,
                stop,
            })
        };
        separator.splittings(&names_line).find_map(header_of)
    }

    /// Whether the header applies to a file whose first case is this record.
    pub fn applies_to(&self, first_case: &Record) -> bool {
        let (fits, has_case) = (self.layout.fits(first_case), self.layout.has_case(first_case));
        // With the header's separator, `1,3,` below `id,a,b` is a bad row, and no case by position.
        let has_separator = self.has_separator_of(first_case.bare());
        match self.form {
            Form::Sure => has_case || has_separator,
            Form::Comment => has_case || (fits && has_separator),
            Form::Prose => fits && (has_case || has_separator),
        }
    }

    fn has_separator_of(&self, row: &str) -> bool {
        let separator = self.layout.separator;
        // A row of Markdown needs no frame.
        let occurs = separator.occurs_in(row) || row.contains(char::from(separator.byte()));
        occurs && Separator::of(row).is_like(separator)
    }
}

fn places_in<const N: usize>(
    names: &[&str],
    separator: Separator,
    columns: &Columns<N>,
) -> Option<[usize; N]> {
    match columns {
        Columns::Usual => {
            let places = places_of_usual_names(names)?;
            // `pile=3,pile=5` has the names too.
            let chosen = places.map(|place| without_remark(names[place])).join(",");
            let gives_numbers = gives_values(&normalise(&chosen));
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
    header: &Record,
    separator: Separator,
    names: &[&str],
    places: [usize; N],
) -> Option<FatalError> {
    let line = header.line;
    if !is_box_game::<N>() && names.iter().any(|name| names_a_rule(name)) {
        return Some(FatalError::ColumnOfRules { line, separator });
    }
    // `# small limit, many boxes, few items` may give the order of the columns, or may not.
    let has_phrase = places.iter().any(|&place| is_phrase::<N>(names[place]));
    let is_in_doubt = header.is_comment() && has_phrase && !places.is_sorted();
    is_in_doubt.then(|| unknown_columns::<N>(line, separator))
}

/// A pile's own name may take two words, as `Pile 2` does.
fn is_phrase<const N: usize>(name: &str) -> bool {
    let most_words_in_name = if is_box_game::<N>() { 1 } else { 2 };
    without_remark(name).split(' ').filter(|word| !word.is_empty()).count() > most_words_in_name
}
