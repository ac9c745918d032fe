//! The guide's recipes run as doctests. This checks what a doctest cannot.

/// Without the mark, rustdoc would accept what only this crate's own edition allows, such as a let chain.
#[test]
fn every_recipe_is_compiled_in_the_2021_edition() {
    let fences = include_str!("../../docs/guide.md").lines().filter(|line| line.starts_with("```"));
    for opening in fences.step_by(2) {
        assert!(["```rust,edition2021", "```sh"].contains(&opening), "{opening}");
    }
}
