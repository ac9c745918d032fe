//! Each judge's solution on a small case, at the judge's limits, and on bad input.

use perfect_play::Outcome;

use crate::oracles::cold_partners;
use crate::run::{answers, refusal};
use crate::support::baselines::MemoisedSearch;

const MILLION: usize = 1_000_000;

/// A thousand positions within `partners`. Random piles are seldom cold, so these are cold or nearly so.
fn near_cold_positions(partners: &[usize]) -> Vec<(usize, usize)> {
    let mut random = fastrand::Rng::with_seed(2177);
    let last = partners.len() - 1;
    let mut positions = vec![(last, last), (0, last)];
    while positions.len() < 1000 {
        let a = random.usize(2..=last);
        if partners[a] < last - 1 {
            positions.push((a - random.usize(0..2), partners[a] + random.usize(0..2)));
        }
    }
    positions
}

fn lines(pairs: &[(usize, usize)]) -> String {
    let mut text = String::new();
    for (a, b) in pairs {
        text += &format!("{a} {b}\n");
    }
    text
}

#[track_caller]
fn assert_refused(example: &str, input: &str, reason: &str) {
    let (_, given) = refusal(example, input);
    assert!(given.contains(reason), "{input:?}: {given}");
}

#[test]
fn usaco_cow_checkers() {
    let example = "usaco_cow_checkers";
    assert_eq!(answers(example, "4 4\n2\n1 2\n2 2\n"), "Farmer John\nBessie\n");
    assert_eq!(answers(example, "1 1 1 0 0"), "Farmer John\n");
    assert_refused(example, "", "ends before the board's width");
    assert_refused(example, "4 4 2 1 2", "ends before x");

    let partners = cold_partners(MILLION - 1, 0);
    let positions = near_cold_positions(&partners);
    let mut expected = String::new();
    for &(x, y) in &positions {
        expected += if partners[x] == y { "Farmer John\n" } else { "Bessie\n" };
    }
    let input = format!("{MILLION} {MILLION}\n1000\n{}", lines(&positions));
    assert_eq!(answers(example, input), expected);
}

#[test]
fn hdu_2177() {
    let example = "hdu_2177";
    assert_eq!(answers(example, "1 2\n5 8\n0 0\n"), "0\n1\n4 7\n3 5\n");
    assert_eq!(answers(example, "2 2\n0 0\n"), "1\n0 0\n1 2\n");
    assert_refused(example, "1 2\n5", "ends before the second pile");

    let partners = cold_partners(MILLION, 0);
    let mut positions: Vec<_> = (1..30).flat_map(|b| (0..=b).map(move |a| (a, b))).collect();
    positions
        .extend(near_cold_positions(&partners)[..40].iter().map(|&(a, b)| (a.min(b), a.max(b))));
    let mut expected = String::new();
    for &(a, b) in &positions {
        let from_both = (0..a).find(|&left| partners[left] == left + b - a);
        let mut left = Vec::from_iter(from_both.map(|left| (left, partners[left])));
        for (kept, reduced) in [(a, b), (b, a)] {
            let position = (kept.min(partners[kept]), kept.max(partners[kept]));
            if partners[kept] < reduced && !left.contains(&position) {
                left.push(position);
            }
        }
        expected += &format!("{}\n{}", left.len().min(1), lines(&left));
    }
    assert_eq!(answers(example, lines(&positions) + "0 0\n"), expected);
}

#[test]
fn uva_11249() {
    let example = "uva_11249";
    assert_eq!(answers(example, "2\n1 1\n2 6\n2 1\n2 6\n"), "LOSING\n\nWINNING\n\n");
    assert_eq!(answers(example, "2  0 0  4294967295 1 0 0"), "\nLOSING\n\n");
    assert_refused(
        example,
        "1 4294967296 1 2 6",
        "the slack must be a number from 0 to 4294967295",
    );
    assert_refused(example, "2 1 1 2 6", "ends before the slack");

    let (mut input, mut expected) = (String::from("21\n"), String::new());
    for slack in 0..=20 {
        let partners = cold_partners(100_000, slack);
        let positions = near_cold_positions(&partners);
        input += &format!("{slack} 1000\n{}", lines(&positions));
        for (a, b) in positions {
            expected += if partners[a] == b { "LOSING\n" } else { "WINNING\n" };
        }
        expected += "\n";
    }
    assert_eq!(answers(example, input), expected);
}

