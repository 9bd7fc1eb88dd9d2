//! docs/acceptance.md, from the first line of each case.

use sandtable_tests::SCENARIOS;

use crate::markdown::table;

const INTRODUCTION: &str = "\
# Acceptance cases

Each case is one file of tests, with a golden transcript in `tests/snapshots/acceptance/`. The expected numbers are
worked out from the rules. `sandtable test --bundled` runs them all, with the tests of single rules in
`scenarios/rules/`, and `sandtable run CASE` prints one's transcript.

The case `whole_games` is a Rust test, `tests/tests/games/whole_games.rs`: bots play from setup to victory with 2 to 6 seats,
in both modes, with one module, all of them or none.
";

/// Each heading, with the words that its cases' names begin with.
const SECTIONS: &[(&str, &[&str])] = &[
    ("Cards and setup", &["catalog", "setup", "module"]),
    ("Custody", &["custody"]),
    ("Transport and alliances", &["transport", "alliance"]),
    ("Battle", &["battle"]),
    ("Occupation and victory", &["occupation", "not", "victory"]),
    ("Collection and Terror", &["giedi", "collection", "grumman"]),
    ("Secrecy and recovery", &["secrecy", "recovery"]),
    ("Faces", &["face"]),
    ("Leader Skills", &["skill"]),
    ("Stronghold Cards", &["stronghold"]),
    ("Nexus cards", &["nexus"]),
    ("Discoveries", &["discovery"]),
    ("Rulings", &["ruling"]),
];

/// A case's heading and its row.
fn entry(path: &str, source: &str) -> Option<(&'static str, [String; 2])> {
    let case = path.strip_prefix("acceptance/")?.strip_suffix(".rhai")?;
    let word = case.split('_').next()?;
    let section = SECTIONS.iter().find(|(_, words)| words.contains(&word));
    let (title, _) = section.unwrap_or_else(|| panic!("add `{word}` to a section in {}", file!()));
    let shows = source.lines().next().and_then(|line| line.strip_prefix("// "));
    let shows = shows.unwrap_or_else(|| panic!("{path} must begin with a comment that says what it shows"));
    Some((title, [format!("[`{case}`](../scenarios/{path})"), shows.to_owned()]))
}

pub(crate) fn page() -> String {
    let cases: Vec<_> = SCENARIOS.0.iter().filter_map(|(path, source)| entry(path, source)).collect();
    let section = |(title, _): &(&str, _)| {
        let rows = cases.iter().filter(|(heading, _)| heading == title).map(|(_, row)| row.clone());
        format!("## {title}\n\n{}", table(["Case", "Shows"], rows))
    };
    format!("{INTRODUCTION}\n{}", SECTIONS.iter().map(section).collect::<String>())
}
