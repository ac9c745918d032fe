//! The guide's rules for a sum of games, against a search.

use std::collections::HashMap;

use perfect_play::Outcome::{self, Draw, FirstPlayerWins, SecondPlayerWins};
use perfect_play::box_game;

/// Two box games and a Nim heap, played at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Sum {
    games: [(u64, u64); 2],
    heap: u64,
}

/// Who wins each sum, where no move may reach a limit and whoever cannot move loses. A game that
/// gets past 12 items counts as endless.
fn search_sums(limits: [u64; 2]) -> HashMap<Sum, Outcome> {
    let is_safe = |(boxes, items): (u64, u64), limit| boxes.saturating_pow(items as u32) < limit;
    let [ones, others] = limits.map(|limit| {
        let games = (1..limit).flat_map(|boxes| (1..=12).map(move |items| (boxes, items)));
        games.filter(|&game| is_safe(game, limit)).rev().collect::<Vec<_>>()
    });
    let mut outcomes = HashMap::new();
    for games in ones.iter().flat_map(|&one| others.iter().map(move |&other| [one, other])) {
        for heap in 0..=4 {
            let mut next: Vec<_> = (0..heap).map(|heap| Sum { games, heap }).collect();
            for (index, (boxes, items)) in games.into_iter().enumerate() {
                for game in [(boxes + 1, items), (boxes, items + 1)] {
                    let mut games = games;
                    games[index] = game;
                    next.extend(is_safe(game, limits[index]).then_some(Sum { games, heap }));
                }
            }
            let for_mover = next.iter().map(|sum| outcomes.get(sum).unwrap_or(&Draw).reversed());
            let best = for_mover.max().unwrap_or(SecondPlayerWins);
            outcomes.insert(Sum { games, heap }, best);
        }
    }
    outcomes
}

#[test]
fn grundy_values_decide_a_sum() {
    for limits in [[10, 17], [28, 28], [65, 9], [33, 82]] {
        for (sum @ Sum { games: [(a, b), (c, d)], heap }, outcome) in search_sums(limits) {
            let wins_by_moving_to = |boxes, items, limit, value| {
                let found = box_game::move_to(boxes, items, limit, value).unwrap();
                if found.is_some() { FirstPlayerWins } else { Draw }
            };
            let one = box_game::grundy_value(a, b, limits[0]).unwrap();
            let other = box_game::grundy_value(c, d, limits[1]).unwrap();
            let by_the_rules = match (one, other) {
                (Some(one), Some(other)) if one ^ other ^ heap == 0 => SecondPlayerWins,
                (Some(_), Some(_)) => FirstPlayerWins,
                (None, Some(other)) => wins_by_moving_to(a, b, limits[0], other ^ heap),
                (Some(one), None) => wins_by_moving_to(c, d, limits[1], one ^ heap),
                (None, None) => Draw,
            };
            assert_eq!(outcome, by_the_rules, "{sum:?} below {limits:?}");
        }
    }
}
