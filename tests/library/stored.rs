//! The serde forms. Users store them, so add to this file and never change what it expects.

use std::fmt::Debug;
use std::io::Read;

use perfect_play::wythoff::{Game, Move};
use perfect_play::{Outcome, box_game};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// postcard has no names, so its bytes pin the order of variants and fields.
fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    json: &str,
    bytes: &[u8],
) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    // From a stream, nothing can be borrowed.
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(postcard::to_slice(&value, &mut [0; 64]).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), value);
}

/// Saves the value in each format, and loads it from memory and, where the format can, from a reader.
fn assert_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let json = serde_json::to_vec(&value).unwrap();
    assert_eq!(serde_json::from_slice::<T>(&json).unwrap(), value);
    assert_eq!(serde_json::from_reader::<_, T>(in_pieces(&json)).unwrap(), value);

    let mut cbor = Vec::new();
    ciborium::into_writer(&value, &mut cbor).unwrap();
    assert_eq!(ciborium::from_reader::<T, _>(cbor.as_slice()).unwrap(), value);
    assert_eq!(ciborium::from_reader::<T, _>(in_pieces(&cbor)).unwrap(), value);

    // No binary form is longer than the JSON.
    let mut buffer = vec![0; json.len()];
    let bytes = postcard::to_stdvec(&value).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
    assert_eq!(postcard::from_io::<T, _>((in_pieces(&bytes), &mut buffer)).unwrap().0, value);

    let config = bincode::config::standard();
    let length = bincode::serde::encode_into_slice(&value, &mut buffer, config).unwrap();
    let loaded = bincode::serde::decode_from_slice::<T, _>(&buffer[..length], config);
    assert_eq!(loaded.unwrap().0, value);
}

/// A reader that does not give all the bytes at once.
fn in_pieces(bytes: &[u8]) -> impl Read {
    let (first, second) = bytes.split_at(bytes.len() / 2);
    first.chain(second)
}

fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

