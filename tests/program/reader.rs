//! The program's reader against a reference reader, on seeded files cut into blocks anywhere.

use fastrand::Rng;

use crate::generated_files::file;
use crate::reader_source::WythoffNames;
use crate::reference_reader::{Event, Game, assert_readers_agree, streamed};

#[test]
fn readers_agree() {
    let mut rng = Rng::with_seed(1907);
    for _ in 0..20_000 {
        let block_len = [rng.usize(1..5), rng.usize(1..200), 1 << 16][rng.usize(..3)];
        let game = if rng.bool() { Game::Wythoff } else { Game::Box };
        assert_readers_agree(game, &file(&mut rng, game.width()), &[block_len]);
    }
}

/// The program joins the halves of a long number, and the reference reads it whole.
#[test]
fn readers_agree_on_long_numbers() {
    let mut rng = Rng::with_seed(1907);
    for len in [1023, 1024, 1025, 2048, 2049, 2051, 9999, 33_333] {
        let random: String = (0..len).map(|_| rng.digit(10)).collect();
        let zeros = "0".repeat(len - 1);
        let text = format!("{random} 1{zeros}\n{zeros}1 {}\n", "9".repeat(len));
        assert_readers_agree(Game::Wythoff, text.as_bytes(), &[1 << 16]);
    }
}

#[test]
fn readers_agree_on_how_many_headers_are_remembered() {
    for (later_headers, is_bound) in [(7, true), (8, false)] {
        let text = format!("id,a,b\n{}1,3,5\n", "x y\n".repeat(later_headers));
        let events = streamed(&WythoffNames, text.as_bytes(), 64);
        assert_eq!(matches!(events[..], [Event::Case(..)]), is_bound);
        assert_readers_agree(Game::Wythoff, text.as_bytes(), &[64]);
    }
}

#[test]
fn readers_agree_at_the_limits() {
    for (filler, limit) in [(" ", (1 << 20) - 3), ("0", 99_999)] {
        for (len, is_within) in [(limit, true), (limit + 1, false), (3 * limit, false)] {
            let text =
                format!("1 2\r\n{}3 5\r\n4 7\r\n{}", filler.repeat(len), "6 10\r\n".repeat(9));
            assert_eq!(
                matches!(streamed(&WythoffNames, text.as_bytes(), 4096)[1], Event::Case(..)),
                is_within
            );
            assert_readers_agree(Game::Wythoff, text.as_bytes(), &[7, 1 << 16, 1 << 22]);
        }
    }
}

/// The tail of a long line can look like a clean case.
#[test]
fn no_part_of_a_long_line_is_read_as_a_case() {
    let start = format!("1 2\n{}", "x".repeat(1 << 21));
    assert_readers_agree(
        Game::Wythoff,
        format!("{start}{}", "3 5\n".repeat(20)).as_bytes(),
        &[start.len()],
    );
}
