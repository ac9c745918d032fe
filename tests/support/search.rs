//! Oracles that know only the rules, and search the game tree.

use perfect_play::Outcome;
use perfect_play::wythoff::{Game, Move};

#[derive(Clone, Copy, Debug)]
pub struct Rulebook {
    pub slack: u32,
    pub misere: bool,
}

impl Rulebook {
    /// Each slack, in normal and in misère play.
    pub fn each(slacks: impl IntoIterator<Item = u32>) -> impl Iterator<Item = Self> {
        slacks.into_iter().flat_map(|slack| [false, true].map(|misere| Self { slack, misere }))
    }

    pub fn game(self) -> Game {
        let game = Game::CLASSIC.with_slack(self.slack);
        if self.misere { game.misere() } else { game }
    }

    /// As the program takes them.
    pub fn options(self) -> String {
        format!("--slack {} {}", self.slack, if self.misere { "--misere" } else { "" })
    }

    /// By rising `take_a`, then rising `take_b`.
    pub fn legal_moves(self, a: u64, b: u64) -> impl Iterator<Item = Move> {
        let mut moves = Vec::new();
        for take_a in 0..a + 1 {
            for take_b in 0..b + 1 {
                let is_even_enough = take_a.abs_diff(take_b) <= self.slack.into();
                if take_a + take_b > 0 && (take_a == 0 || take_b == 0 || is_even_enough) {
                    moves.push(Move { take_a, take_b });
                }
            }
        }
        moves.into_iter()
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
    pub fn search(rules: Rulebook, max_a: u64, max_b: u64) -> Self {
        let mut tree = Self(vec![Vec::new(); max_a as usize + 1]);
        for a in 0..=max_a {
            for b in 0..=max_b {
                let next: Vec<_> = rules.legal_moves(a, b).map(|m| tree.after(a, b, m)).collect();
                tree.0[a as usize].push(Self::judge(rules, &next));
            }
        }
        tree
    }

    fn judge(rules: Rulebook, next: &[Node]) -> Node {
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoxNode<N = u64> {
    pub outcome: Outcome,
    /// `None` for a draw.
    pub remoteness: Option<N>,
    /// `None` where it is not finite.
    pub grundy: Option<u64>,
}

/// The box game under one limit, from some number of items on. A game that gets past `HORIZON` items
/// counts as endless.
pub struct BoxTree(Vec<Vec<BoxNode>>);

impl BoxTree {
    pub const HORIZON: u64 = 70;

    const ENDLESS: BoxNode = BoxNode { outcome: Outcome::Draw, remoteness: None, grundy: None };

    pub fn search(limit: u64) -> Self {
        Self::search_from(1, limit)
    }

    pub fn search_from(least_items: u64, limit: u64) -> Self {
        let mut tree = Self(vec![Vec::new(); Self::HORIZON as usize + 1]);
        tree.0.extend([vec![Self::ENDLESS], vec![Self::ENDLESS]]);
        for items in (least_items..=Self::HORIZON).rev() {
            let is_safe = |boxes: &u64| boxes.saturating_pow(items as u32) < limit;
            let most_boxes = (1..).take_while(is_safe).count();
            tree.0[items as usize] = vec![Self::ENDLESS; most_boxes];
            for boxes in (1..=most_boxes as u64).rev() {
                tree.0[items as usize][boxes as usize - 1] = tree.judge(boxes, items);
            }
        }
        tree
    }

    fn judge(&self, boxes: u64, items: u64) -> BoxNode {
        let next = self.next(boxes, items);
        let after = |outcome| {
            let nodes = next.iter().flatten().filter(move |node| node.outcome == outcome);
            nodes.map(|node| node.remoteness.unwrap_or(0))
        };
        let (outcome, remoteness) = if let Some(quickest) = after(Outcome::SecondPlayerWins).min() {
            (Outcome::FirstPlayerWins, Some(quickest + 1))
        } else if after(Outcome::Draw).next().is_some() {
            (Outcome::Draw, None)
        } else {
            let slowest = after(Outcome::FirstPlayerWins).max().unwrap_or(0);
            (Outcome::SecondPlayerWins, Some(slowest + 1))
        };

        // The least value out of reach counts only if each move to no value can be answered by a
        // move back to it.
        let reaches = |from: [Option<BoxNode>; 2], value| {
            from.iter().flatten().any(|node| node.grundy == Some(value))
        };
        let least = (0..).find(|&value| !reaches(next, value)).unwrap();
        let is_answered = |(node, (boxes, items)): (Option<BoxNode>, _)| {
            node.is_none_or(|node| node.grundy.is_some() || reaches(self.next(boxes, items), least))
        };
        let is_finite =
            next.into_iter().zip([(boxes + 1, items), (boxes, items + 1)]).all(is_answered);
        BoxNode { outcome, remoteness, grundy: is_finite.then_some(least) }
    }

    /// `None` at or past the limit.
    pub fn node(&self, boxes: u64, items: u64) -> Option<BoxNode> {
        self.0[items as usize].get(boxes as usize - 1).copied()
    }

    pub fn at(&self, boxes: u64, items: u64) -> Option<Outcome> {
        self.node(boxes, items).map(|node| node.outcome)
    }

    /// After a box, and after an item.
    pub fn next(&self, boxes: u64, items: u64) -> [Option<BoxNode>; 2] {
        [self.node(boxes + 1, items), self.node(boxes, items + 1)]
    }
}
