//! Lists as people type them, whose first case looks like pandas' numbered header.

use super::dice::Dice;

const TOPS: &[&str] = &["", "", "Results\n", "# my cases\n", "left right\n", "a,b,n\n"];
const HEADERS: &[&str] = &["a b n\n", "a b\n", "a b n note\n", "a b note\n"];
const INDENTS: &[&str] = &["", "", " ", "    ", "\t"];
const SEPARATORS: &[&str] = &[" ", "  ", "\t"];
const ENDINGS: &[&str] = &["", "", " # won", " # my own case", " easy", " 7"];

/// Its first row counts from 0. Any row may have an indent, and a comment or a note.
pub fn typed_list<const N: usize>(dice: &mut Dice) -> Vec<u8> {
    let tops = if dice.one_in(4) { HEADERS } else { TOPS };
    let mut text = dice.pick(tops).to_owned();
    let separator = dice.pick(SEPARATORS);
    for row in 0..2 + dice.below(2) {
        let number = |place| if row == 0 { place } else { dice.below(30) }.to_string();
        let numbers: Vec<_> = (0..N).map(number).collect();
        let (indent, ending) = (dice.pick(INDENTS), dice.pick(ENDINGS));
        text += &format!("{indent}{}{ending}\n", numbers.join(separator));
    }
    text.into_bytes()
}
