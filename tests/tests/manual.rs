//! The manual's examples run, the README's transcript is a real one, and the list of acceptance cases is whole.

use sandtable_scripting::Script;
use sandtable_tests::{SCENARIOS, play};

const README: &str = include_str!("../../README.md");
/// The pages whose examples are scripts. The tests of `learn` run the one in teaching.md.
const PAGES: [&str; 6] = [
    README,
    include_str!("../../docs/designing.md"),
    include_str!("../../docs/lab.md"),
    include_str!("../../docs/odds.md"),
    include_str!("../../docs/scripting.md"),
    include_str!("../../docs/simulation.md"),
];
const ACCEPTANCE: &str = include_str!("../../docs/acceptance.md");

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)).map(str::trim)
}

#[test]
fn every_rhai_example_runs() {
    let examples: Vec<_> = PAGES.into_iter().flat_map(|page| blocks(page, "rhai")).collect();
    assert!(examples.len() >= PAGES.len());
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

#[test]
fn the_acceptance_page_lists_each_case_by_its_first_line() {
    let row = |(name, source): &(&str, &str)| {
        let case = name.strip_prefix("acceptance/")?.strip_suffix(".rhai")?;
        let shows = source.lines().next()?.trim_start_matches("// ");
        Some(format!("| [`{case}`](../scenarios/{name}) | {shows} |"))
    };
    let listed: Vec<_> = ACCEPTANCE.lines().filter(|line| line.contains("](../scenarios/acceptance/")).collect();
    let rows: Vec<_> = SCENARIOS.0.iter().filter_map(row).collect();
    for row in &rows {
        assert!(listed.contains(&row.as_str()), "docs/acceptance.md lacks this row:\n{row}");
    }
    assert_eq!(listed.len(), rows.len());
}
