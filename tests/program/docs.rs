//! The README and docs/. Their Rust code runs with the doctests.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run::run;

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    docs.chain(["README.md".into(), "CHANGELOG.md".into()])
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

/// `transcript` has the arguments, perhaps the input between `<<EOF` and `EOF`, and then the answers
/// and the messages.
fn check_transcript(transcript: &str, page: &Path) {
    let (command, rest) = transcript.split_once('\n').unwrap();
    let (arguments, input, shown) = match command.strip_suffix("<<EOF") {
        Some(arguments) => {
            let (input, shown) = rest.split_once("EOF\n").unwrap();
            (arguments, input, shown)
        }
        None => (command, "", rest),
    };
    let run = run(&arguments.replace('\'', ""), input);
    assert_eq!(run.stdout + &run.stderr, shown, "{page:?}: {transcript}");
}

#[test]
fn transcripts_show_what_the_program_prints() {
    let mut checked = 0;
    for (path, page) in pages() {
        let blocks = page.split("```").filter_map(|block| block.strip_prefix("console\n"));
        for transcript in blocks.flat_map(|block| block.split("$ perfect-play ").skip(1)) {
            check_transcript(transcript, &path);
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn every_page_with_rust_code_is_a_doctest() {
    let sources = [include_str!("../../src/lib.rs"), include_str!("../../src/docs.rs")].concat();
    for (path, page) in pages() {
        let inclusion = format!("/{}\")]", path.file_name().unwrap().display());
        assert!(!page.contains("```rust") || sources.contains(&inclusion), "{path:?}");
    }
}
