//! `sandtable report`: a game as one web page that steps through it.

mod games;
pub(crate) mod page;

use std::fmt;
use std::path::{Path, PathBuf};

use sandtable_core::Faction;
use sandtable_scripting::{Settings, printable};
use sandtable_workbench::Replay;
use serde::Serialize;

use crate::Error;
use crate::cli::Format;
use crate::commands::file_meant;
use crate::commands::source::Source;
use crate::output::{self, Status};
use crate::storage::{Content, Destination, Force};

const EXAMPLES: &str = "\
Examples:
  sandtable report invasion -o invasion.html            a bundled scenario
  sandtable report game.json -o game.html               a save or a table, with every secret
  sandtable report game.json -o mine.html --seat guild  only what the Guild saw";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ReportArgs {
    /// A Rhai file, the name of a bundled scenario, a save or a table
    file: PathBuf,

    /// The page to write
    #[arg(short, long, value_name = "PAGE")]
    out: PathBuf,

    /// Show only what this faction saw, and leave all other secrets out of the file
    #[arg(long, value_name = "FACTION")]
    seat: Option<String>,

    /// Only these of a scenario's games: a number, or words of a test's name [default: all, for the reader to pick]
    #[arg(long, value_name = "N|WORDS")]
    game: Option<String>,
}

pub(crate) fn report(args: &ReportArgs, settings: &Settings, format: Format, force: Force) -> Result<Status, Error> {
    if let Some(file) = file_meant(&args.file).filter(|file| is_same_file(file, &args.out)) {
        return Err(format!("the page would replace {}; give it a name of its own", file.display()).into());
    }
    let destination = Destination::claim(&args.out, Content::Page, force)?;
    let source = Source::open(&args.file, settings)?;
    let mut status = Status::Success;
    if let Source::Scenario(outcome) = &source {
        // The games of a scenario that fails are still worth looking at, as far as they got.
        output::show_errors(outcome);
        status = Status::of(outcome.is_ok());
    }
    let chosen = match games::choose(&source, args) {
        Ok(chosen) => chosen,
        Err(problem) if status == Status::Failed => {
            output::complain(problem);
            return Ok(status);
        }
        Err(problem) => return Err(problem.into()),
    };

    let mut replay = Replay::default();
    let mut sight = None;
    let mut games = Vec::new();
    for game in chosen {
        let games::ChosenGame { number, title, journal, seat, .. } = game;
        journal.game().catalog().leave_in_force();
        sight = seat;
        let edited = |_| format!("the past of game {number} does not lead to its present: its save has been edited");
        let steps = replay.add(seat, number, &title, journal).map_err(edited)?;
        games.push(WrittenGame { number, title, steps });
    }
    // The page may be handed to others, so its title leaves out the folder.
    let title = printable(&args.file.file_stem().unwrap_or_default().to_string_lossy());
    let page = page::render(&title, &replay)?;
    destination.write(&page)?;

    let written = WrittenPage { page: args.out.display().to_string(), bytes: page.len(), seat: sight, games };
    match format {
        Format::Text => output::conclude(written, status),
        Format::Json => output::conclude_json(&written, status),
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

#[derive(Serialize)]
struct WrittenPage {
    page: String,
    bytes: usize,
    seat: Option<Faction>,
    games: Vec<WrittenGame>,
}

#[derive(Serialize)]
struct WrittenGame {
    number: usize,
    title: String,
    steps: usize,
}

impl fmt::Display for WrittenPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sight = self.seat.map_or("with every secret".into(), |seat| format!("with only what {seat} saw"));
        writeln!(f, "Wrote {} ({} kB), {sight}.", printable(&self.page), self.bytes.div_ceil(1000))?;
        let rows = self.games.iter().map(|game| [game.steps.to_string(), game.title.clone()]);
        output::table(["Steps", "Game"], rows).fmt(f)
    }
}
