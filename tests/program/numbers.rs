//! The rules of docs/program.md for numbers.

use crate::properties::reading::{Entry, Reading};
use crate::run::check;

#[test]
fn a_number_has_up_to_a_hundred_thousand_digits() {
    check("wythoff", format!("{}3 005\n", "0".repeat(99_999)), "B", &[]);
    check("wythoff", format!("{} 5\n", "9".repeat(100_000)), "A", &[]);
    let message = "line 1: a number has more than 100000 digits";
    check("wythoff", format!("{} 5\n", "9".repeat(100_001)), "?", &[message]);
}

/// The fast path reads a number in words of eight digits, and then the rest.
#[test]
fn numbers_of_every_length_are_read_exactly() {
    let edge_of_u64 = ["18446744073709551615", "18446744073709551616", "99999999999999999999"];
    let prefixes = (1..=22).map(|len| &"1234567890987654321012"[..len]);
    for number in prefixes.chain(edge_of_u64) {
        let text = format!("{number} {number}\r\n").repeat(20);
        let entries = Reading::of::<2>(text.as_bytes()).entries;
        let expected: Vec<_> = (1..=20).map(|line| (line, Entry::case(&[number; 2]))).collect();
        assert_eq!(entries, expected);
    }
}

#[test]
fn a_float_that_shows_every_digit_is_its_whole_number() {
    for (float, number) in [
        ("3.0", "3"),
        ("3.", "3"),
        ("3,00", "3"),
        ("3E+00", "3"),
        ("30e-1", "3"),
        ("0.3E+01", "3"),
        ("0.000", "0"),
        ("0.000000000000000000e+00", "0"),
        ("1618.000", "1618"),
        ("1.618E+03", "1618"),
        ("1,618E+03", "1618"),
        ("1.000e3", "1000"),
        ("1.618000000000000000e+03", "1618"),
        ("999999999999999.0", "999999999999999"),
        ("9.99999999999999E+14", "999999999999999"),
    ] {
        let entries = Reading::of::<2>(format!("{float};5").as_bytes()).entries;
        assert_eq!(entries, [(1, Entry::case(&[number, "5"]))], "{float}");
    }
    check("wythoff 3.0 5e0", "", "B", &[]);
}

#[test]
fn any_other_float_is_refused_with_its_cause() {
    let causes = [
        ("may have been rounded", &["1.23457E+17", "1e3", "1.6E+03", "1e99999999999"][..]),
        ("may have been rounded", &["1000000000000000.0", "1.000000000000000000e+15"]),
        ("not a whole number", &["3.5", "3.0000000000000000001", "1.6185E+03", "3e-1", "1234.500"]),
        ("thousands separator", &["1.000", "1,000", "1.618", "1.500.000", "1 500", "1'000"]),
        ("not a number", &["-3.0", "+3.0", ".0", "3,", "3.0.0", "3e", "e3", "3e+", "0x10"]),
    ];
    for (cause, floats) in causes {
        for float in floats {
            let entries = Reading::of::<2>(format!("a;b\n{float};5").as_bytes()).entries;
            let is_right =
                matches!(&entries[..], [(2, Entry::Refusal(why))] if why.contains(cause));
            assert!(is_right, "{float}: {entries:?}");
        }
    }
    check("wythoff 1,500 3", "", "?", &[r#"arguments: "1,500" may have a thousands separator"#]);
}

#[test]
fn a_comma_that_may_group_digits_is_a_decimal_point_only_between_semicolons() {
    let message = "may have a thousands separator; write it in plain digits";
    for number in ["1,0000", "1000,000", "12,3456", "1,0000,0000"] {
        let cause = format!("\"{number}\" {message}");
        check(&format!("wythoff {number} 5"), "", "?", &[&format!("arguments: {cause}")]);
        for table in [format!("a\tb\n{number}\t5"), format!("a|b\n{number}|5")] {
            check("wythoff", table, "?", &[&format!("line 2: {cause}")]);
        }
    }
    check("wythoff", "3,0000;5,00000", "B", &[]);
    check("wythoff", "a\tb\n3,0\t5,00\n0,0000\t0.0000", "B B", &[]);
}

/// The floats are written by Rust's formatting, which shares nothing with the reader.
#[test]
fn a_float_of_any_precision_is_read_exactly_or_refused() {
    let mut rng = fastrand::Rng::with_seed(1907);
    for _ in 0..2000 {
        let digits = rng.u32(1..=19);
        let number = rng.u64(10u64.pow(digits - 1)..10u64.pow(digits));
        let places = rng.u32(0..=20);
        let float = format!("{:.*e}", places as usize, number as f64);
        let entries = Reading::of::<2>(format!("{float} 5").as_bytes()).entries;
        let is_read = matches!(entries[..], [(_, Entry::Case(_))]);
        assert_eq!(is_read, digits <= 15 && places + 1 >= digits, "{float}");
        assert!(!is_read || entries[0].1 == Entry::case(&[number, 5]), "{float}");
    }
}
