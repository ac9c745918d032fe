//! The option `--winning-moves`.

use std::collections::BTreeMap;
use std::fmt::Display;

use perfect_play::{BigUint, Outcome};

use crate::run::{check, run};
use crate::support::generators::cold_pair_by_formula;
use crate::support::search::{BoxTree, Rulebook, WythoffTree};
use crate::support::{cells, label, wide};

fn line<N: Display>(outcome: Outcome, positions: impl IntoIterator<Item = (N, N)>) -> String {
    let positions: String = positions.into_iter().map(|(a, b)| format!(" {a},{b}")).collect();
    format!("{}{positions}", label(outcome))
}

/// Each case is a line of the input, and the line that it must give.
fn check_file(command: &str, cases: impl IntoIterator<Item = (String, String)>) {
    let (input, expected): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    let run = run(&format!("{command} --winning-moves"), input.join("\n"));
    assert_eq!((run.stdout.lines().count(), run.status), (input.len(), 0), "{}", run.stderr);
    for ((case, expected), printed) in input.iter().zip(expected).zip(run.stdout.lines()) {
        assert_eq!(printed, expected, "{command}: {case}");
    }
}

#[test]
fn wythoffs_are_those_of_the_game_tree_and_the_quickest_comes_first() {
    for rules in Rulebook::each([0, 1, 3, u32::MAX]) {
        let tree = WythoffTree::search(rules, 25, 25);
        let case = |(a, b)| {
            let moves = rules.legal_moves(a, b).map(|legal| (a - legal.take_a, b - legal.take_b));
            let mut cold: Vec<_> = moves.filter(|&(a, b)| !tree.at(a, b).mover_wins).collect();
            cold.sort_by_key(|&(a, b)| tree.at(a, b).remoteness);
            (format!("{a} {b}"), line(tree.outcome(a, b), cold))
        };
        check_file(&format!("wythoff {}", rules.options()), cells(25, 25).map(case));
    }
}

#[test]
fn the_box_games_are_those_of_the_game_tree_and_the_quicker_comes_first() {
    let mut cases = Vec::new();
    for limit in (2..=130).chain([1000, 4097]) {
        let tree = BoxTree::search(limit);
        for (boxes, items) in cells(70, 14).map(|(boxes, items)| (boxes + 1, items + 1)) {
            let Some(outcome) = tree.at(boxes, items) else { continue };
            let mut cold = vec![(boxes + 1, items), (boxes, items + 1)];
            cold.retain(|&(boxes, items)| tree.at(boxes, items) == Some(Outcome::SecondPlayerWins));
            cold.sort_by_key(|&(boxes, items)| tree.node(boxes, items).unwrap().remoteness);
            cases.push((format!("{boxes} {items} {limit}"), line(outcome, cold)));
        }
    }
    check_file("box", cases);
}

/// A move on both piles would leave the second far past every partner of a small first pile.
#[test]
fn beside_a_small_pile_one_of_a_hundred_digits_drops_to_the_trees_cold_position() {
    let huge = BigUint::from(10u32).pow(99) + 7u32;
    for rules in Rulebook::each([0, 1, 3]) {
        let tree = WythoffTree::search(rules, 8, 50);
        let case = |a| {
            let partner = (0..=50).find(|&b| !tree.at(a, b).mover_wins).unwrap();
            (format!("{a} {huge}"), line(Outcome::FirstPlayerWins, [(a, partner)]))
        };
        check_file(&format!("wythoff {}", rules.options()), (0..=8).map(case));
    }
}

/// The cold positions that one move reaches, by rising index. A move keeps a pile, or nearly keeps
/// the gap, so only a few pairs need trying.
fn wins_by_formula(rules: Rulebook, a: &BigUint, b: &BigUint) -> Vec<(BigUint, BigUint)> {
    let last_index_with = |is_small: &dyn Fn(BigUint, BigUint) -> bool| {
        let mut index = BigUint::ZERO;
        for bit in (0..a.max(b).bits()).rev() {
            index.set_bit(bit, true);
            let (smaller, larger) = cold_pair_by_formula(rules, &index);
            index.set_bit(bit, is_small(smaller, larger));
        }
        index
    };
    let distance = |x: &BigUint, y: &BigUint| x.max(y) - x.min(y);
    let by_gap = last_index_with(&|smaller, larger| larger - smaller <= distance(a, b));
    let mut indices = vec![&by_gap + 1u32, by_gap];
    for pile in [a, b] {
        indices.push(last_index_with(&|smaller, _| smaller <= *pile));
        indices.push(last_index_with(&|_, larger| larger <= *pile));
    }
    let pairs: BTreeMap<_, _> =
        indices.iter().map(|index| (index, cold_pair_by_formula(rules, index))).collect();
    let is_one_move_away = |(x, y): &(BigUint, BigUint)| {
        let is_lower = x <= a && y <= b && (x, y) != (a, b);
        is_lower && (x == a || y == b || distance(&(a - x), &(b - y)) <= wide(rules.slack.into()))
    };
    let both_orders = pairs.into_values().flat_map(|(x, y)| [(y.clone(), x.clone()), (x, y)]);
    both_orders.filter(is_one_move_away).collect()
}

#[test]
fn two_piles_of_a_hundred_digits_have_the_moves_of_the_formula() {
    let (a, b) = (BigUint::from(3u32).pow(208), BigUint::from(2u32).pow(330));
    let mut most_wins = 0;
    for rules in Rulebook::each([0, 1, 1000]) {
        let (smaller, larger) = cold_pair_by_formula(rules, &a);
        let mut cases = vec![(format!("{smaller} {larger}"), "B".to_owned())];
        for offset in 0..3u32 {
            let (a, b) = (&a + offset, &b - offset);
            let wins = wins_by_formula(rules, &a, &b);
            most_wins = most_wins.max(wins.len());
            cases.push((format!("{a} {b}"), line(Outcome::FirstPlayerWins, wins)));
        }
        check_file(&format!("wythoff {}", rules.options()), cases);
    }
    assert!(most_wins >= 3);
}

#[test]
fn the_box_game_takes_numbers_of_any_size() {
    let limit = BigUint::from(10u32).pow(100);
    let (last, root) = (&limit - 1u32, BigUint::from(10u32).pow(50) - 1u32);
    let cases = [
        (format!("{} 1 {limit}", &last - 1u32), format!("A {last},1")),
        (format!("{last} 1 {limit}"), "B".to_owned()),
        (format!("{root} 1 {limit}"), format!("A {root},2")),
        (format!("1 {limit} {limit}"), "A&B".to_owned()),
        (format!("1 {} 9", u64::MAX), "A&B".to_owned()),
    ];
    check_file("box", cases);
}

#[test]
fn they_follow_any_label_and_a_refused_case_has_none() {
    check("wythoff 2 2 --winning-moves --labels 1,0", "", "1 0,0 2,1 1,2", &[]);
    check(
        "box --winning-moves",
        "2 3 8\n2 2 10",
        "? A 3,2 2,3",
        &["line 1: the game is already over"],
    );
}
