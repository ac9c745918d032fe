//! The command line.

use std::ffi::OsString;

use clap::{Args, Parser, Subcommand, value_parser};
use perfect_play::BigUint;
use perfect_play::wythoff::Game;

use crate::input::{Case, Columns};
use crate::labels::Labels;

/// Who wins Wythoff's game and the box game under perfect play, exactly
#[derive(Parser)]
#[command(
    name = "perfect-play",
    version,
    after_help = "\
Examples:
  perfect-play wythoff 3 5         prints B: the second player wins
  perfect-play box 2 2 10          prints A: the first player wins
  perfect-play grundy-table 2 4    prints Wythoff's Grundy values as CSV
  perfect-play map wythoff         draws the cold positions

A case that cannot be answered prints ?, and its cause goes to standard error.
Exit status: 0 all answered, 1 bad input or an I/O error, 2 bad usage."
)]
pub enum Command {
    /// Take from one pile, or equally from both; the last stone wins
    #[command(
        override_usage = "perfect-play wythoff [OPTIONS] [FILE | A B]",
        after_help = "\
Examples:
  perfect-play wythoff 5 8 --explain
  perfect-play wythoff 2 2 --winning-moves    prints A 0,0 2,1 1,2
  perfect-play wythoff cases.txt --labels 1,0
  perfect-play wythoff cases.txt --columns 2,3"
    )]
    Wythoff {
        /// Two piles, or a file with two on each line; standard input if absent or -
        #[arg(value_name = "FILE | A B", allow_negative_numbers = true)]
        input: Vec<OsString>,
        /// The table's columns that hold the piles, by name or by place from 1
        #[arg(long, value_name = "A,B", value_parser = Columns::<2>::parse)]
        columns: Option<Columns<2>>,
        /// What to print when the first and when the second player wins
        #[arg(long, value_name = "FIRST,SECOND", default_value = "A,B")]
        #[arg(allow_hyphen_values = true, value_parser = Labels::parse_two)]
        labels: Labels,
        #[command(flatten)]
        details: Details,
        #[command(flatten)]
        options: WythoffOptions,
    },
    /// Add a box or an item; whoever makes boxes^items reach the limit loses
    #[command(
        override_usage = "perfect-play box [OPTIONS] [FILE | A B N]",
        after_help = "\
Examples:
  perfect-play box 2 2 10 --explain
  perfect-play box 2 2 10 --winning-moves          prints A 3,2 2,3
  perfect-play box cases.txt --labels 'B,A,A&B'    names the loser instead"
    )]
    Box {
        /// Boxes, items and limit, or a file with those on each line; standard input if absent or -
        #[arg(value_name = "FILE | A B N", allow_negative_numbers = true)]
        input: Vec<OsString>,
        /// The table's columns that hold the boxes, items and limit, by name or by place from 1
        #[arg(long, value_name = "A,B,N", value_parser = Columns::<3>::parse)]
        columns: Option<Columns<3>>,
        /// What to print when the first player wins, when the second does, and for a draw
        #[arg(long, value_name = "FIRST,SECOND,DRAW", default_value = "A,B,A&B")]
        #[arg(allow_hyphen_values = true, value_parser = Labels::parse_three)]
        labels: Labels,
        #[command(flatten)]
        details: Details,
    },
    /// Print the Grundy values of Wythoff's game as CSV, with no header
    #[command(after_help = "\
Examples:
  perfect-play grundy-table 2 4
  perfect-play grundy-table 100 100 --slack 1 > grundy.csv

A table may have 2^28 cells, such as 16384 x 16384.")]
    GrundyTable {
        /// The last first pile: there is a line for each from 0 to A
        #[arg(value_name = "A", allow_negative_numbers = true)]
        max_a: u64,
        /// The last second pile: each line has a cell for each from 0 to B
        #[arg(value_name = "B", allow_negative_numbers = true)]
        max_b: u64,
        #[command(flatten)]
        options: WythoffOptions,
    },
    /// Draw who wins from each small position
    #[command(subcommand)]
    #[command(after_help = "Examples:\n  perfect-play map wythoff\n  perfect-play map box 1000")]
    Map(MapRequest),
}

#[derive(Subcommand)]
pub enum MapRequest {
    /// The two rays of cold positions
    #[command(after_help = "Example:\n  perfect-play map wythoff --slack 1 --svg > wythoff.svg")]
    Wythoff {
        #[command(flatten)]
        view: View,
        #[command(flatten)]
        options: WythoffOptions,
    },
    /// The staircase of won, lost and drawn positions
    #[command(after_help = "Example:\n  perfect-play map box 1000 --size 12")]
    Box {
        /// The limit, at least 2
        #[arg(value_name = "N", value_parser = limit)]
        limit: BigUint,
        #[command(flatten)]
        view: View,
    },
}

/// What follows the label on each line.
#[derive(Args, Clone, Copy)]
pub struct Details {
    /// Add the best move, where it leads, and how many moves remain
    #[arg(long)]
    pub explain: bool,
    /// Add the position that each winning move leaves
    #[arg(long, conflicts_with = "explain")]
    pub winning_moves: bool,
}

impl Details {
    pub fn are_wanted(self) -> bool {
        self.explain || self.winning_moves
    }
}

#[derive(Args)]
pub struct View {
    /// The last number on each axis, from 1 to 200
    #[arg(long, value_name = "S", default_value_t = 30)]
    #[arg(value_parser = value_parser!(u64).range(1..=200))]
    pub size: u64,
    /// Print an SVG picture instead of text
    #[arg(long)]
    pub svg: bool,
}

#[derive(Args)]
pub struct WythoffOptions {
    /// Let the amounts taken from both piles differ by up to K
    #[arg(long, value_name = "K", default_value_t = 0)]
    pub slack: u32,
    /// Whoever takes the last stone loses
    #[arg(long)]
    pub misere: bool,
}

impl WythoffOptions {
    pub fn game(&self) -> Game {
        let game = Game::CLASSIC.with_slack(self.slack);
        if self.misere { game.misere() } else { game }
    }
}

fn limit(text: &str) -> Result<BigUint, String> {
    let case = Case::of_arguments([text]).map_err(|refusal| refusal.to_string())?;
    let [limit] = case.to_large();
    if limit < BigUint::from(2u32) {
        return Err("no game can start below a limit of 2".into());
    }
    Ok(limit)
}
