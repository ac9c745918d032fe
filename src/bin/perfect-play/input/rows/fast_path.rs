//! The fast path: rows whose numbers fit in `u64`, and whose other cells are plain ASCII.
//!
//! A layout gives it the [`Form`] of the rows. A cell may have quotes around it that it does not need.
//! Any other quote, and any `#`, may change what a row means, so it declines a row that has one.
//! Whatever it declines goes to the general path.

use super::text::Separator;

/// The digits of `u64::MAX`.
const LONGEST_NUMBER: usize = 20;

/// Room for the longest number and a CRLF, so that one check of the length covers them all.
const NUMBER_WINDOW: usize = LONGEST_NUMBER + 2;

/// So many cases stay in the fastest cache until they are answered.
pub const LONGEST_RUN: usize = 512;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// For each byte, whether it is printable ASCII other than `"` and `#`. Looking it up is quicker than
/// comparing.
static IS_PLAIN: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = b' ';
    while byte <= b'~' {
        table[byte as usize] = byte != b'"' && byte != b'#';
        byte += 1;
    }
    table
};

/// What a row must look like.
#[derive(Clone, Copy)]
pub struct Form<const N: usize> {
    pub separator: Separator,
    /// That is blanks around a number, and empty cells at the end.
    pub may_have_padding: bool,
    /// That is one pair around a cell that does not need them.
    pub may_have_quotes: bool,
    /// The rows are plain, but have the second pile first.
    pub is_reversed: bool,
    /// `None` for plain rows.
    pub table: Option<Table<N>>,
}

#[derive(Clone, Copy)]
pub struct Table<const N: usize> {
    pub cells: usize,
    /// The place of each of a case's numbers among the cells.
    pub columns: [usize; N],
}

/// The cases of one or more such lines at the start of `bytes`, and what follows them. The cases
/// are written to `room`. `is_in_doubt` gets the place and the text of every other cell.
pub fn lines<'r, 'b, const N: usize>(
    bytes: &'b [u8],
    form: Form<N>,
    is_in_doubt: impl Fn(usize, &[u8]) -> bool,
    room: &'r mut [[u64; N]],
) -> Option<(&'r [[u64; N]], &'b [u8])> {
    let unquoted = move || Form { may_have_quotes: false, ..form };
    let unquoted_line = move |bytes| unquoted().plain_line(bytes);
    let unpadded_line =
        move |bytes| Form { may_have_padding: false, ..unquoted() }.plain_line(bytes);
    // Each arm compiles to a loop of its own, so rows pay nothing for what they lack.
    let (count, rest) = match form.table {
        None if unpadded_line(bytes).is_some() => run(bytes, room, unpadded_line),
        None if unquoted_line(bytes).is_some() => run(bytes, room, unquoted_line),
        None => run(bytes, room, move |bytes| form.plain_line(bytes)),
        Some(table) if unquoted().table_line(bytes, table, &is_in_doubt).is_some() => {
            run(bytes, room, move |bytes| unquoted().table_line(bytes, table, &is_in_doubt))
        }
        Some(table) => run(bytes, room, |bytes| form.table_line(bytes, table, &is_in_doubt)),
    };
    if form.is_reversed {
        room[..count].iter_mut().for_each(|case| case.reverse());
    }
    (count > 0).then_some((&room[..count], rest))
}

/// Reads lines until one is declined or the room is full. Gives their number, and what follows.
#[inline(never)]
fn run<'b, const N: usize>(
    mut bytes: &'b [u8],
    room: &mut [[u64; N]],
    line: impl Fn(&'b [u8]) -> Option<([u64; N], &'b [u8])>,
) -> (usize, &'b [u8]) {
    let mut count = 0;
    for slot in room.iter_mut() {
        let Some((case, rest)) = line(bytes) else { break };
        *slot = case;
        count += 1;
        bytes = rest;
    }
    (count, bytes)
}

// Each of these reads something at the start of `bytes`, and gives what follows it.
impl<const N: usize> Form<N> {
    #[inline(always)]
    fn plain_line(self, mut bytes: &[u8]) -> Option<([u64; N], &[u8])> {
        let mut numbers = [0; N];
        for (place, slot) in numbers.iter_mut().enumerate() {
            (*slot, bytes) = self.number_cell(bytes)?;
            bytes = if place + 1 < N { self.cell_end(bytes)? } else { self.line_end(bytes)? };
        }
        Some((numbers, bytes))
    }

    #[inline(always)]
    fn table_line(
        self,
        mut bytes: &[u8],
        Table { cells, columns }: Table<N>,
        is_in_doubt: impl Fn(usize, &[u8]) -> bool,
    ) -> Option<([u64; N], &[u8])> {
        let mut numbers = [0; N];
        for place in 0..cells {
            match columns.iter().position(|&column| column == place) {
                Some(index) => (numbers[index], bytes) = self.number_cell(bytes)?,
                None => {
                    (_, bytes) =
                        self.other_cell(bytes).filter(|(text, _)| !is_in_doubt(place, text))?
                }
            }
            bytes = if place + 1 < cells { self.cell_end(bytes)? } else { self.line_end(bytes)? };
        }
        Some((numbers, bytes))
    }