#[test]
fn forms_of_0_1_1() {
    assert_stored_as(Outcome::FirstPlayerWins, r#""FirstPlayerWins""#, &[0]);
    assert_stored_as(Outcome::SecondPlayerWins, r#""SecondPlayerWins""#, &[1]);
    assert_stored_as(Outcome::Draw, r#""Draw""#, &[2]);
    assert_stored_as(box_game::Move::AddBox, r#""AddBox""#, &[0]);
    assert_stored_as(box_game::Move::AddItem, r#""AddItem""#, &[1]);
    assert_stored_as(Move { take_a: 0u64, take_b: 4 }, r#"{"take_a":0,"take_b":4}"#, &[0, 4]);
    assert_stored_as(Game::CLASSIC, r#"{"slack":0,"misere":false}"#, &[0, 0]);
    assert_stored_as(Game::CLASSIC.with_slack(2).misere(), r#"{"slack":2,"misere":true}"#, &[2, 1]);
}

#[test]
fn a_game_with_an_unknown_missing_or_impossible_rule_is_refused() {
    assert!(refusal::<Game>(r#"{"slack":0,"misere":false,"piles":3}"#).contains("unknown field"));
    assert!(refusal::<Game>(r#"{"slack":0}"#).contains("missing field `misere`"));
    assert!(refusal::<Game>(r#"{"slack":4294967296,"misere":false}"#).contains("expected u32"));
}

#[test]
fn what_is_saved_loads_again() {
    assert_round_trips([Outcome::FirstPlayerWins, Outcome::SecondPlayerWins, Outcome::Draw]);
    assert_round_trips([box_game::Move::AddBox, box_game::Move::AddItem]);
    assert_round_trips(Move { take_a: 0, take_b: u64::MAX });
    assert_round_trips([Game::CLASSIC, Game::CLASSIC.with_slack(u32::MAX).misere()]);
}

#[cfg(feature = "bigint")]
mod big {
    use perfect_play::BigUint;
    use perfect_play::wythoff::exact;

    use super::*;

    #[test]
    fn forms_of_0_1_1() {
        let game = exact::Game::CLASSIC.with_slack(2).misere();
        assert_stored_as(game, r#"{"slack":2,"misere":true}"#, &[2, 1]);
        let chosen = Move { take_a: BigUint::ZERO, take_b: BigUint::ONE << 64u32 };
        let json = r#"{"take_a":"0","take_b":"18446744073709551616"}"#;
        assert_stored_as(chosen, json, b"\x010\x1418446744073709551616");
    }

    /// ciborium's buffer has 4,096 bytes.
    #[test]
    fn what_is_saved_loads_again() {
        assert_round_trips(exact::Game::CLASSIC.with_slack(u32::MAX).misere());
        for digits in [1, 4096, 4097, 10_000] {
            let take_a = BigUint::from(10u32).pow(digits) - 1u32;
            let take_b = &take_a / 7u32;
            assert_round_trips(Move { take_a, take_b });
        }
    }

    #[test]
    fn a_move_loads_with_its_fields_in_any_order_or_without_their_names() {
        let chosen = Move { take_a: BigUint::from(1u32), take_b: BigUint::from(2u32) };
        for json in [r#"{"take_b":"2","note":0,"take_a":"1"}"#, r#"["1","2"]"#] {
            assert_eq!(serde_json::from_str::<Move<BigUint>>(json).unwrap(), chosen);
        }
        assert!(refusal::<Move<BigUint>>(r#"{"take_a":"1"}"#).contains("missing field `take_b`"));
        assert!(refusal::<Move<BigUint>>("7").contains("expected a move with take_a and take_b"));
    }

    #[test]
    fn formats_with_types_refuse_a_move_of_the_other_width() {
        fn assert_refused_as<Other: DeserializeOwned>(saved: impl Serialize) {
            assert!(serde_json::from_slice::<Other>(&serde_json::to_vec(&saved).unwrap()).is_err());
            let mut cbor = Vec::new();
            ciborium::into_writer(&saved, &mut cbor).unwrap();
            assert!(ciborium::from_reader::<Other, _>(cbor.as_slice()).is_err());
        }
        let chosen = Move { take_a: 1, take_b: 4 };
        assert_refused_as::<Move<BigUint>>(chosen);
        assert_refused_as::<Move<u64>>(Move::<BigUint>::from(chosen));
    }

    /// Long numbers are read in halves, which may start with zeros or be all zeros.
    #[test]
    fn long_numbers_are_loaded_whole() {
        for digits in [1023, 1024, 1025, 2049, 4100, 20_001] {
            let take_a = BigUint::from(10u32).pow(digits - 1) + 7u32;
            let chosen = Move { take_a, take_b: BigUint::from(7u32).pow(digits * 6 / 5) };
            let json = serde_json::to_string(&chosen).unwrap();
            assert_eq!(serde_json::from_str::<Move<BigUint>>(&json).unwrap(), chosen);
        }
    }

    #[test]
    fn a_long_bad_amount_is_not_quoted() {
        let half = "7".repeat(500_000);
        for middle in ["+", "_", "é"] {
            let json = format!(r#"{{"take_a":"0","take_b":"{half}{middle}{half}"}}"#);
            let message = refusal::<Move<BigUint>>(&json);
            assert!(message.contains("expected a string of decimal digits") && message.len() < 200);
        }
    }

    #[test]
    fn anything_but_decimal_digits_is_refused() {
        for take in [r#""""#, r#""+4""#, r#""-4""#, r#""1_0""#, r#"" 4""#, r#""4.0""#, "4"] {
            let message = refusal::<Move<BigUint>>(&format!(r#"{{"take_a":"0","take_b":{take}}}"#));
            assert!(message.contains("expected a string of decimal digits"), "{message}");
        }
        assert!(
            refusal::<exact::Game>(r#"{"slack":0,"misere":false,"x":1}"#).contains("unknown field")
        );
    }
}
