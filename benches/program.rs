//! The program as a user runs it, from a file to a file. The rows for C and awk need the feature `peers`.

mod timing;
mod workloads;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use criterion::{Criterion, criterion_group, criterion_main};
use perfect_play::wythoff::Game;
use timing::{Group, group, time_each};

const MILLION: usize = 1_000_000;

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let build = "build --quiet --release --features cli --package perfect-play --target-dir";
    run(Command::new(env!("CARGO")).args(build.split(' ')).arg(scratch("")));
    scratch("release/perfect-play")
});

/// A way to save Wythoff's cases.
struct Layout {
    name: &'static str,
    header: &'static str,
    /// From the row's number and the piles.
    row: fn(usize, u64, u64) -> String,
    /// These set awk's separator, the piles' columns, and the lines to skip.
    awk_options: &'static str,
}

const NOTES: [&str; 5] = ["", "won easily", "lost", "too slow to say", "see above"];
const NAMES: [[&str; 2]; 3] = [["Carla", "Rossi"], ["Ann", "Lee"], ["Mateusz", "Kowalski"]];

const PLAIN_LIST: Layout = Layout {
    name: "plain list",
    header: "",
    row: |_, a, b| format!("{a} {b}"),
    awk_options: "-v first=1 -v second=2 -v skip=0",
};

const LAYOUTS: [Layout; 10] = [
    PLAIN_LIST,
    Layout { name: "blank at the end", row: |_, a, b| format!("{a} {b} "), ..PLAIN_LIST },
    Layout {
        name: "blank after a comma",
        header: "",
        row: |_, a, b| format!("{a}, {b}"),
        awk_options: "-F , -v first=1 -v second=2 -v skip=0",
    },
    ROW_NUMBERS,
    Layout {
        name: "row numbers and notes",
        header: ",a,b,note\n",
        row: |number, a, b| format!("{number},{a},{b},{}", NOTES[a as usize % NOTES.len()]),
        ..ROW_NUMBERS
    },
    Layout {
        name: "quoted row numbers",
        row: |number, a, b| format!("\"{number}\",{a},{b}"),
        ..ROW_NUMBERS
    },
    Layout {
        name: "quoted table with CRLF",
        header: "\"\",\"a\",\"b\"\r\n",
        row: |number, a, b| format!("\"{number}\",\"{a}\",\"{b}\"\r"),
        awk_options: "-F \" -v first=4 -v second=6 -v skip=1",
    },
    Layout {
        name: "quoted list",
        header: "\"a\",\"b\"\n",
        row: |_, a, b| format!("\"{a}\",\"{b}\""),
        awk_options: "-F \" -v first=2 -v second=4 -v skip=1",
    },
    Layout {
        name: "quoted names",
        header: "\"name\";\"a\";\"b\"\n",
        row: |_, a, b| format!("\"{}\";{a};{b}", NAMES[a as usize % NAMES.len()].join(" ")),
        awk_options: "-F ; -v first=2 -v second=3 -v skip=1",
    },
    // The fast path declines these rows.
    Layout {
        name: "commas inside quotes",
        header: "name,a,b\n",
        row: |_, a, b| format!("\"{}\",{a},{b}", NAMES[a as usize % NAMES.len()].join(", ")),
        awk_options: "-F , -v first=3 -v second=4 -v skip=1",
    },
];

const ROW_NUMBERS: Layout = Layout {
    name: "row numbers",
    header: ",a,b\n",
    row: |number, a, b| format!("{number},{a},{b}"),
    awk_options: "-F , -v first=2 -v second=3 -v skip=1",
};

/// It computes in floats, so it is right only on small piles. mawk runs it faster than gawk does.
const AWK_SOLUTION: &str = r#"NR > skip {
    a = $first + 0; b = $second + 0
    print int((a < b ? b - a : a - b) * 1.618033988749895) == (a < b ? a : b) ? "B" : "A"
}"#;

