//! The two files of hard tests: their form, their limits and their answers.

use std::collections::HashSet;

use perfect_play::{Outcome, box_game, wythoff};

use crate::run::{assert_refused, command, example, printed, run};

pub fn hard_file(game: &str) -> String {
    printed(run(command(&example("hard_tests")).arg(game), ""))
}

/// Also checks the count, and that each line is `N` numbers with single blanks between them.
pub fn hard_cases<const N: usize>(game: &str) -> Vec<[u64; N]> {
    let file = hard_file(game);
    let (count, lines) = file.split_once('\n').unwrap();
    let mut cases = Vec::new();
    for line in lines.lines() {
        let numbers: Vec<u64> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        cases.push(numbers.try_into().unwrap());
    }
    assert_eq!(count.parse(), Ok(cases.len()));
    cases
}

/// The library's answers, as 51nod 1185 wants them.
pub fn wythoff_answers() -> String {
    let winner = |[a, b]: [u64; 2]| match wythoff::outcome(a, b) {
        Outcome::FirstPlayerWins => "A\n",
        _ => "B\n",
    };
    hard_cases("wythoff").into_iter().map(winner).collect()
}

/// The library's answers, as Codeforces 39E wants them.
pub fn box_answers() -> String {
    let loser = |[boxes, items, limit]: [u64; 3]| match box_game::outcome(boxes, items, limit) {
        Ok(Outcome::FirstPlayerWins) => "Masha\n",
        Ok(Outcome::SecondPlayerWins) => "Stas\n",
        Ok(Outcome::Draw) => "Missing\n",
        Err(error) => panic!("{error}"),
    };
    hard_cases("box").into_iter().map(loser).collect()
}

#[test]
fn a_file_has_at_most_2000_different_cases_and_is_the_same_on_every_run() {
    for game in ["wythoff", "box"] {
        let file = hard_file(game);
        let cases: Vec<&str> = file.lines().skip(1).collect();
        assert!(cases.len() <= 2000);
        assert_eq!(HashSet::<&&str>::from_iter(&cases).len(), cases.len());
        assert_eq!(hard_file(game), file);
    }
}

#[test]
fn the_cases_keep_to_their_stated_limits() {
    for [a, b] in hard_cases("wythoff") {
        assert!(a.max(b) <= 10u64.pow(18));
    }
    for [boxes, items, limit] in hard_cases("box") {
        assert!((1..=10_000).contains(&boxes));
        assert!((1..=30).contains(&items));
        assert!(boxes.pow(items as u32) < limit && limit <= 10u64.pow(9));
    }
}

#[test]
fn the_game_must_be_named() {
    assert_refused(&example("hard_tests"), "", "expected one argument, wythoff or box");
}

#[cfg(feature = "cli")]
#[test]
fn the_program_answers_both_files_with_no_warning() {
    let answers = |arguments: &[&str]| {
        let mut program = command(env!("CARGO_BIN_EXE_perfect-play").as_ref());
        printed(run(program.args(arguments), hard_file(arguments[0])))
    };
    assert_eq!(answers(&["wythoff"]), wythoff_answers());
    assert_eq!(answers(&["box", "--labels", "Masha,Stas,Missing"]), box_answers());
}
