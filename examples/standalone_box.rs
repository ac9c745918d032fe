//! Codeforces 39E: the box game, in one file that needs no crate.
//!
//! Reads a line `boxes items limit`. Prints the *loser*: `Stas`, who moves first, or `Masha`, or
//! `Missing` for a draw. It also takes a file of tests: a count, and then many such lines.
//! The judge's limit goes up to 10^9, and this is exact for every `u32`.
//!
//! The proof is in perfect-play's [docs/box-game.md](../docs/box-game.md), under "The diagonal
//! rule" and "The end of a diagonal".

use std::io::{self, Read, Write};

fn is_safe(boxes: u64, items: u64, limit: u64) -> bool {
    // Past 64 items, the power is 1 or has saturated already.
    boxes.saturating_pow(items.min(64) as u32) < limit
}

fn loser(mut boxes: u64, mut items: u64, limit: u64) -> &'static str {
    // One more box and one more item, if that is safe, leave the outcome as it is.
    while is_safe(boxes + 1, items + 1, limit) {
        boxes += 1;
        items += 1;
    }

    // Now a box can be followed only by boxes, and an item only by items. So Stas chooses between
    // two runs of safe moves, and wins if one of them has an odd length.
    let spare_boxes = if items == 1 {
        limit - 1 - boxes // too many to count one by one
    } else {
        (boxes + 1..).take_while(|&more| is_safe(more, items, limit)).count() as u64
    };
    if spare_boxes % 2 == 1 {
        return "Masha";
    }
    if boxes == 1 {
        return "Missing"; // the run of items never ends
    }
    let spare_items = (items + 1..).take_while(|&more| is_safe(boxes, more, limit)).count();
    if spare_items % 2 == 1 { "Masha" } else { "Stas" }
}

fn solve() -> io::Result<()> {
    let refusal = |reason| io::Error::new(io::ErrorKind::InvalidData, reason);
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut numbers = Vec::new();
    // Some editors start a file with a byte order mark.
    for word in input.trim_start_matches('\u{feff}').split_whitespace() {
        let number: u32 =
            word.parse().map_err(|_| refusal("a number is malformed or too large"))?;
        numbers.push(u64::from(number));
    }
    let has_count = numbers.first().map(|count| 1 + 3 * count) == Some(numbers.len() as u64);
    let starts = if has_count { &numbers[1..] } else { &numbers[..] };
    if !has_count && starts.len() != 3 {
        return Err(refusal("expected three numbers, or a count and three for each start"));
    }

    for start in starts.chunks(3) {
        let (boxes, items, limit) = (start[0], start[1], start[2]);
        if boxes == 0 || items == 0 || !is_safe(boxes, items, limit) {
            return Err(refusal("a start needs a box, an item, and boxes^items below the limit"));
        }
        writeln!(io::stdout(), "{}", loser(boxes, items, limit))?;
    }
    Ok(())
}

fn main() {
    match solve() {
        Err(ref error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {}", error);
            std::process::exit(1);
        }
        _ => {}
    }
}