fn layouts(criterion: &mut Criterion) {
    for (digits, bits) in [(3, 10), (18, 60)] {
        let positions = workloads::random_positions(MILLION, bits);
        for layout in &LAYOUTS {
            let cases = &save(layout, &positions);
            let group =
                &mut group(criterion, &format!("{}, {digits} digits", layout.name), MILLION);
            time(group, "program", program("wythoff"), cases);
            if let Some(earlier) = std::env::var_os("EARLIER_PROGRAM") {
                let mut earlier = Command::new(earlier);
                earlier.arg("wythoff");
                assert_same_answers(&mut earlier, cases);
                time(group, "earlier program", earlier, cases);
            }
            if cfg!(feature = "peers") {
                let mut awk = Command::new("mawk");
                awk.args(layout.awk_options.split(' ')).arg(AWK_SOLUTION);
                if digits == 3 {
                    assert_same_answers(&mut awk, cases);
                }
                time(group, "awk", awk, cases);
            }
        }
    }
}

/// On a judge's file: the count, and two million positions with piles of 18 digits.
fn beside_c(criterion: &mut Criterion) {
    if !cfg!(feature = "peers") {
        return;
    }
    let mut positions = workloads::near_cold_positions(Game::CLASSIC, 3 * MILLION);
    positions.retain(|&(a, b)| a.min(b) >= 10u64.pow(17));
    let cases = &save(&Layout { header: "2000000\n", ..PLAIN_LIST }, &positions[..2 * MILLION]);

    run(Command::new("cc").args(["-O2", "wythoff.c", "-o"]).arg(scratch("wythoff-c")));
    let mut c_solution = Command::new(scratch("wythoff-c"));
    assert_same_answers(&mut c_solution, cases);
    let group = &mut group(criterion, "2000000 cases from a file", 2 * MILLION);
    time(group, "program", program("wythoff"), cases);
    time(group, "C", c_solution, cases);
}

fn winning_moves(criterion: &mut Criterion) {
    let mut time_both = |game: &str, cases: &Path| {
        let group = &mut group(criterion, &format!("moves of {game}"), MILLION);
        for option in ["--winning-moves", "--explain"] {
            time(group, option, program(&format!("{game} {option}")), cases);
        }
    };
    let piles = &save(&PLAIN_LIST, &workloads::random_positions(MILLION, 64));
    time_both("wythoff", piles);
    time_both("wythoff --slack 1", piles);
    let starts = workloads::box_starts(MILLION).into_iter();
    time_both("box", &save_lines("", starts.map(|(a, b, n)| format!("{a} {b} {n}"))));
}

fn grundy_table(criterion: &mut Criterion) {
    let no_input = &save(&PLAIN_LIST, &[]);
    // A large slack is the quickest to fill.
    for slack in [0, 1000] {
        let group =
            &mut group(criterion, &format!("printing 3000 x 3000, slack {slack}"), 9 * MILLION);
        time(
            group,
            "program",
            program(&format!("grundy-table 2999 2999 --slack {slack}")),
            no_input,
        );
        let game = Game::CLASSIC.with_slack(slack);
        time_each(group, "filling alone", &[game], |game| game.grundy_table(2999, 2999).is_ok());
    }
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn save(layout: &Layout, positions: &[(u64, u64)]) -> PathBuf {
    let rows = positions.iter().enumerate().map(|(number, &(a, b))| (layout.row)(number, a, b));
    save_lines(layout.header, rows)
}

/// It replaces the file that was saved before.
fn save_lines(header: &str, rows: impl Iterator<Item = String>) -> PathBuf {
    let rows: String = rows.map(|row| row + "\n").collect();
    fs::write(scratch("cases.txt"), format!("{header}{rows}")).unwrap();
    scratch("cases.txt")
}

fn program(arguments: &str) -> Command {
    let mut command = Command::new(&*PROGRAM);
    command.args(arguments.split(' '));
    command
}

fn time(group: &mut Group, name: &str, mut command: Command, cases: &Path) {
    group.bench_function(name, |bencher| bencher.iter(|| solve(&mut command, cases)));
}

fn assert_same_answers(other: &mut Command, cases: &Path) {
    let ours = fs::read(solve(&mut program("wythoff"), cases)).unwrap();
    let theirs = fs::read(solve(other, cases)).unwrap();
    assert!(ours == theirs, "{other:?}");
}

/// Gives the file of answers.
fn solve(command: &mut Command, cases: &Path) -> PathBuf {
    let answers = scratch("answers.txt");
    run(command.stdin(File::open(cases).unwrap()).stdout(File::create(&answers).unwrap()));
    answers
}

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

criterion_group! {
    name = benches;
    config = timing::timer();
    targets = layouts, beside_c, winning_moves, grundy_table
}
criterion_main!(benches);
