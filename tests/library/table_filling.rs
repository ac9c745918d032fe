//! Both ways to fill a Grundy table, against a search of every move.

use perfect_play::wythoff::GrundyTable;

use crate::support::cells;
use crate::support::search::Rulebook;

/// Checks that a cell has the least value that no move from it reaches. If every cell does, the
/// table is right.
fn assert_least_out_of_reach(rules: Rulebook, table: &GrundyTable, (a, b): (u64, u64)) {
    let slack = u64::from(rules.slack);
    let value = table.get(a, b).unwrap() as usize;
    let mut is_reached = vec![false; value + 1];
    let mut try_move = |take_a: u64, take_b: u64| {
        let reached = table.get(a - take_a, b - take_b).unwrap() as usize;
        if reached <= value {
            is_reached[reached] = true;
        }
    };
    for take_a in 1..a + 1 {
        try_move(take_a, 0);
    }
    for take_b in 1..b + 1 {
        try_move(0, take_b);
        for take_a in take_b.saturating_sub(slack).max(1)..a.min(take_b + slack) + 1 {
            try_move(take_a, take_b);
        }
    }
    let least = match (a, b) {
        (0, 0) => Some(usize::from(rules.misere)),
        _ => is_reached.iter().position(|&is_reached| !is_reached),
    };
    assert_eq!(least, Some(value), "{table:?} at ({a}, {b})");
}

fn assert_every_cell(rules: Rulebook, rows: u64, columns: u64) {
    let table = rules.game().grundy_table(rows - 1, columns - 1).unwrap();
    // The other cells are mirror images.
    for cell in cells(rows - 1, columns - 1).filter(|(row, column)| column <= row) {
        assert_least_out_of_reach(rules, &table, cell);
    }
}

#[test]
fn every_tiny_table_is_right() {
    for rules in Rulebook::each((0..10).chain([u32::MAX])) {
        for (rows, columns) in cells(9, 9).filter(|&(rows, columns)| (1..=rows).contains(&columns))
        {
            assert_every_cell(rules, rows, columns);
        }
    }
}

#[test]
fn square_tables_are_right() {
    for rules in Rulebook::each([0, 1, 2, 3, 4, 7, 15, 38, 39, 40, u32::MAX]) {
        assert_every_cell(rules, 40, 40);
    }
}

#[test]
fn thin_tables_are_right() {
    for rules in Rulebook::each([0, 1, 2, 3, 5, 16, 17, 149, u32::MAX]) {
        for columns in [2, 3, 4, 5, 17] {
            assert_every_cell(rules, 150, columns);
        }
    }
}

/// A table of up to 32 rows is filled by value, whatever its slack.
#[test]
fn tables_on_both_sides_of_the_switch_by_rows_are_right() {
    for rules in Rulebook::each([0, 1]) {
        assert_every_cell(rules, 32, 32);
        assert_every_cell(rules, 33, 32);
    }
}

/// A table with these columns is filled by value, and one with a column more by cell. They are
/// compared everywhere, and the last row is searched.
fn assert_switch(slack: u32, columns: u64) {
    for rules in Rulebook::each([slack]) {
        let rows = columns + 100;
        let narrower = rules.game().grundy_table(rows - 1, columns - 1).unwrap();
        let wider = rules.game().grundy_table(rows - 1, columns).unwrap();
        for (a, b) in cells(rows - 1, columns - 1) {
            assert_eq!(narrower.get(a, b), wider.get(a, b), "{rules:?} at ({a}, {b})");
        }
        for column in 0..columns + 1 {
            assert_least_out_of_reach(rules, &wider, (rows - 1, column));
        }
    }
}

#[test]
fn tables_on_both_sides_of_each_switch_by_columns_agree() {
    for (slack, columns) in [(0, 4), (1, 16), (2, 100), (3, 500)] {
        assert_switch(slack, columns);
    }
}

#[test]
#[ignore = "takes two minutes"]
fn huge_tables_on_both_sides_of_each_switch_by_columns_agree() {
    assert_switch(4, 2500);
    assert_switch(5, 12_000);
}

/// Two bytes hold the value 65,535, but it is also the mark of an empty cell.
#[test]
fn the_largest_value_of_two_bytes_is_kept() {
    for rules in Rulebook::each([u32::MAX]) {
        for max_a in [65_533, 65_534] {
            let table = rules.game().grundy_table(max_a, 2).unwrap();
            assert_eq!(table.get(max_a, 2), Some(max_a + 2));
            for (above, b) in cells(2, 2) {
                assert_least_out_of_reach(rules, &table, (max_a - above, b));
            }
        }
    }
}

/// Five columns with no slack are filled by cell. The longer table has values of four bytes.
#[test]
fn a_table_filled_by_cell_is_right_on_both_sides_of_16_bits() {
    for max_a in [65_531, 65_600] {
        let rules = Rulebook { slack: 0, misere: false };
        let table = rules.game().grundy_table(max_a, 4).unwrap();
        for (above, b) in cells(1, 4) {
            assert_least_out_of_reach(rules, &table, (max_a - above, b));
        }
    }
}
