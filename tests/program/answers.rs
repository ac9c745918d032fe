//! The program's answers, labels and explanations.

use crate::run::run;
use crate::support::generators::{hard_position, seeded};
use crate::support::search::Rulebook;
use crate::support::*;
use perfect_play::BigUint;
use perfect_play::wythoff::{Game, exact};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

fn answers(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!(run.status, 0, "{run:?}");
    run.answers()
}

#[test]
fn judges_samples() {
    assert_eq!(answers("wythoff tests/data/51nod-1185.txt", ""), "B A A");
    assert_eq!(answers("wythoff tests/data/poj-1067.txt --labels 1,0", ""), "0 1 0");
    assert_eq!(answers("box tests/data/nowcoder.txt", ""), "A B A&B");
    assert_eq!(answers("box tests/data/nowcoder.txt --labels B,A,A&B", ""), "B A A&B");
    let codeforces = "box tests/data/codeforces-39e.txt --labels Masha,Stas,Missing";
    assert_eq!(answers(codeforces, ""), "Masha Stas Missing Masha");
}

#[test]
fn hard_cases_from_a_stream_from_their_table_and_from_arguments() {
    fn check<const N: usize>(game: &str, cases: &[HardCase<N>]) {
        let line = |case: &HardCase<N>| case.numbers.each_ref().map(BigUint::to_string).join(" ");
        let lines: Vec<_> = cases.iter().map(line).collect();
        let winners: Vec<_> = cases.iter().map(|case| case.winner).collect();
        assert_eq!(answers(&format!("{game} -"), &lines.join("\n")), winners.join(" "));
        assert_eq!(answers(&format!("{game} tests/data/{game}.tsv"), ""), winners.join(" "));
        for (line, winner) in lines.iter().zip(winners) {
            assert_eq!(answers(&format!("{game} {line}"), ""), winner);
        }
    }
    check("wythoff", &hard_wythoff_cases());
    check("box", &hard_box_cases());
}

#[test]
fn ten_thousand_hard_cases_match_the_exact_path() {
    let mut runner = TestRunner::new(seeded(1));
    let strategy = hard_position();
    let positions = std::iter::repeat_with(|| strategy.new_tree(&mut runner).unwrap().current());
    let is_judge_sized = |&(a, b): &(u64, u64)| a.max(b) <= 10u64.pow(18);
    let cases: Vec<_> = positions.filter(is_judge_sized).take(10_000).collect();

    let lines: String = cases.iter().map(|(a, b)| format!("{a} {b}\n")).collect();
    let printed = answers("wythoff", &format!("10000\n{lines}"));
    let winners: Vec<_> = printed.split(' ').collect();
    assert_eq!(winners.len(), cases.len());
    for (&(a, b), &winner) in cases.iter().zip(&winners) {
        assert_eq!(winner, label(exact::outcome(&wide(a), &wide(b))), "({a}, {b})");
    }
    assert!(winners.iter().filter(|&&winner| winner == "B").count() > 3000);
}

#[test]
fn slack_and_misere_apply_to_both_widths() {
    for rules in Rulebook::each([0, 1, u32::MAX]).skip(1) {
        let flags = format!("wythoff {}", rules.options());
        let (big_a, big_b) = exact::Game::from(rules.game()).cold_pair(&wide(u64::MAX));
        let (a, b) = rules.game().cold_pair(1).unwrap();
        // Enough lines for the fast path.
        let cases = format!("{a} {b}\n1 2\n{big_b} {big_a}\n").repeat(3);
        assert_eq!(answers(&flags, &cases), ["B A B"; 3].join(" "));
    }
}

#[test]
fn labels_may_be_any_text() {
    // Enough lines for the fast path.
    let cases = "3 4\n3 5\n".repeat(10);
    for (first, second) in [("-1", "先手必败"), ("1", "0"), ("W", "lose")] {
        let expected = format!("{first} {second}");
        let printed = answers(&format!("wythoff --labels {first},{second}"), &cases);
        assert_eq!(printed, [expected.as_str(); 10].join(" "));
    }
}

/// Arguments, and the line that they give with `--explain`.
const EXPLANATIONS: &str = "\
wythoff 3 9: A take 4 from the second pile, leaving (3, 5); 5 moves remain, counting this one
wythoff 5 3: B the first player loses; the longest defence is to take 1 from the first pile, leaving (4, 3); 4 moves remain, counting this one
wythoff 7 7 --labels 1,0: 1 take 7 from each pile, leaving (0, 0); 1 move remains, counting this one
wythoff 3 4 --slack 1: A take 3 from the first pile and 4 from the second, leaving (0, 0); 1 move remains, counting this one
wythoff 0 0: B no stones are left; 0 moves remain
box 99999999999999999999 1 100000000000000000000: B the first player loses; the longest defence is to add a box; every move reaches the limit; 1 move remains, counting this one
wythoff 0 0 --misere: A no stones are left; 0 moves remain
box 3162 1 10000000: A add an item, making 3162 boxes and 2 items; 2 moves remain, counting this one
box 1 1 3: A add a box, making 2 boxes and 1 item; 2 moves remain, counting this one
box 3163 1 10000000: B the first player loses; the longest defence is to add a box, making 3164 boxes and 1 item; 9996837 moves remain, counting this one
box 3 1 4: B the first player loses; the longest defence is to add a box; every move reaches the limit; 1 move remains, counting this one
box 1 4 10: A&B add an item, making 1 box and 5 items; the game never ends
box 1 18446744073709551615 9: A&B add an item, making 1 box and 18446744073709551616 items; the game never ends
box 99999999999999999998 1 100000000000000000000: A add a box, making 99999999999999999999 boxes and 1 item; 2 moves remain, counting this one";

#[test]
fn explanations() {
    for (arguments, expected) in EXPLANATIONS.lines().map(|line| line.split_once(": ").unwrap()) {
        assert_eq!(answers(&format!("{arguments} --explain"), ""), expected);
    }
    assert_eq!(run("box 2 3 8 --explain", "").answers(), "?");
}

#[test]
fn an_explanation_wins_with_hundred_digit_piles() {
    let a = BigUint::from(10u32).pow(99) + 7u32;
    let b = BigUint::from(3u32).pow(209);
    let line = answers(&format!("wythoff --explain {a} {b}"), "");
    let numbers: Vec<BigUint> =
        line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    let [taken, left_a, left_b, _] = &numbers[..] else { panic!("{line}") };
    assert!(line.starts_with("A take ") && line.contains("from the second pile"), "{line}");
    assert_eq!(*left_a, a);
    assert_eq!(left_b + taken, b);
    assert!(exact::Game::from(Game::CLASSIC).cold_index(left_a, left_b).is_some());
    let reply = answers(&format!("wythoff --explain {left_a} {left_b}"), "");
    assert!(reply.starts_with("B the first player loses; the longest defence is to take "));
}
