//! The maps that the program draws.

use std::ops::RangeInclusive;

use crate::run::run;
use crate::support::search::{BoxTree, Rulebook, WythoffTree};
use perfect_play::Outcome;

/// Reads the symbols back from a text map, as (x, y, symbol). `axis` has the numbers of each axis.
fn cells(arguments: &str, axis: RangeInclusive<u64>) -> Vec<(u64, u64, char)> {
    let map = run(arguments, "").stdout;
    let mut cells = Vec::new();
    for (label, row) in map.lines().filter_map(|line| line.split_once('|')) {
        let y = label.trim().parse().unwrap();
        // Each symbol follows a blank, and the blanks at the end of a row are left out.
        let mut symbols = row.chars().skip(1).step_by(2);
        for x in axis.clone() {
            cells.push((x, y, symbols.next().unwrap_or(' ')));
        }
    }
    assert_eq!(cells.len(), axis.count().pow(2));
    cells
}

fn symbol(outcome: Outcome) -> char {
    match outcome {
        Outcome::FirstPlayerWins => '.',
        Outcome::SecondPlayerWins => '#',
        Outcome::Draw => '=',
    }
}

#[test]
fn wythoff_maps_match_the_game_tree() {
    for rules in Rulebook::each([0, 2]) {
        let tree = WythoffTree::search(rules, 30, 30);
        let arguments = format!("map wythoff {}", rules.options());
        for (a, b, drawn) in cells(&arguments, 0..=30) {
            assert_eq!(drawn, symbol(tree.outcome(a, b)), "{rules:?} at ({a}, {b})");
        }
    }
}

#[test]
fn box_maps_match_the_game_tree() {
    for limit in [2, 4, 1000] {
        let tree = BoxTree::search(limit);
        for (boxes, items, drawn) in cells(&format!("map box {limit} --size 35"), 1..=35) {
            let expected = tree.at(boxes, items).map_or(' ', symbol);
            assert_eq!(drawn, expected, "({boxes}, {items}, {limit})");
        }
    }
}

#[test]
fn the_default_text_fits_eighty_columns() {
    let huge_limit = format!("map box {}", "9".repeat(500));
    for arguments in ["map wythoff --slack 4294967295 --misere", &huge_limit] {
        let map = run(arguments, "").stdout;
        assert!(map.is_ascii() && map.lines().count() > 30, "{map}");
        assert!(map.lines().all(|line| line.len() <= 80), "{map}");
    }
}

/// To renew a picture, redirect its command to its file.
#[test]
fn the_pictures_in_the_docs_are_current() {
    for (arguments, file) in [
        ("map wythoff --svg", "docs/wythoff.svg"),
        ("map box 1000000 --size 24 --svg", "docs/box-game.svg"),
    ] {
        let is_current = run(arguments, "").stdout == std::fs::read_to_string(file).unwrap();
        assert!(is_current, "run: perfect-play {arguments} > {file}");
    }
}
