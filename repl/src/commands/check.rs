//! `sandtable check`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::value_parser;
use sandtable_scripting::lab::Check;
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
  sandtable check three_mistakes                 a bundled variant that has mistakes on purpose
  sandtable check toll.rhai --out found          your own, with each scenario as a file
  sandtable check toll.rhai reavers --games 1000 two variants stacked, in more games
  sandtable check beliefs.rhai --mode advanced   the `fn invariants()` of a script that is no variant

Exit status: 0 if nothing failed; 1 if anything did, or the check was stopped.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("mode", |arg| arg.help("basic or advanced [default: some games of each]")))]
#[command(mut_arg("seats", |arg| arg.help("2 to 6 factions, in the order of their circles [default: drawn for each game]")))]
pub(crate) struct CheckArgs {
    /// A variant, or a script with `fn invariants()`: a file, or the name of a bundled one. Several are stacked
    #[arg(value_name = "FILE", required_unless_present = "variant")]
    files: Vec<PathBuf>,
    /// How many games to play [default: 200]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// The same seed gives the same report
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Leave out how each rule meets a Karama, allies and the like, which saves time
    #[arg(long)]
    no_meetings: bool,
    /// Write each scenario to this folder, with a copy of the files that it needs. No file is replaced without --force
    #[arg(long, short, value_name = "FOLDER")]
    out: Option<PathBuf>,
    #[command(flatten)]
    setup: SetupArgs,
}

pub(crate) fn check(args: &CheckArgs, settings: &Settings, format: Format, force: Force) -> Result<Status, Error> {
    if let Some(file) = args.out.as_ref().filter(|path| path.exists() && !path.is_dir()) {
        return Err(format!("--out takes a folder, and {} is a file", file.display()).into());
    }
    let scripts = open_variants(&[args.files.as_slice(), &args.setup.variant].concat(), settings)?;
    let mut check = Check::new(args.setup.keys(), scripts, settings)?;
    check.games = args.games.unwrap_or(check.games);
    check.seed = args.seed;
    check.meetings = !args.no_meetings;

    on_ctrl_c(&settings.interrupt)?;
    let progress = progress_bar(check.most_games().into(), "games. Ctrl-C gives what is found so far.");
    let halt = || settings.interrupt.is_raised();
    let report = settings.interrupt.over(None, || check.run(settings, &halt, &|| progress.inc(1)));
    progress.finish_and_clear();
    let report = match report {
        Ok(report) => report,
        Err(fault) => return Ok(output::fail(fault)),
    };

    let status = Status::of(report.is_ok());
    match format {
        Format::Text => output::conclude(output::fitted(&report), status),
        Format::Json => output::conclude_json(&report, status),
    }?;
    let scenarios: Vec<_> = report.scenarios().into_iter().map(|(name, text)| (name + ".rhai", text)).collect();
    match (&args.out, scenarios.is_empty()) {
        (None, true) => {}
        (None, false) => anstream::eprintln!("`--out FOLDER` would write each scenario as a file"),
        (Some(_), true) => anstream::eprintln!("nothing was written: there is no scenario"),
        (Some(folder), false) => write(folder, &scenarios, &check.files_needed(settings)?, force)?,
    }
    Ok(status)
}

/// Writes all the files or, if one would replace someone's own work, none.
fn write(
    folder: &Path,
    scenarios: &[(String, String)],
    needed: &[(String, String)],
    force: Force,
) -> Result<(), Error> {
    let copies = needed.iter().map(|file| (file, ", a copy for the scenarios to use"));
    let mut files = Vec::new();
    for ((name, text), remark) in scenarios.iter().map(|file| (file, "")).chain(copies) {
        let path = folder.join(name);
        if is_written(&path, text) {
            continue;
        }
        if path.exists() && !force.0 {
            let advice = "name another folder, or add --force";
            return Err(format!("{} is there already, so nothing was written; {advice}", path.display()).into());
        }
        files.push((path, text, remark));
    }
    for (path, text, remark) in files {
        let folder = path.parent().unwrap_or(folder);
        fs::create_dir_all(folder).map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
        Destination::claim(&path, Content::Script, force)?.write(text)?;
        anstream::eprintln!("wrote {}{remark}", printable(&path.display().to_string()));
    }
    Ok(())
}

/// Whether a file has this text already, in whatever encoding.
fn is_written(path: &Path, text: &str) -> bool {
    path.is_file() && sandtable_scripting::read_text(path, Default::default()).is_ok_and(|found| found == text)
}
