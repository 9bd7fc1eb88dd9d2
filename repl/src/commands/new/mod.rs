//! `sandtable new`.

use std::path::PathBuf;

use clap::ValueEnum;
use sandtable_scripting::{Script, Settings, compile_variant};
use serde_json::json;

use crate::Error;
use crate::cli::Format;
use crate::output::{self, Status};
use crate::storage::{self, Force};

const EXAMPLES: &str = "\
Examples:
  sandtable new faction \"Sand Pirates\"    writes sand_pirates.rhai
  sandtable new card \"Spice Cache\"        writes spice_cache.rhai
  sandtable new rule                      writes my_rule.rhai

The manual's page docs/variants.md goes on from there, and docs/homebrew.md lists all that such a file can hold.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct NewArgs {
    /// What to make
    #[arg(value_name = "KIND")]
    kind: Starter,

    /// What it is called, in one word or several
    #[arg(value_name = "NAME")]
    words: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Starter {
    /// A faction, with leaders, a Homeworld and an advantage
    Faction,
    /// A Treachery card with a rule of its own
    Card,
    /// A house rule
    Rule,
}

impl Starter {
    /// The name that it has if none is given, and the text of its file.
    fn template(self) -> (&'static str, &'static str) {
        match self {
            Self::Faction => ("My Faction", include_str!("faction.rhai")),
            Self::Card => ("My Card", include_str!("card.rhai")),
            Self::Rule => ("My Rule", include_str!("rule.rhai")),
        }
    }
}

pub(crate) fn new(args: &NewArgs, settings: &Settings, format: Format, force: Force) -> Result<Status, Error> {
    let (unnamed, template) = args.kind.template();
    let name = if args.words.is_empty() { unnamed.to_owned() } else { shown_name(&args.words.join(" "))? };
    let id = name.to_lowercase().replace('\'', "").replace([' ', '-'], "_");
    let path = PathBuf::from(format!("{id}.rhai"));
    let text = template.replace("THE_ID", &id).replace("THE_NAME", &name);
    compile_variant(&Script::new(path.display().to_string(), &*text), settings.limits)
        .map_err(|fault| format!("{name} cannot be the name, so no file was written. Choose another.\n{fault}"))?;
    if path.symlink_metadata().is_ok() && !force.0 {
        let file = path.display();
        return Err(
            format!("{file} is there already, so it was not replaced; choose another name, or add --force").into()
        );
    }
    storage::write(&path, text)?;

    if format == Format::Json {
        return output::conclude_json(&json!({ "file": path, "id": id, "name": name }), Status::Success);
    }
    let steps = [
        (format!("sandtable test {id}.rhai"), "runs its test"),
        (format!("sandtable sim --variant {id}.rhai"), "has bots play with it"),
        (format!("sandtable web {id}.rhai"), "opens it in the workbench, to edit, play and print"),
    ];
    let width = steps[1].0.len();
    let steps = steps.map(|(command, does)| format!("  {command:width$}    {does}")).join("\n");
    output::conclude(
        format!("Wrote {id}.rhai. Open it in any text editor to make it your own.\n\n{steps}"),
        Status::Success,
    )
}

/// The name with a capital for each word. It goes into a script and the name of a file, so it may have few signs.
fn shown_name(typed: &str) -> Result<String, Error> {
    let typed = typed.strip_suffix(".rhai").unwrap_or(typed).replace('_', " ").replace('’', "'");
    let is_plain = |sign: char| sign.is_ascii_alphanumeric() || matches!(sign, ' ' | '-' | '\'');
    if !typed.trim_start().starts_with(|first: char| first.is_ascii_alphabetic()) || !typed.chars().all(is_plain) {
        return Err("begin the name with a letter, and use only the letters A to Z, digits, spaces, hyphens and \
            apostrophes; you can give it any other name in the file afterwards"
            .into());
    }
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    Ok(typed.split_whitespace().map(capitalised).collect::<Vec<_>>().join(" "))
}
