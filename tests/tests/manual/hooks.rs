//! docs/hooks.md, from the hook points and the numbers that a variant can patch.

use sandtable_core::{HookPoint, Patchable, Rule};
use sandtable_scripting::hook_example;

use crate::markdown::{code, listed, table, to_rule};

const INTRODUCTION: &str = "\
# Hook points

Where a [variant](variants.md) can take hold: the [questions](#questions) that its rules can answer, the
[moments](#moments) that they can react to, the [numbers](#numbers-in-rules) that it can patch, and the printed
[advantages](#advantages-to-borrow) that a new faction can borrow.
";

const BORROWING: &str = "\
A [new faction](homebrew.md#factions) can name any of these in `borrows`. To borrow another is an error that says why.

- A Karama stops an advantage for every faction that has it.
- Where only one faction can use it, as with Prescience or the income from a payment, the printed owner comes first.
- Special victories and right predictions are shared. With two predictors, a position's `prediction` is a list of
  `#{ seat, faction, turn }`.
- A Homeworld's face changes an advantage only for that world's own faction.
";

fn borrowed(rule: Rule) -> [String; 3] {
    [to_rule(rule), rule.title().to_string(), listed(rule.borrowed_with().into_iter().map(to_rule))]
}

fn names(names: &[&str]) -> String {
    listed(names.iter().map(|name| code(name)))
}

fn question(point: HookPoint) -> [String; 5] {
    let [id, meaning, fields, example] = moment(point);
    let limit = point.limit().map(|limit| format!(" ({limit})")).unwrap_or_default();
    [id, meaning, fields, names(point.answers) + limit.as_str(), example]
}

fn moment(point: HookPoint) -> [String; 4] {
    [code(point.id), point.meaning.to_owned(), names(point.fields), code(hook_example(point))]
}

fn number(Patchable { rule, key, printed, range, .. }: Patchable) -> [String; 4] {
    [to_rule(rule), code(key), printed.to_string(), format!("{} to {}", range.start(), range.end())]
}

pub(crate) fn page() -> String {
    let (questions, moments): (Vec<_>, Vec<_>) = HookPoint::all().partition(|point| point.is_question());
    format!(
        "{INTRODUCTION}\n## Questions\n\n{}## Moments\n\n{}## Numbers in rules\n\n{}## Advantages to borrow\n\n{BORROWING}\n{}",
        table(["Hook point", "Asks", "Reads", "Sets", "Example"], questions.into_iter().map(question)),
        table(["Hook point", "When", "Reads", "Example"], moments.into_iter().map(moment)),
        table(["Rule", "Key", "Printed", "May be"], Patchable::all().map(number)),
        table(["Id", "Advantage", "Brings with it"], Rule::all().filter(|rule| rule.is_borrowable()).map(borrowed)),
    )
}
