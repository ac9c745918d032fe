//! What the program prints for each outcome.

use perfect_play::Outcome;

#[derive(Clone)]
pub struct Labels {
    first_player_wins: String,
    second_player_wins: String,
    draw: String,
}

impl Labels {
    /// From `FIRST,SECOND`, for a game that has no draws.
    pub fn parse_two(list: &str) -> Result<Self, String> {
        let [first_player_wins, second_player_wins] = split(list)?;
        Ok(Self { first_player_wins, second_player_wins, draw: String::new() })
    }

    /// From `FIRST,SECOND,DRAW`.
    pub fn parse_three(list: &str) -> Result<Self, String> {
        let [first_player_wins, second_player_wins, draw] = split(list)?;
        Ok(Self { first_player_wins, second_player_wins, draw })
    }

    /// The labels of a win and a loss for the first player, if each is one byte.
    pub fn as_letters(&self) -> Option<[u8; 2]> {
        match (self.first_player_wins.as_bytes(), self.second_player_wins.as_bytes()) {
            (&[first], &[second]) => Some([first, second]),
            _ => None,
        }
    }

    pub fn of(&self, outcome: Outcome) -> &str {
        match outcome {
            Outcome::FirstPlayerWins => &self.first_player_wins,
            Outcome::SecondPlayerWins => &self.second_player_wins,
            Outcome::Draw => &self.draw,
        }
    }
}

fn split<const N: usize>(list: &str) -> Result<[String; N], String> {
    // A line break in a label would part the answers from their cases.
    if list.contains(['\n', '\r']) {
        return Err("a label cannot hold a line break".into());
    }
    let labels: Vec<String> = list.split(',').map(String::from).collect();
    match <[String; N]>::try_from(labels) {
        Ok(labels) if !labels.iter().any(String::is_empty) => Ok(labels),
        _ => Err(format!("expected {N} labels, with commas between them")),
    }
}
