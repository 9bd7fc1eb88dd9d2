//! `sandtable interactions`.

use std::path::PathBuf;

use clap::value_parser;
use sandtable_core::{Level, Named};
use sandtable_scripting::lab::InteractionSearch;
use sandtable_scripting::{Settings, printable};

use super::setup::{SetupArgs, open_variants};
use crate::Error;
use crate::cli::Format;
use crate::interrupt::on_ctrl_c;
use crate::output::{self, Status};
use crate::progress::progress_bar;
use crate::storage::{Content, Destination, Force};

const EXAMPLES: &str = "\
Examples:
  sandtable interactions caladan.high                            the rules that it interacts with
  sandtable interactions guild.income junction.low -o meet.rhai  a test in which two meet";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("mode", |arg| arg.help("basic or advanced [default: some games of each]")))]
pub(crate) struct InteractionsArgs {
    /// The id of a rule, as `sandtable rules` gives it, or of a rule of the variant
    rule_a: String,
    /// Another; without it, the rules that the first meets are ranked by whether one changes what the other does
    rule_b: Option<String>,
    /// The most games to play [default: 1000 for two rules, 100 for one]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// The same seed gives the same answer
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The levels that are dealt round each table [default: easy,medium]
    #[arg(long, value_name = "LEVEL,...", value_delimiter = ',', value_parser = Level::parse)]
    bots: Vec<Level>,
    /// Write the scenario to this file as well, which must be new unless --force is given
    #[arg(long, short, value_name = "FILE", requires = "rule_b")]
    out: Option<PathBuf>,
    #[command(flatten)]
    setup: SetupArgs,
}

pub(crate) fn interactions(
    args: &InteractionsArgs,
    settings: &Settings,
    format: Format,
    force: Force,
) -> Result<Status, Error> {
    // A script that is there already is someone's own work.
    if let Some(file) = args.out.as_ref().filter(|file| file.is_file() && !force.0) {
        return Err(format!("{} is there already, and is not overwritten without --force", file.display()).into());
    }
    let destination = args.out.as_deref().map(|file| Destination::claim(file, Content::Script, force)).transpose()?;
    let variants = open_variants(&args.setup.variant, settings)?;
    let mut search =
        InteractionSearch::new((&args.rule_a, args.rule_b.as_deref()), args.setup.keys(), variants, settings)?;
    search.games = args.games.unwrap_or(search.games);
    search.seed = args.seed;
    if !args.bots.is_empty() {
        search.bots.clone_from(&args.bots);
    }

    on_ctrl_c(&settings.interrupt)?;
    let progress = progress_bar(search.games.into(), "games. Ctrl-C gives what is found so far.");
    let halt = || settings.interrupt.is_raised();
    let findings = settings.interrupt.over(None, || search.run(settings, &halt, &|| progress.inc(1)));
    progress.finish_and_clear();
    let findings = match findings {
        Ok(findings) => findings,
        Err(fault) => return Ok(output::fail(fault)),
    };

    if findings.partial {
        anstream::eprintln!("Stopped after {} of {} games.", findings.games, search.games);
        if !findings.is_found() {
            return Ok(Status::Failed);
        }
    }

    let status = Status::of(findings.is_found());
    match format {
        Format::Text if !findings.is_found() => {
            // On standard error, so that it cannot pass for a scenario in a file.
            anstream::eprintln!("{findings}\nTry more --games, another --seed, or other --bots.");
            Ok(status)
        }
        Format::Text => output::conclude(output::fitted(&findings), status),
        Format::Json => output::conclude_json(&findings, status),
    }?;
    if let (Some(file), Some(destination), Some(scenario)) = (&args.out, destination, findings.scenario) {
        destination.write(scenario)?;
        anstream::eprintln!("wrote {}", printable(&file.display().to_string()));
    }
    Ok(status)
}
