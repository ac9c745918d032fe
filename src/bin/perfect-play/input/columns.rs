//! The option `--columns`.

use super::text::cells::{is_digits, places, unquote};
use super::text::normalise;

/// Which columns hold a case's numbers, in the game's order.
#[derive(Clone, Debug)]
pub enum Columns<const N: usize> {
    /// The option is absent: those with the game's own names, or else the only ones.
    Usual,
    /// In lower case.
    Named([String; N]),
    /// Counted from 0.
    Placed([usize; N]),
}

impl<const N: usize> Columns<N> {
    /// From a list such as `from_row,from_col` or `2,3`.
    pub fn parse(list: &str) -> Result<Self, String> {
        let entries: Vec<_> = normalise(list).split(',').map(comparable).collect();
        if entries.len() != N || entries.iter().any(String::is_empty) {
            return Err(format!("expected {N} columns, with commas between them"));
        }
        if !entries.iter().any(|entry| is_digits(entry)) {
            return distinct(entries).map(Self::Named);
        }
        let places = entries.iter().map(|entry| place_from_zero(entry));
        distinct(places.collect::<Result<_, _>>()?).map(Self::Placed)
    }

    pub fn are_placed(&self) -> bool {
        matches!(self, Self::Placed(_))
    }
}

/// The place of each name, if the cells have each just once.
pub fn places_of_names<const N: usize>(names: &[String; N], cells: &[&str]) -> Option<[usize; N]> {
    let mut found = [0; N];
    for (place, name) in found.iter_mut().zip(names) {
        [*place] = places(cells, |cell| comparable(cell) == *name).try_into().ok()?;
    }
    Some(found)
}

fn comparable(name: &str) -> String {
    unquote(&normalise(name)).trim_start_matches('#').to_lowercase()
}

fn place_from_zero(entry: &str) -> Result<usize, String> {
    if !is_digits(entry) {
        return Err("give all the columns by name, or all by place".into());
    }
    match entry.parse::<u32>() {
        Ok(0) => Err("places count from 1".into()),
        Ok(place) => Ok(place as usize - 1),
        Err(_) => Err("no line has so many columns".into()),
    }
}

fn distinct<T: PartialEq, const N: usize>(columns: Vec<T>) -> Result<[T; N], String> {
    let is_repeated = |at: usize| columns[..at].contains(&columns[at]);
    if (0..N).any(is_repeated) {
        return Err("a column is given twice".into());
    }
    Ok(columns.try_into().ok().expect("the columns were counted"))
}
