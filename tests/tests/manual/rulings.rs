//! docs/rulings.md, from the catalog of rulings.

use sandtable_core::{Ruling, RulingOption, RulingSource, Rulings};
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

## Who plays what

Each option names those whom it follows, as far as we know. An option that names nobody is our own reading, or one
that we offer for comparison. What we know of the printed rules comes from transcriptions and summaries.

| Name | What it is |
|---|---|
| the printed rules | A rulebook, a card or the official FAQ of November 2020 |
| the first printing of 2019 | The base game's rulebook and cards, where the FAQ or a reprint has since changed them |
| an example in a rulebook | A worked example that contradicts the rule or card that it illustrates |
| a designer's answer | An answer that one of the game's designers has given outside the FAQ |
| treachery.online | The site of that name, at version 186 of its rules |
| DuneBot | The Discord bot `voiceofonecrying/DuneBot` |
| Quintine/Dune | The engine of that name, with its notes on the rules |
| Dune Zone | The summary of the rules in `ndelangen/dunezone` |
| the Landsraad tournament rules | The rules of the Landsraad of Las Vegas |
| the unofficial revised rulebook | Version 2.3 of that rulebook |

The bundled variant `treachery_online` sets every ruling as that site plays it:

```sh
sandtable rules --variant treachery_online    # lists what the site plays differently
```

The variant does not make this program a copy of the site. Where no option matches the site, the ruling keeps its
default and its section says how the site differs. The site also differs in ways that have no switch. For example, it
gives a shared win to the side that is first in storm order, hits the storm's own sector on a move of 0, shuffles
unsold Treachery cards, spreads fewer than six seats evenly, and lets the two factions of a two-player game ally.

## All rulings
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
    let row = |it: &Ruling| {
        let online = it.options.iter().find(|option| option.played_by.contains(&RulingSource::TreacheryOnline));
        let online = online.map(|option| code(option.id)).unwrap_or_default();
        [format!("[`{0}`](#{0})", it.id), it.title.to_owned(), code(it.options[0].id), online]
    };
    let contents = table(["Ruling", "What it settles", "Default", "treachery.online"], Rulings::ALL.iter().map(row));
    format!("{INTRODUCTION}\n{contents}{}", Rulings::ALL.iter().map(section).collect::<String>())
}
