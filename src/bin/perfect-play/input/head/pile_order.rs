//! Which of Wythoff's two piles comes first, by the *ranks* in their names: numbers, and the words
//! that stand for 1 or 2.

use super::text::cells::without_remark;
use super::text::normalise;

/// As `1st pile` is beside `pile_b`. `small pile` and `big pile` have no order.
pub fn is_earlier_pile(name: &str, other: &str) -> bool {
    let (name, other) = (name.to_lowercase(), other.to_lowercase());
    // A remark counts only where nothing else tells the two apart, as in `pile[0]` and `pile[1]`.
    let are_alike = without_remark(&name) == without_remark(&other);
    let [name, other] =
        [&name, &other].map(|name| normalise(if are_alike { name } else { without_remark(name) }));
    let (name, other) = (PileName::of(&name), PileName::of(&other));
    match (name.ordinal(), other.ordinal()) {
        (Some(ordinal), Some(other_ordinal)) if ordinal != other_ordinal => ordinal < other_ordinal,
        _ => {
            let ranks = name.ranks();
            !ranks.is_empty() && ranks < other.ranks()
        }
    }
}

struct PileName<'a> {
    /// Its runs of letters and of digits: `round1_pile2` has four.
    parts: Vec<&'a str>,
    /// The place of the word `pile` among them.
    pile: usize,
}

impl<'a> PileName<'a> {
    fn of(name: &'a str) -> Self {
        let mut parts = Vec::new();
        let mut rest = name;
        while let Some(start) = rest.find(char::is_alphanumeric) {
            rest = &rest[start..];
            let is_number = rest.starts_with(char::is_numeric);
            let is_end = |next: char| !next.is_alphanumeric() || next.is_numeric() != is_number;
            let (part, after) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
            parts.push(part);
            rest = after;
        }
        let pile = parts.iter().rposition(|&part| part == "pile").unwrap_or(0);
        Self { parts, pile }
    }

    /// The nearest to `pile` comes first, and of two as near, the later. The others only settle a tie.
    fn ranks(&self) -> Vec<u64> {
        let mut places: Vec<_> = (0..self.parts.len()).collect();
        places.sort_by_key(|&place| (place.abs_diff(self.pile), place < self.pile));
        places.into_iter().filter_map(|place| rank_of(self.parts[place])).collect()
    }

    /// `first pile` and `second pile` leave no doubt, whatever follows, as in `first_pile_y`.
    fn ordinal(&self) -> Option<u64> {
        match self.parts[..self.pile] {
            [.., word @ ("first" | "second")] | [.., word, "st" | "nd"] => rank_of(word),
            _ => None,
        }
    }
}

fn rank_of(part: &str) -> Option<u64> {
    match part {
        "a" | "x" | "first" | "one" => Some(1),
        "b" | "y" | "second" | "two" => Some(2),
        _ => part.parse().ok(),
    }
}
