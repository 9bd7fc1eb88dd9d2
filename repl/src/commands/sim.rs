//! `sandtable sim`: whole games played by bots.

use std::path::PathBuf;

use sandtable_core::Seed;
use sandtable_scripting::simulation::{MergedRun, PartHead, Series, merge, simulate};
use sandtable_scripting::{Settings, listed};
use serde_json::json;

use super::run_printer::RunPrinter;
use super::series::{SeriesArgs, TimedResult};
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
  sandtable sim --variant reavers                 a homebrew faction, and what its rules did
  sandtable sim --where 'turns <= 2'              only the games that ended early
  sandtable sim --format part > part-0.jsonl      one job's part of a long run
  sandtable sim --merge part-*.jsonl              the report of all the parts
  sandtable sim --show 7                          the transcript of one game";

/// The flags that choose games, which a part has chosen already.
const CHOSEN_BY_A_PART: [&str; 19] = [
    "games",
    "seed",
    "first_game",
    "bots",
    "rotate",
    "shuffle_seats",
    "players",
    "seats",
    "mode",
    "modules",
    "no_homeworlds",
    "tech_tokens",
    "ruling",
    "patch",
    "variant",
    "param",
    "from",
    "threads",
    "show",
];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct SimArgs {
    #[command(flatten)]
    series: SeriesArgs,
    /// Keep only the games that meet a condition on their columns of CSV, such as 'turns <= 2 && "guild" in winners'
    #[arg(long = "where", value_name = "CONDITION")]
    condition: Option<String>,
    /// Play nothing, but join the files that jobs wrote with `--format part` into the report of one run
    #[arg(long, value_name = "PART", num_args = 1.., conflicts_with_all = CHOSEN_BY_A_PART)]
    merge: Vec<PathBuf>,
    /// Print the transcript of just this game
    #[arg(long, value_name = "N")]
    show: Option<u32>,
    /// Also write that game as a save, for `sandtable report` or the REPL's :load
    #[arg(long, value_name = "FILE", requires = "show")]
    save: Option<PathBuf>,
}

pub(crate) fn sim(args: &SimArgs, settings: &Settings, format: SeriesFormat, force: Force) -> Result<Status, Error> {
    if !args.merge.is_empty() {
        return merge_parts(args, settings, format);
    }
    let mut series = args.series.series(settings)?;
    series.condition.clone_from(&args.condition);
    series.check()?;
    if let Some(number) = args.show {
        let save = args.save.as_deref().map(|file| Destination::claim(file, Content::Save, force)).transpose()?;
        return show(&series, number, save, format);
    }
    let last_game = args.series.last_game()?;
    on_ctrl_c(&settings.interrupt)?;
    let printer = RunPrinter::begin(format, &PartHead::of(&series), series.catalog()?);
    let played = args.series.run(settings, |run, tick| {
        simulate(&series, run, |game| {
            printer.game(game);
            tick();
        })
    })?;
    match played {
        Ok(summary) => printer.end(&summary, last_game),
        Err(fault) => Ok(output::fail(fault)),
    }
}

fn merge_parts(args: &SimArgs, settings: &Settings, format: SeriesFormat) -> Result<Status, Error> {
    let MergedRun { head, games, summary, end, .. } = merge(&args.merge, args.condition.as_deref(), settings.limits)?;
    // A report in text says this itself.
    if let Some(missing) = summary.missing_in_words().filter(|_| format != SeriesFormat::Text) {
        anstream::eprintln!("{missing}");
    }
    let stopped_at = games.last().map(|game| game.number).filter(|last| *last < end.last_game);
    if let Some(last) = stopped_at {
        anstream::eprintln!(
            "The last job was stopped after game {last}, and was to play up to game {}.",
            end.last_game
        );
    }
    let printer = RunPrinter::begin(format, &head, summary.catalog.clone());
    for game in &games {
        printer.game(game);
    }
    let summary = TimedResult { result: summary, seconds: end.seconds, interrupted: stopped_at.is_some() };
    printer.end(&summary, end.last_game)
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
        SeriesFormat::Part => return Err("a transcript is no part of a run; leave out `--format part`".into()),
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
