//! The guide's rules for a sum of games, against a search. The guide's own recipe runs as a doctest.

use std::collections::HashMap;

use perfect_play::Outcome::{self, Draw, FirstPlayerWins, SecondPlayerWins};
use perfect_play::box_game;

/// A game that gets past this many items counts as endless.
const MAX_ITEMS: u64 = 12;

/// Those of a sum's two box games.
const LIMITS: [(u64, u64); 4] = [(10, 17), (28, 28), (65, 9), (33, 82)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct BoxGame {
    boxes: u64,
    items: u64,
    limit: u64,
}

impl BoxGame {
    /// Every safe position, each after those that its moves lead to.
    fn all(limit: u64) -> Vec<Self> {
        let mut games = Vec::new();
        for boxes in (1..limit).rev() {
            games.extend((1..=MAX_ITEMS).rev().map(|items| Self { boxes, items, limit }));
        }
        games.retain(Self::is_safe);
        games
    }

    fn is_safe(&self) -> bool {
        self.boxes.saturating_pow(self.items as u32) < self.limit
    }

    /// In a sum, no move may reach the limit.
    fn after_each_move(self) -> impl Iterator<Item = Self> {
        let with_box = Self { boxes: self.boxes + 1, ..self };
        [with_box, self.with_item()].into_iter().filter(Self::is_safe)
    }

    fn with_item(self) -> Self {
        Self { items: self.items + 1, ..self }
    }

    fn value(self) -> Option<u64> {
        box_game::grundy_value(self.boxes, self.items, self.limit).unwrap()
    }

    fn can_move_to(self, value: u64) -> bool {
        box_game::move_to(self.boxes, self.items, self.limit, value).unwrap().is_some()
    }
}

/// Two box games and a Nim heap, played at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Sum {
    first: BoxGame,
    second: BoxGame,
    heap: u64,
}

impl Sum {
    fn after_each_move(self) -> impl Iterator<Item = Self> {
        let in_first = self.first.after_each_move().map(move |first| Self { first, ..self });
        let in_second = self.second.after_each_move().map(move |second| Self { second, ..self });
        let in_heap = (0..self.heap).map(move |heap| Self { heap, ..self });
        in_first.chain(in_second).chain(in_heap)
    }

    fn outcome_by_the_guide(self) -> Outcome {
        let Self { first, second, heap } = self;
        match (first.value(), second.value()) {
            (Some(one), Some(other)) if one ^ other ^ heap == 0 => SecondPlayerWins,
            (Some(_), Some(_)) => FirstPlayerWins,
            (None, Some(value)) if first.can_move_to(value ^ heap) => FirstPlayerWins,
            (Some(value), None) if second.can_move_to(value ^ heap) => FirstPlayerWins,
            _ => Draw,
        }
    }
}

/// Who wins each sum, where whoever cannot move loses.
fn search_sums(first_limit: u64, second_limit: u64) -> HashMap<Sum, Outcome> {
    let mut outcomes: HashMap<Sum, Outcome> = HashMap::new();
    for first in BoxGame::all(first_limit) {
        for second in BoxGame::all(second_limit) {
            for heap in 0..=4 {
                let sum = Sum { first, second, heap };
                // Only a sum with too many items is missing.
                let for_mover = |next| outcomes.get(&next).unwrap_or(&Draw).reversed();
                let best = sum.after_each_move().map(for_mover).max();
                outcomes.insert(sum, best.unwrap_or(SecondPlayerWins));
            }
        }
    }
    outcomes
}

#[test]
fn grundy_values_decide_a_sum() {
    for (first_limit, second_limit) in LIMITS {
        for (sum, outcome) in search_sums(first_limit, second_limit) {
            assert_eq!(sum.outcome_by_the_guide(), outcome, "{sum:?}");
        }
    }
}

#[test]
fn an_item_in_a_game_with_no_finite_value_keeps_a_draw() {
    let mut draws = 0;
    for (first_limit, second_limit) in LIMITS {
        let outcomes = search_sums(first_limit, second_limit);
        for (&sum, _) in outcomes.iter().filter(|&(_, &outcome)| outcome == Draw) {
            let next = match sum.first.value() {
                None => Sum { first: sum.first.with_item(), ..sum },
                Some(_) => Sum { second: sum.second.with_item(), ..sum },
            };
            // The search stops at `MAX_ITEMS`.
            if next.first.items.max(next.second.items) <= MAX_ITEMS {
                assert_eq!(outcomes.get(&next), Some(&Draw), "{sum:?}");
                draws += 1;
            }
        }
    }
    assert!(draws > 1000, "{draws}");
}
