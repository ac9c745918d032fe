//! The program's reader against a reference reader, on seeded files cut into blocks anywhere.

use crate::reference_reader::{Event, assert_readers_agree, streamed};
use crate::support::generators::{any_width, big, seeded};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[rustfmt::skip]
const ODDITIES: &[&str] = &[
    " ", "\t", ",", ";", "\"", "\"\"", "#", "# ", "-", "+", ".", "/", ":", "e", "_", "0", "7", "\r", "\n",
    "a", "b", "n", "Boxes", "ITEMS", "limit", "n a b", "a,b,n", "\0", "\x1A", "\u{85}", "\u{A0}", "\u{3000}",
    "\u{FEFF}", "\u{FF00}", "！", "３", "，", "～", "｟", "٣", "堆", "😀",
];

fn number() -> impl Strategy<Value = String> {
    prop_oneof![
        8 => any_width().prop_map(|value| value.to_string()),
        1 => (0..100u128).prop_map(|past| (u128::from(u64::MAX) + past).to_string()),
        1 => (any_width(), 0..30usize).prop_map(|(value, width)| format!("{value:0width$}")),
        1 => big(2).prop_map(|value| value.to_string()),
    ]
}

/// Mostly clean lines of one shape, so that the fast path runs, with damage here and there.
fn text() -> impl Strategy<Value = String> {
    let oddity = || select(ODDITIES);
    let shape = (2..=3usize, select(&[" ", "\t", ",", ";"]), select(&["\n", "\r\n", "\r"]));
    shape.prop_flat_map(move |(width, separator, ending)| {
        let junk = move || vec(oddity(), 0..6).prop_map(|parts| parts.concat());
        let clean = move || vec(number(), width).prop_map(move |numbers| numbers.join(separator));
        let damaged = (clean(), any::<Index>(), oddity(), 0..2usize).prop_map(
            |(mut line, at, oddity, cut)| {
                let at = at.index(line.len() + 1 - cut);
                line.replace_range(at..at + cut, oddity);
                line
            },
        );
        let head = vec(prop_oneof![junk(), (0..9u8).prop_map(|count| count.to_string())], 0..3);
        let body = vec(prop_oneof![6 => clean(), 3 => damaged, 1 => junk()], 0..12);
        (head, body).prop_map(move |(head, body)| [head, body].concat().join(ending))
    })
}

fn file() -> impl Strategy<Value = Vec<u8>> {
    let stray = (any::<Index>(), select(&[0x80, 0xB3, 0xD8, 0xDC, 0xEF, 0xFE, 0xFF]));
    (text(), 0..6, vec(stray, 0..2)).prop_map(|(text, encoding, strays)| {
        let units = "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
        let mut bytes: Vec<u8> = match encoding {
            0 => units.flat_map(u16::to_le_bytes).collect(),
            1 => units.flat_map(u16::to_be_bytes).collect(),
            _ => text.clone().into_bytes(),
        };
        strays.into_iter().for_each(|(at, byte)| bytes.insert(at.index(bytes.len() + 1), byte));
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn readers_agree(bytes in file(), block_len in prop_oneof![1..5usize, 1..200usize, Just(1 << 16)]) {
        assert_readers_agree(&bytes, block_len);
    }
}

#[test]
fn readers_agree_at_the_limits() {
    for (filler, limit) in [(" ", (1 << 20) - 3), ("0", 99_999)] {
        for (len, is_within) in [(limit, true), (limit + 1, false), (3 * limit, false)] {
            let text =
                format!("1 2\r\n{}3 5\r\n4 7\r\n{}", filler.repeat(len), "6 10\r\n".repeat(9));
            assert_eq!(
                matches!(streamed::<2>(text.as_bytes(), 4096)[1], Event::Case(..)),
                is_within
            );
            for block_len in [7, 1 << 16, 1 << 22] {
                assert_readers_agree(text.as_bytes(), block_len);
            }
        }
    }
}

/// The tail of a long line can look like a clean case.
#[test]
fn no_part_of_a_long_line_is_read_as_a_case() {
    let start = format!("1 2\n{}", "x".repeat(1 << 21));
    assert_readers_agree(format!("{start}{}", "3 5\n".repeat(20)).as_bytes(), start.len());
}
