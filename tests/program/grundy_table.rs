//! The command `grundy-table`.

use crate::run::{check, run};
use crate::support::search::{Rulebook, WythoffTree};

#[test]
fn a_table_has_the_values_of_the_game_tree() {
    for rules in Rulebook::each([0, 1, 3, u32::MAX]) {
        let tree = WythoffTree::search(rules, 25, 25);
        for (max_a, max_b) in [(25, 25), (7, 25), (25, 7), (0, 12), (12, 0), (0, 0)] {
            let line = |a| {
                let cells: Vec<_> = (0..=max_b).map(|b| tree.at(a, b).grundy.to_string()).collect();
                cells.join(",") + "\n"
            };
            let arguments = format!("grundy-table {max_a} {max_b} {}", rules.options());
            let expected: String = (0..=max_a).map(line).collect();
            let run = run(&arguments, "");
            assert_eq!((run.stdout, run.status), (expected, 0), "{arguments}");
        }
    }
}

#[test]
fn a_table_past_the_limit_gets_the_librarys_error_and_no_output() {
    for (max_a, max_b) in [(16_384, 16_383), (0, 1 << 28), (u64::MAX, u64::MAX)] {
        let message = format!("a Grundy table up to piles {max_a} and {max_b} is past the limit");
        check(&format!("grundy-table {max_a} {max_b}"), "", "", &[&message]);
    }
}
