//! A table of Grundy values as CSV, written cell by cell.

use std::io::{Result, Write};

use perfect_play::wythoff::GrundyTable;

/// A line for each first pile, and a cell for each second pile.
pub fn write_csv(out: &mut impl Write, table: &GrundyTable) -> Result<()> {
    let (max_a, max_b) = table.max_piles();
    // With `write!`, the digits take longer than the values.
    let mut digits = itoa::Buffer::new();
    for a in 0..=max_a {
        for b in 0..=max_b {
            let value = table.get(a, b).expect("the piles are in the table");
            out.write_all(digits.format(value).as_bytes())?;
            out.write_all(if b < max_b { b"," } else { b"\n" })?;
        }
    }
    Ok(())
}
