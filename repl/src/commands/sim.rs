//! `sandtable sim`: whole games played by bots.

use std::path::{Path, PathBuf};

use sandtable_scripting::simulation::{Record, Series, simulate};
use sandtable_scripting::{Settings, listed};
use serde_json::json;

use super::series::{SeriesArgs, show_row};
use crate::cli::SeriesFormat;
use crate::output::{self, Status};
use crate::{Error, storage};

const EXAMPLES: &str = "\
Examples:
  sandtable sim --games 500 --mode advanced       who wins, and how
  sandtable sim --seats fremen,guild --bots hard  chosen factions and bots
  sandtable sim --games 500 --format csv          a row for each game
  sandtable sim --show 7                          the transcript of one game";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    series: SeriesArgs,
    /// Print the transcript of just this game
    #[arg(long, value_name = "N")]
    show: Option<u32>,
    /// Also write that game as a save, for `sandtable report` or the REPL's :load
    #[arg(long, value_name = "FILE", requires = "show")]
    save: Option<PathBuf>,
}

pub(crate) fn sim(args: &Args, settings: &Settings, format: SeriesFormat) -> Result<Status, Error> {
    let series = args.series.series(settings)?;
    if let Some(number) = args.show {
        return show(&series, number, args.save.as_deref(), format);
    }
    if format == SeriesFormat::Csv {
        show_row(Record::csv_titles());
    }
    args.series.report(settings, format, |run, tick| {
        simulate(&series, run, |game| {
            if format == SeriesFormat::Csv {
                show_row(game.csv_row());
            }
            tick();
        })
    })
}

fn show(series: &Series, number: u32, save: Option<&Path>, format: SeriesFormat) -> Result<Status, Error> {
    let mut transcript = Vec::new();
    let ending = match format {
        SeriesFormat::Text => {
            output::show(format_args!(
                "Game {number} of seed {}, played by {}.",
                series.seed,
                listed(series.levels_in(number)) + " bots"
            ));
            series.replay(number, output::show_line)
        }
        SeriesFormat::Json => series.replay(number, |line| transcript.push(line)),
        SeriesFormat::Csv => {
            return Err("a transcript has no CSV form; `--first-game N --games 1` gives that game's row".into());
        }
    };
    match &ending {
        Ok(journal) => save.map_or(Ok(()), |file| storage::save(file, journal))?,
        Err(fault) => output::complain(fault),
    }
    let status = Status::of(ending.is_ok());
    let result =
        json!({ "game": number, "seed": series.seed, "bots": series.levels_in(number), "transcript": transcript });
    if format == SeriesFormat::Json { output::conclude_json(&result, status) } else { Ok(status) }
}
