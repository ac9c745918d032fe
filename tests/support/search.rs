//! Oracles that know only the rules, and search the game tree.

use perfect_play::Outcome;
use perfect_play::wythoff::{Game, Move};

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub slack: u32,
    pub misere: bool,
}

impl Rules {
    /// Each slack, in normal and in misère play.
    pub fn each(slacks: impl IntoIterator<Item = u32>) -> impl Iterator<Item = Self> {
        slacks.into_iter().flat_map(|slack| [false, true].map(|misere| Self { slack, misere }))
    }

    pub fn game(self) -> Game {
        let game = Game::CLASSIC.with_slack(self.slack);
        if self.misere { game.misere() } else { game }
    }

    /// By rising `take_a`, then rising `take_b`.
    pub fn legal_moves(self, a: u64, b: u64) -> impl Iterator<Item = Move> {
        let amounts = (0..=a).flat_map(move |take_a| (0..=b).map(move |take_b| (take_a, take_b)));
        amounts
            .filter(move |&(x, y)| {
                x + y > 0 && (x == 0 || y == 0 || x.abs_diff(y) <= self.slack.into())
            })
            .map(|(take_a, take_b)| Move { take_a, take_b })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub mover_wins: bool,
    pub remoteness: u64,
    pub grundy: u64,
}

/// Every Wythoff position up to two given piles.
pub struct WythoffTree(Vec<Vec<Node>>);

impl WythoffTree {
    pub fn search(rules: Rules, max_a: u64, max_b: u64) -> Self {
        let mut tree = Self(vec![Vec::new(); max_a as usize + 1]);
        for a in 0..=max_a {
            for b in 0..=max_b {
                let next: Vec<_> = rules.legal_moves(a, b).map(|m| tree.after(a, b, m)).collect();
                tree.0[a as usize].push(Self::judge(rules, &next));
            }
        }
        tree
    }

    fn judge(rules: Rules, next: &[Node]) -> Node {
        let Some(slowest) = next.iter().map(|node| node.remoteness).max() else {
            return Node { mover_wins: rules.misere, remoteness: 0, grundy: rules.misere.into() };
        };
        let quickest_win = next.iter().filter(|n| !n.mover_wins).map(|n| n.remoteness).min();
        let mut reached = vec![false; next.len() + 1];
        for node in next.iter().filter(|node| node.grundy <= next.len() as u64) {
            reached[node.grundy as usize] = true;
        }
        Node {
            mover_wins: quickest_win.is_some(),
            remoteness: 1 + quickest_win.unwrap_or(slowest),
            grundy: reached.iter().position(|reached| !reached).unwrap() as u64,
        }
    }

    pub fn at(&self, a: u64, b: u64) -> Node {
        self.0[a as usize][b as usize]
    }

    pub fn after(&self, a: u64, b: u64, chosen: Move) -> Node {
        self.at(a - chosen.take_a, b - chosen.take_b)
    }

    pub fn outcome(&self, a: u64, b: u64) -> Outcome {
        if self.at(a, b).mover_wins { Outcome::FirstPlayerWins } else { Outcome::SecondPlayerWins }
    }
}

/// The outcome for a mover whose moves lead to `next`, where `None` reaches the limit.
pub fn minimax(next: [Option<Outcome>; 2]) -> Outcome {
    if next.contains(&Some(Outcome::SecondPlayerWins)) {
        Outcome::FirstPlayerWins
    } else if next.contains(&Some(Outcome::Draw)) {
        Outcome::Draw
    } else {
        Outcome::SecondPlayerWins
    }
}

/// Every box-game position below a limit. A game that gets past `HORIZON` items counts as endless.
pub struct BoxTree(Vec<Vec<Outcome>>);

impl BoxTree {
    pub const HORIZON: u64 = 40;

    pub fn search(limit: u64) -> Self {
        let mut tree = Self(vec![Vec::new(); Self::HORIZON as usize + 1]);
        tree.0.push(vec![Outcome::Draw]);
        for items in (1..=Self::HORIZON).rev() {
            let is_safe = |boxes: &u64| boxes.saturating_pow(items as u32) < limit;
            let most_boxes = (1..).take_while(is_safe).count();
            tree.0[items as usize] = vec![Outcome::Draw; most_boxes];
            for boxes in (1..=most_boxes as u64).rev() {
                let next = [tree.at(boxes + 1, items), tree.at(boxes, items + 1)];
                tree.0[items as usize][boxes as usize - 1] = minimax(next);
            }
        }
        tree
    }

    /// `None` at or past the limit.
    pub fn at(&self, boxes: u64, items: u64) -> Option<Outcome> {
        self.0[items as usize].get(boxes as usize - 1).copied()
    }
}