    #[inline(always)]
    fn number_cell(self, bytes: &[u8]) -> Option<(u64, &[u8])> {
        let bytes = self.padding(bytes, |byte| self.separator.is_padding(byte));
        let Some(inside) = self.quote(bytes) else { return bare_number(bytes) };
        let (value, rest) = bare_number(self.padding_within_cell(inside))?;
        Some((value, self.quote(self.padding_within_cell(rest))?))
    }

    /// Its text is without the quotes.
    #[inline(always)]
    fn other_cell(self, bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let Some(inside) = self.quote(self.padding_within_cell(bytes)) else {
            return self.plain_text(bytes);
        };
        let (text, rest) = self.plain_text(inside)?;
        Some((text, self.quote(rest)?))
    }

    /// It ends before a separator, a quote, and a `#`, which may start a comment.
    #[inline(always)]
    fn plain_text(self, bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let separator = self.separator.byte();
        let len =
            bytes.iter().position(|&byte| !IS_PLAIN[usize::from(byte)] || byte == separator)?;
        Some(bytes.split_at(len))
    }

    #[inline(always)]
    fn cell_end(self, bytes: &[u8]) -> Option<&[u8]> {
        match self.padding_within_cell(bytes) {
            [next, rest @ ..] if self.separator.matches(*next) => Some(rest),
            _ => None,
        }
    }

    #[inline(always)]
    fn line_end(self, mut bytes: &[u8]) -> Option<&[u8]> {
        let Self { separator, .. } = self;
        let is_gap = |byte| separator.is_padding(byte) || separator.matches(byte);
        loop {
            let rest = self.padding(bytes, is_gap);
            if let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = rest {
                return Some(rest);
            }
            // Only an empty cell in quotes may follow, and it needs a separator before it.
            let gap = &bytes[..bytes.len() - rest.len()];
            bytes = self.quote(self.quote(rest)?)?;
            if !gap.iter().any(|&byte| separator.matches(byte)) {
                return None;
            }
        }
    }

    #[inline(always)]
    fn quote(self, bytes: &[u8]) -> Option<&[u8]> {
        bytes.strip_prefix(b"\"").filter(|_| self.may_have_quotes)
    }

    #[inline(always)]
    fn padding_within_cell(self, bytes: &[u8]) -> &[u8] {
        let Self { separator, .. } = self;
        self.padding(bytes, |byte| separator.is_padding(byte) && !separator.matches(byte))
    }

    #[inline(always)]
    fn padding(self, bytes: &[u8], is_padding: impl Fn(u8) -> bool) -> &[u8] {
        let padding = bytes.iter().take_while(|&&byte| self.may_have_padding && is_padding(byte));
        &bytes[padding.count()..]
    }
}

#[inline(always)]
fn bare_number(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let (value, digits) = number(bytes.first_chunk()?)?;
    Some((value, &bytes[digits..]))
}

/// The number at the start of `window`, and its length. It ends after 20 digits at the latest; if a
/// further digit follows, the cell does not end there.
#[inline(always)]
fn number(window: &[u8; NUMBER_WINDOW]) -> Option<(u64, usize)> {
    let words = window.as_chunks::<8>().0;
    let (first, first_len) = digits_in_word(words[0]);
    if first_len < 8 {
        return (first_len > 0).then_some((first, first_len));
    }
    let (second, second_len) = digits_in_word(words[1]);
    if second_len < 8 {
        return Some((first * POWERS_OF_TEN[second_len] + second, 8 + second_len));
    }
    // At most four digits remain. One by one, they take less time than a third word.
    let mut value = first * 100_000_000 + second;
    let mut len = 16;
    while len < LONGEST_NUMBER && window[len].is_ascii_digit() {
        value = value.checked_mul(10)?.checked_add(u64::from(window[len] - b'0'))?;
        len += 1;
    }
    Some((value, len))
}

/// The number at the start of eight bytes, and its length. They are loaded as one word, with the
/// first of them lowest.
#[inline(always)]
fn digits_in_word(bytes: [u8; 8]) -> (u64, usize) {
    // This turns each digit into its value, and every other byte into something above 9.
    let digits = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    let others = bytes_above_nine(digits);
    if others == 0 {
        return (eight_digits(digits), 8);
    }
    let len = others.trailing_zeros() / 8;
    // The shift drops the bytes after the number, and puts zeros before it.
    (eight_digits(digits.unbounded_shl(64 - 8 * len)), len as usize)
}

/// The top bit of each byte that is above 9. Only the lowest such bit is sure.
#[inline]
fn bytes_above_nine(word: u64) -> u64 {
    // A byte above 9 has its top bit set, or gets it from this sum. Only such a byte can carry.
    let raised = word.wrapping_add(EACH_BYTE * (0x7F - 9));
    (word | raised) & (EACH_BYTE * 0x80)
}

/// The number whose digits are the bytes of `digits`, lowest byte first.
///
/// Each product adds 10, 100 or 10,000 times a group of digits to the next group. So digits join
/// into pairs, pairs into fours, and fours into one number.
#[inline]
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}
