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

#[test]
fn transcripts_show_what_the_program_prints() {
    let mut checked = 0;
    for (path, page) in pages() {
        let blocks = page.split("```").filter_map(|block| block.strip_prefix("console\n"));
        for transcript in blocks.flat_map(|block| block.split("$ perfect-play ").skip(1)) {
            let (arguments, shown) = transcript.split_once('\n').unwrap();
            assert_eq!(
                run(&arguments.replace('\'', ""), "").stdout,
                shown,
                "{path:?}: {arguments}"
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn every_page_with_rust_code_is_a_doctest() {
    for (path, page) in pages() {
        let included = format!("{}\")]", path.file_name().unwrap().display());
        assert_eq!(
            page.contains("```rust"),
            include_str!("../../src/lib.rs").contains(&included),
            "{path:?}"
        );
    }
}

/// A heading as a link names it.
fn anchor(heading: &str) -> String {
    let kept = heading.trim_start_matches('#').trim().chars();
    kept.filter(|&c| c.is_alphanumeric() || c == ' ' || c == '-')
        .collect::<String>()
        .to_lowercase()
        .replace(' ', "-")
}

#[test]
fn links_lead_somewhere() {
    let mut checked = 0;
    for (path, page) in pages() {
        for link in page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { path.clone() } else { path.with_file_name(Path::new(file)) };
            let text = fs::read_to_string(target).unwrap_or_else(|_| panic!("{path:?}: {link}"));
            let mut headings = text.lines().filter(|line| line.starts_with('#'));
            assert!(
                section.is_empty() || headings.any(|line| anchor(line) == section),
                "{path:?}: {link}"
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}
