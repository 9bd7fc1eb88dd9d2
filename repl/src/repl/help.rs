//! `:help`.

use sandtable_core::nearest;
use sandtable_scripting::HelpEntry;

use super::command::COMMANDS;
use crate::Error;
use crate::output::{BOLD, paragraph};

const INTRODUCTION: &str = "\
Type Rhai. The game on the board is the variable g:

    g.act(\"atreides\", ship(#{ to: \"arrakeen\", forces: 5 }))
    g = position(#{ seats: [\"emperor\", \"fremen\"], mode: \"advanced\" })

Tab completes functions, keys and ids. Ctrl-C stops a script and keeps the game.";

/// The commands, and the name of every function.
pub(super) fn contents(reference: &[HelpEntry]) -> String {
    let mut lines = vec![INTRODUCTION.to_owned(), format!("\n{BOLD}Commands{BOLD:#}")];
    for usage in COMMANDS {
        lines.push(format!("    {:17}{}", format!("{} {}", usage.name, usage.argument), usage.summary));
    }
    for entries in reference.chunk_by(|a, b| a.topic == b.topic) {
        let names: Vec<_> = entries.iter().map(HelpEntry::head).collect();
        lines.push(format!("\n{BOLD}{}{BOLD:#}\n{}", entries[0].topic.title(), paragraph(&names.join(" "))));
    }
    lines.join("\n")
}

/// The help for the functions and properties called `name`.
pub(super) fn about(name: &str, reference: &[HelpEntry]) -> Result<String, Error> {
    let matching = reference.iter().filter(|entry| entry.name() == name || entry.head() == name);
    let pages: Vec<_> = matching.map(|e| format!("{BOLD}{}{BOLD:#}\n{}", e.usage, paragraph(e.summary))).collect();
    if pages.is_empty() {
        let near = nearest(name, reference.iter().map(HelpEntry::name));
        let hint = near.map_or("`:rule` looks up rules and cards".into(), |near| format!("did you mean `{near}`?"));
        return Err(format!("there is no function `{name}`; {hint}").into());
    }
    Ok(pages.join("\n"))
}
