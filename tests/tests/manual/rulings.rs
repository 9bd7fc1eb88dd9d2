//! docs/rulings.md, from the catalog of rulings.

use sandtable_core::{Ruling, RulingOption, Rulings};
use sandtable_tests::SCENARIOS;

use crate::markdown::{code, listed, table, to_rule};

const INTRODUCTION: &str = r#"# Rulings

Where the rules can be read in more than one way, each reading is an option of a *ruling*. A game keeps its
options from start to end. A group can keep its choices in [one file](variants.md#a-groups-rulings). A command takes
`--ruling RULING=OPTION`, and a script chooses with the key `rulings`:

```rhai
let g = position(#{ seats: ["atreides", "guild"], rulings: #{ caladan_number: "example_three" } });
assert_eq(g.world("caladan").battle_number, 3);
```

[`sandtable rulings FILE`](lab.md#rulings) shows which of them a scenario depends on.
"#;

fn section(ruling: &Ruling) -> String {
    let case = format!("acceptance/ruling_{}.rhai", ruling.id);
    assert!(SCENARIOS.find(&case).is_some(), "a ruling needs its case, scenarios/{case}");

    let option = |(index, option): (usize, &RulingOption)| {
        let id = code(option.id) + if index == 0 { " (default)" } else { "" };
        [id, option.meaning.to_owned(), listed(option.played_by.iter().map(ToString::to_string))]
    };
    let rules = Some(listed(ruling.rules().map(to_rule))).filter(|rules| !rules.is_empty());
    format!(
        "## `{id}`\n\n{}\n\n{}{}{}[`ruling_{id}`](../scenarios/{case}) plays each option.\n\n",
        ruling.question,
        table(["Option", "Meaning", "Follows"], ruling.options.iter().enumerate().map(option)),
        ruling.remark.map(|remark| format!("{remark}\n\n")).unwrap_or_default(),
        rules.map(|rules| format!("It bears on {rules}. ")).unwrap_or_default(),
        id = ruling.id,
    )
}

pub(crate) fn page() -> String {
    let row = |it: &Ruling| [format!("[`{0}`](#{0})", it.id), it.title.to_owned(), code(it.options[0].id)];
    let contents = table(["Ruling", "What it settles", "Default"], Rulings::ALL.iter().map(row));
    format!("{INTRODUCTION}\n{contents}{}", Rulings::ALL.iter().map(section).collect::<String>())
}
