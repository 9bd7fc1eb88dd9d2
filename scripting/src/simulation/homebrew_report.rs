//! What a variant's rules did, as a table for people to read.

use std::collections::BTreeMap;
use std::fmt;

use sandtable_core::Rule;

use super::report::{percent, table};
use super::{Mean, RuleSummary};
use crate::output::listed;

/// A column that is left out if no rule has anything in it.
type AmountColumn = (&'static str, fn(&RuleSummary) -> Option<String>);

const AMOUNTS: [AmountColumn; 7] = [
    ("Spice", |it| amount(it.spice)),
    ("Moved", |it| amount(it.moved)),
    ("Killed", |it| amount(it.killed)),
    ("Revived", |it| amount(it.revived)),
    ("Cards", |it| amount(it.cards)),
    ("Leaders", |it| amount(it.leaders)),
    ("Games won", |it| (it.wins > 0).then(|| it.wins.to_string())),
];

/// A rare thing is not rounded down to nothing.
fn amount(mean: Mean) -> Option<String> {
    let mean = mean.mean();
    (mean > 0.0).then(|| if mean < 0.005 { "<0.01".into() } else { format!("{mean:.2}") })
}

/// A row for each rule, and then a sentence for each kind of rule that the figures do not speak for.
pub(super) fn homebrew_table(f: &mut fmt::Formatter, title: &str, rules: &BTreeMap<Rule, RuleSummary>) -> fmt::Result {
    let amounts: Vec<_> = AMOUNTS.iter().filter(|(_, cell)| rules.values().any(|it| cell(it).is_some())).collect();
    let mut titles = vec![title, "Games", "Fired in", "Times"];
    titles.extend(amounts.iter().map(|(title, _)| *title));
    let row = |(rule, it): (&Rule, &RuleSummary)| {
        let (fired, times) = match (it.fired.of, it.fired.count) {
            (0, _) => (String::new(), None),
            (_, 0) if it.is_fully_counted => ("never".into(), None),
            (_, 0) => ("unknown".into(), None),
            _ => (percent(it.fired.rate()), amount(it.times)),
        };
        let mut cells = vec![rule.to_string(), it.fired.of.to_string(), fired, times.unwrap_or_default()];
        cells.extend(amounts.iter().map(|(_, cell)| cell(it).unwrap_or_default()));
        cells
    };
    table(f, &titles, rules.iter().map(row))?;

    if rules.values().any(|it| it.fired.count > 0) {
        f.write_str("\nTimes and amounts are for one game.")?;
        if rules.values().any(|it| [it.moved, it.killed, it.revived].iter().any(|forces| forces.mean() > 0.0)) {
            f.write_str(" What is moved, killed or revived is forces.")?;
        }
    }
    let mut note = |words: &str, fits: fn(&RuleSummary) -> bool| {
        let fitting: Vec<_> = rules.iter().filter(|(_, it)| fits(it)).map(|(rule, _)| rule).collect();
        if fitting.is_empty() { Ok(()) } else { write!(f, "\n{words}: {}.", listed(fitting)) }
    };
    note("Never fired", |it| it.is_counted() && it.fired.count == 0)?;
    note("In none of these games, for want of a faction, a module or the Advanced game", |it| it.fired.of == 0)?;
    note("Could not be counted, since the log does not show what a rule forbids, allows or limits", |it| {
        it.fired.of > 0 && !it.is_counted()
    })?;
    note("May have fired more often, since the log does not show all that a rule forbids, allows or limits", |it| {
        it.fired.count > 0 && !it.is_fully_counted
    })
}