#[test]
fn uva_11735() {
    let example = "uva_11735";
    assert_eq!(answers(example, "1\n1 1 5 5\n"), "Board 1: 21 / 25\n");
    assert_eq!(
        answers(example, "3  1 2 1 2  3 3 4 4  0 0 2 2"),
        "Board 1: 0 / 1\nBoard 2: 1 / 1\nBoard 3: 2 / 3\n"
    );
    assert_refused(example, "1 5 1 4 9", "x2 must be a number from 5 ");
    assert_refused(example, "1 1 5 9 4", "y2 must be a number from 5 ");
    assert_refused(example, "1 0 0 4294967295 4294967295", "x2 must be a number from 0 ");
    assert!(answers(example, "1 0 0 4000000000 4000000000").starts_with("Board 1: "));

    let partners = cold_partners(MILLION, 0);
    let rectangles =
        [(0, 0, MILLION, MILLION), (1, 1618, 618_034, MILLION), (1000, 7, 999_999, 4321)];
    let (mut input, mut expected) = (String::from("3\n"), String::new());
    for (board, (x1, y1, x2, y2)) in (1..).zip(rectangles) {
        let area = (x2 + 1 - x1) as u64 * (y2 + 1 - y1) as u64;
        let cold = partners[x1..=x2].iter().filter(|y| (y1..=y2).contains(y)).count() as u64;
        let divisor =
            (1..=cold).rfind(|&d| cold.is_multiple_of(d) && area.is_multiple_of(d)).unwrap();
        input += &format!("{x1} {y1} {x2} {y2}\n");
        expected += &format!("Board {board}: {} / {}\n", (area - cold) / divisor, area / divisor);
    }
    assert_eq!(answers(example, input), expected);
}

#[cfg(feature = "alloc")]
#[test]
fn qoj_13103() {
    use crate::oracles::grundy_cells;
    use crate::support::baselines::grundy_by_plain_mex;

    let example = "qoj_13103";
    assert_eq!(answers(example, "1 4\n2 1\n0 0\n"), "3 6\n0 2\n");
    assert_eq!(answers(example, "0 1"), "0 0\n");
    assert_eq!(answers(example, "0 0 1 4"), "");
    assert_refused(example, "1 0", "k must be a number from 1 to 500000");
    assert_refused(example, "1 500001", "k must be a number from 1 to 500000");
    assert_refused(example, "11 1", "g must be a number from 0 to 10");

    // The first 40 cells of each value come from the definition, and the rest from the sieve.
    let (mut queries, mut expected) = (Vec::new(), Vec::new());
    let (side, rows) = (100, 500_000);
    let (table, sieved) = (grundy_by_plain_mex(side), grundy_cells(rows, 10));
    let mut random = fastrand::Rng::with_seed(13103);
    for (value, ys) in sieved.iter().enumerate() {
        let cells = (0..side * side).filter(|&cell| table[cell] as usize == value);
        for (rank, cell) in (1..=40).zip(cells) {
            queries.push((value, rank));
            expected.push((cell / side, cell % side));
        }
        for x in (0..49).map(|_| random.usize(..rows)).chain([rows - 1]) {
            queries.push((value, x + 1));
            expected.push((x, ys[x]));
        }
    }
    assert_eq!(answers(example, lines(&queries) + "0 0\n"), lines(&expected));
}

#[test]
fn luogu_p1839() {
    let example = "luogu_p1839";
    assert_eq!(answers(example, "4\n2\n3 1\n1 3\n"), "Masha\nMissing\n");
    assert_eq!(answers(example, "4 1 2 2"), "Stas\n");
    assert_refused(example, "4 1 5 1", "the game is already over");
    assert_refused(example, "4 1 0 1", "at least one box");
    assert_refused(example, "18446744073709551615 1 2 2", "n must be a number from 1 ");

    let n = 100_000_000;
    let mut positions =
        vec![(n, 1), (n - 1, 1), (10_000, 1), (10_000, 2), (9999, 2), (100, 4), (10, 8)];
    for items in 1..=26 {
        positions.extend([(1, items), (2, items)]);
    }
    let (mut search, mut expected) = (MemoisedSearch::new(), String::new());
    for &(boxes, items) in &positions {
        expected += match search.solve(boxes as u64, items as u64, n as u64 + 1) {
            Outcome::FirstPlayerWins => "Masha\n",
            Outcome::SecondPlayerWins => "Stas\n",
            Outcome::Draw => "Missing\n",
        };
    }
    let input = format!("{n}\n{}\n{}", positions.len(), lines(&positions));
    assert_eq!(answers(example, input), expected);
}
