//! `sandtable sim`: whole games played by bots.

use std::path::PathBuf;
use std::slice;

use sandtable_core::Seed;
use sandtable_scripting::simulation::{GameColumns, Series, simulate};
use sandtable_scripting::{Settings, listed};
use serde_json::json;

use super::series::{SeriesArgs, show_row};
use crate::Error;
use crate::cli::SeriesFormat;
use crate::interrupt::on_ctrl_c;
use crate::output::{self, Status};
use crate::storage::{Content, Destination, Force};

const EXAMPLES: &str = "\
Examples:
  sandtable sim --games 500 --mode advanced       who wins, and how
  sandtable sim --seats fremen,guild --bots hard  chosen factions and bots
  sandtable sim --games 500 --format csv          a row for each game
  sandtable sim --variant reavers                 a homebrew faction, in every game
  sandtable sim --show 7                          the transcript of one game";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct SimArgs {
    #[command(flatten)]
    series: SeriesArgs,
    /// Print the transcript of just this game
    #[arg(long, value_name = "N")]
    show: Option<u32>,
    /// Also write that game as a save, for `sandtable report` or the REPL's :load
    #[arg(long, value_name = "FILE", requires = "show")]
    save: Option<PathBuf>,
}

pub(crate) fn sim(args: &SimArgs, settings: &Settings, format: SeriesFormat, force: Force) -> Result<Status, Error> {
    let series = args.series.series(settings)?;
    if let Some(number) = args.show {
        let save = args.save.as_deref().map(|file| Destination::claim(file, Content::Save, force)).transpose()?;
        return show(&series, number, save, format);
    }
    on_ctrl_c(&settings.interrupt)?;
    let catalog = series.catalog()?;
    let columns = GameColumns::of(slice::from_ref(&catalog));
    if format == SeriesFormat::Csv {
        show_row(columns.titles());
    }
    args.series.report(settings, format, |run, tick| {
        simulate(&series, run, |game| {
            if format == SeriesFormat::Csv {
                show_row(columns.row(game, &catalog));
            }
            tick();
        })
    })
}

fn show(series: &Series, number: u32, save: Option<Destination>, format: SeriesFormat) -> Result<Status, Error> {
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
        Ok(journal) => {
            if let Some(file) = save {
                file.write(journal.to_json())?;
            }
        }
        Err(fault) => output::complain(fault),
    }
    let status = Status::of(ending.is_ok());
    let seed = Seed(series.seed);
    let bots = series.levels_in(number);
    let result = json!({ "game": number, "seed": seed, "bots": bots, "transcript": transcript });
    if format == SeriesFormat::Json { output::conclude_json(&result, status) } else { Ok(status) }
}
