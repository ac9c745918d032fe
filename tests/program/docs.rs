//! The README and docs/. Their Rust code runs with the doctests.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run::run;

/// The file that makes pages of the rendered docs.
const RUSTDOC_PAGES: &str = include_str!("../../src/docs/mod.rs");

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

fn is_included(page: &Path, source: &str) -> bool {
    source.contains(&format!("/{}\")]", page.file_name().unwrap().display()))
}

#[test]
fn every_page_with_rust_code_is_a_doctest() {
    let sources = [include_str!("../../src/lib.rs"), RUSTDOC_PAGES].concat();
    for (path, page) in pages() {
        assert!(!page.contains("```rust") || is_included(&path, &sources), "{path:?}");
    }
}

/// A heading as a link names it.
fn anchor(heading: &str) -> String {
    let kept = heading.trim_start_matches('#').trim().chars();
    kept.filter(|&c| c.is_alphanumeric() || c == ' ' || c == '-' || c == '_')
        .collect::<String>()
        .to_lowercase()
        .replace(' ', "-")
}

fn has_section(page: &str, section: &str) -> bool {
    without_code_blocks(page).lines().any(|line| line.starts_with('#') && anchor(line) == section)
}

fn without_code_blocks(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

/// The page without its code, where brackets are not links.
fn prose(page: &str) -> String {
    without_code_blocks(page).split('`').step_by(2).collect()
}

/// Each piece of `text` that follows `start`, up to the next `end`.
fn between<'a>(text: &'a str, start: &str, end: char) -> Vec<&'a str> {
    text.split(start).skip(1).map(|rest| rest.split(end).next().unwrap()).collect()
}

/// The label and the target of each line like `[label]: target`.
fn definitions(text: &str) -> Vec<(&str, &str)> {
    text.lines().filter_map(|line| line.strip_prefix('[')?.split_once("]: ")).collect()
}

#[test]
fn links_lead_somewhere() {
    let mut checked = 0;
    for (path, page) in pages() {
        let prose = prose(&page);
        let mut links = between(&prose, "](", ')');
        links.extend(definitions(&prose).iter().map(|&(_, target)| target));
        for link in links.into_iter().filter(|link| !link.starts_with("https://")) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{path:?}: {link}");
            assert!(
                section.is_empty() || has_section(&fs::read_to_string(target).unwrap(), section),
                "{path:?}: {link}"
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn every_label_is_defined_for_the_repository() {
    let mut checked = 0;
    for (path, page) in pages() {
        let prose = prose(&page);
        let mut labels = between(&prose, "][", ']');
        // A label may also stand alone, as in "the [guide]".
        labels.extend(between(&prose, "[", ']').into_iter().filter(|text| is_page_label(text)));
        for label in labels {
            let is_defined = definitions(&prose).iter().any(|&(defined, _)| defined == label);
            assert!(is_defined, "{path:?}: [{label}]");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

fn is_page_label(label: &str) -> bool {
    RUSTDOC_PAGES.contains(&format!("[{label}]: crate::docs::"))
}

/// Rustdoc does not warn of a link to a file, though it has no such file.
#[test]
fn pages_in_rustdoc_do_not_link_to_files() {
    let mut checked = 0;
    for (path, page) in pages().iter().filter(|(path, _)| is_included(path, RUSTDOC_PAGES)) {
        let prose = prose(page);
        let is_file = |link: &str| !link.starts_with('#') && !link.starts_with("https://");
        for link in between(&prose, "](", ')') {
            assert!(!is_file(link), "{path:?}: use a label for {link}");
        }
        for (label, _) in definitions(&prose).into_iter().filter(|&(_, target)| is_file(target)) {
            let is_redefined = match label.strip_suffix("-picture") {
                Some(name) => RUSTDOC_PAGES.contains(&format!("picture!({name:?})")),
                None => is_page_label(label),
            };
            assert!(is_redefined, "{path:?}: define [{label}] in src/docs/mod.rs");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

/// Rustdoc checks a link's item, but not the section after it.
#[test]
fn links_from_rustdoc_name_real_sections() {
    let front_page = include_str!("../../src/lib.rs").replace("//! ", "");
    let guide = include_str!("../../docs/guide.md");
    let sources = [
        &front_page,
        include_str!("../../src/box_game/mod.rs"),
        include_str!("../../src/wythoff/mod.rs"),
        include_str!("../../src/wythoff/exact/mod.rs"),
    ]
    .concat();
    for (start, page) in [("](#", &*front_page), ("](crate#", &front_page), ("::guide#", guide)] {
        let sections = between(&sources, start, ')');
        assert!(!sections.is_empty(), "{start}");
        for section in sections {
            assert!(has_section(page, section), "{start}{section}");
        }
    }
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for chunk in bytes.chunks(3) {
        let mut group = [0; 4];
        group[1..=chunk.len()].copy_from_slice(chunk);
        let bits = u32::from_be_bytes(group) as usize;
        for place in 0..4 {
            let digit = DIGITS[(bits >> (18 - 6 * place)) % 64];
            text.push(if place <= chunk.len() { digit.into() } else { '=' });
        }
    }
    text
}

#[test]
fn the_pictures_in_rustdoc_are_current() {
    for name in ["wythoff", "box-game"] {
        let (picture, copy) = (format!("docs/{name}.svg"), format!("src/docs/{name}.svg.base64"));
        let is_current = base64(&fs::read(&picture).unwrap()) == fs::read_to_string(&copy).unwrap();
        assert!(is_current, "run: base64 < {picture} | tr -d '\\n' > {copy}");
    }
}
