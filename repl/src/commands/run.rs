//! `sandtable run`.

use std::fs;
use std::path::{Path, PathBuf};

use sandtable_scripting::lab::SweepFiles;
use sandtable_scripting::{Script, ScriptError, Settings, listed, printable, record};
use serde_json::json;

use super::change::ChangeArgs;
use super::test::ReportedTest;
use crate::Error;
use crate::cli::Format;
use crate::interrupt::until_ctrl_c;
use crate::output::{self, Status};
use crate::progress::ScriptProgress;
use crate::storage::{Content, Destination, Force};

const EXAMPLES: &str = "\
Examples:
  sandtable run invasion                       a bundled scenario
  sandtable run invasion --variant ours.rhai   the same, by your group's rules
  sandtable run case.rhai --format json        a file, for another program to read
  sandtable run invade_wallach_ix --out plots  its sweeps, as CSV and SVG";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct RunArgs {
    /// A Rhai file, or the name of a bundled scenario
    file: PathBuf,

    /// Write each sweep on which the script calls `output` to this folder, as NAME.csv and NAME.svg
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,

    /// Give every event a line of its own, with each step of each price
    #[arg(long)]
    full: bool,

    #[command(flatten, next_help_heading = "Your group's rules")]
    change: ChangeArgs,
}

pub(crate) fn run(args: &RunArgs, settings: &Settings, format: Format, force: Force) -> Result<Status, Error> {
    let script = super::open(&args.file, settings)?;
    let change = args.change.for_scripts(settings)?;
    let mut settings = settings.clone();
    settings.changes.extend(change.clone());
    settings.full_transcript = args.full;
    settings.keep_answers = format == Format::Json;
    let progress = ScriptProgress::default();
    settings.spectator = Some(progress.spectator());
    let work = || run_script(&script, args, &settings, &progress, format, force);
    let status = until_ctrl_c(&settings.interrupt, work)??;
    // A script that has failed may not have got as far as the game that the change is meant for.
    if let Some(change) = change.filter(|_| status == Status::Success) {
        change.check_names()?;
    }
    Ok(status)
}

fn run_script(
    script: &Script,
    args: &RunArgs,
    settings: &Settings,
    progress: &ScriptProgress,
    format: Format,
    force: Force,
) -> Result<Status, Error> {
    match format {
        Format::Text => {
            let outcome = sandtable_scripting::run(script, settings, progress.transcript());
            output::show_errors(&outcome);
            export(&outcome.exports, args.out.as_deref(), force)?;
            Ok(Status::of(outcome.is_ok()))
        }
        Format::Json => {
            let (outcome, transcript) = record(script, settings);
            output::show_errors(&outcome);
            export(&outcome.exports, args.out.as_deref(), force)?;
            let result = json!({
                "ok": outcome.is_ok(),
                "transcript": transcript,
                "tests": outcome.tests.iter().map(|test| ReportedTest::of(test, script)).collect::<Vec<_>>(),
                "outputs": outcome.exports,
                "answers": outcome.answers.iter().map(|it| json!({ "function": it.function(), "result": it.to_json() })).collect::<Vec<_>>(),
                "error": outcome.error.as_ref().map(ScriptError::to_string),
            });
            output::conclude_json(&result, Status::of(outcome.is_ok()))
        }
    }
}

fn export(exports: &[SweepFiles], folder: Option<&Path>, force: Force) -> Result<(), Error> {
    match (exports, folder) {
        ([], None) => {}
        ([], Some(_)) => anstream::eprintln!("nothing was written: the script did not call `output` on a sweep"),
        (_, None) => {
            anstream::eprintln!(
                "`--out FOLDER` would write {} as CSV and SVG",
                listed(exports.iter().map(|it| &it.name))
            )
        }
        (_, Some(folder)) => {
            fs::create_dir_all(folder).map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
            for sweep in exports {
                for (content, text) in [(Content::Csv, &sweep.csv), (Content::Svg, &sweep.svg)] {
                    let path = folder.join(&sweep.name).with_extension(content.extensions()[0]);
                    Destination::claim(&path, content, force)?.write(text)?;
                    anstream::eprintln!("wrote {}", printable(&path.display().to_string()));
                }
            }
        }
    }
    Ok(())
}
