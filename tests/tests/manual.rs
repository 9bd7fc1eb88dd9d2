//! The manual's examples run, and the README's transcript is a real one.

use sandtable_scripting::Script;
use sandtable_tests::play;

const README: &str = include_str!("../../README.md");
const SCRIPTING: &str = include_str!("../../docs/scripting.md");

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)).map(str::trim)
}

#[test]
fn every_rhai_example_runs() {
    let examples: Vec<_> = [README, SCRIPTING].into_iter().flat_map(|page| blocks(page, "rhai")).collect();
    assert!(examples.len() >= 3);
    for example in examples {
        let (outcome, _) = play(&Script::new("example.rhai", example));
        assert!(outcome.is_ok(), "{}", outcome.errors().next().unwrap());
    }
}

#[test]
fn the_readme_shows_what_its_example_prints() {
    let (_, transcript) = play(&Script::new("example.rhai", blocks(README, "rhai").next().unwrap()));
    assert_eq!(blocks(README, "text").next().unwrap(), transcript.trim());
}
