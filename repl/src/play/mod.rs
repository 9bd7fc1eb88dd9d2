//! `sandtable play`: seats against bots, or at a table shared with other people.

mod attention;
mod automatic;
mod console;
mod dialogue;
mod errand;
mod menu;
mod narration;
mod sitting;
mod start;
pub(crate) mod style;
pub(crate) mod table;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use sandtable_core::{Faction, Level, Named};
use sandtable_scripting::{Settings, listed};

use crate::cli::Format;
use crate::output::Status;
use crate::storage::Force;
use crate::{Error, home};

use attention::Stops;
pub(crate) use console::Console;
pub(crate) use dialogue::{Command, Dialogue, Reply, find_command};
use errand::Errand;
pub(crate) use narration::narrate;
use sitting::{Manner, Sitting};
use start::Start;
pub(crate) use table::read_table;
use table::{Access, Seating, Table};

const EXAMPLES: &str = "\
Examples:
  sandtable play --seat atreides                 against five bots
  sandtable play --from invasion                 from a scenario's position
  sandtable play --seat fremen,guild             two people at one keyboard
  sandtable play --table t.table --seat fremen --people guild
  sandtable play --table t.table --seat guild    two people at two terminals

Whoever can read a table's file can read every secret in it.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The factions that are played at this terminal
    #[arg(long, value_name = "FACTION,...", value_delimiter = ',', value_parser = Faction::parse)]
    seat: Vec<Faction>,

    /// The file that keeps the game, which other terminals can share. It is made if it is not there
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,

    /// The factions that people play at other terminals [default: none; with --table and no --bots, all]
    #[arg(long, value_name = "FACTION,...", value_delimiter = ',', value_parser = Faction::parse, requires = "table")]
    people: Vec<Faction>,

    /// How well bots play the other seats: easy, medium, hard or brutal [default: medium]
    #[arg(long, value_name = "LEVEL", value_parser = Level::parse)]
    bots: Option<Level>,

    /// Where the game stops to ask you
    #[arg(long, value_enum, default_value_t)]
    stops: Stops,

    /// One person plays all of this terminal's seats, so the screen is not cleared between them
    #[arg(long)]
    no_handover: bool,

    #[command(flatten)]
    start: Start,

    #[command(flatten)]
    errand: Errand,
}

pub(crate) fn play(args: &Args, settings: &Settings, format: Format, force: Force) -> Result<Status, Error> {
    if format == Format::Json && !args.errand.is_given() {
        return Err("sitting at a table has no JSON form; --look, --submit and --carry-on have".into());
    }
    let mut console = Console::new()?;
    let Some((table, seats)) = args.sit_down(&mut console, settings)? else { return Ok(Status::Success) };
    if args.errand.is_given() {
        return args.errand.run(table, &seats, format);
    }
    let (seconds, interrupt) = (settings.limits.seconds, settings.interrupt.clone());
    let manner = Manner { stops: args.stops, hands_over: !args.no_handover, force, seconds, interrupt };
    Sitting::new(table, seats, console, manner).play(args.table.is_none())?;
    Ok(Status::Success)
}

impl Args {
    /// The table and this terminal's seats at it; `None` if the user leaves without choosing a seat.
    fn sit_down(&self, console: &mut Console, settings: &Settings) -> Result<Option<(Table, Vec<Faction>)>, Error> {
        let found = match &self.table {
            Some(path) if self.errand.needs_a_table() => Some(Table::existing(path, settings.limits)?),
            Some(path) => Table::open(path, settings.limits)?,
            None => None,
        };
        let (table, seats) = if let Some(table) = found {
            if self.start.is_given() || self.bots.is_some() || !self.people.is_empty() {
                anstream::eprintln!("That table has a game already, so the flags for a new one are not used.");
            }
            let Some(seats) = self.own_seats(console, &table.people())? else { return Ok(None) };
            (table, seats)
        } else {
            let named = [self.seat.as_slice(), &self.people].concat();
            let journal = self.start.journal(&named, settings)?;
            let playing = journal.game().seats();
            check_playing(&named, &playing)?;
            let open: Vec<_> = playing.iter().copied().filter(|seat| !self.people.contains(seat)).collect();
            let Some(seats) = self.own_seats(console, &open)? else { return Ok(None) };
            let (path, seating) = (self.new_path()?, self.seating(&open, &seats));
            (Table::create(path.as_deref(), Access::Shared, settings.limits, journal, seating)?, seats)
        };
        check_playing(&seats, &table.game().seats())?;
        if let Some(seat) = seats.iter().find(|seat| table.seating().contains_key(seat)) {
            return Err(format!("a bot plays {seat} at that table; the people are: {}", listed(table.people())).into());
        }
        Ok(Some((table, seats)))
    }

    /// The seats that were named or, with none, the one of `open` that the user picks.
    fn own_seats(&self, console: &mut Console, open: &[Faction]) -> Result<Option<Vec<Faction>>, Error> {
        let mut seats = self.seat.clone();
        seats.sort_unstable();
        seats.dedup();
        match open {
            _ if !seats.is_empty() || self.errand.is_given() => Ok(Some(seats)),
            [] => Err("no seat at that table is free for a person".into()),
            [only] => Ok(Some(vec![*only])),
            _ => Ok(console.choose("Which faction do you play?", open)?.map(|index| vec![open[index]])),
        }
    }

    fn seating(&self, open: &[Faction], own: &[Faction]) -> Seating {
        let has_bots = self.table.is_none() || self.bots.is_some() || !self.people.is_empty();
        let level = self.bots.unwrap_or(Level::Medium);
        open.iter().filter(|seat| has_bots && !own.contains(seat)).map(|seat| (*seat, level)).collect()
    }

    /// A person's game is always kept, so that closing the terminal does not lose it. Piped input leaves no file.
    fn new_path(&self) -> Result<Option<PathBuf>, Error> {
        if self.table.is_some() || !io::stdin().is_terminal() {
            return Ok(self.table.clone());
        }
        let folder = home::folder("games").map_err(|error| format!("{error}; name a file with --table"))?;
        home::fresh_table(&folder).map(Some)
    }
}

fn check_playing(seats: &[Faction], playing: &[Faction]) -> Result<(), Error> {
    match seats.iter().find(|seat| !playing.contains(seat)) {
        Some(absent) => Err(format!("{absent} is not playing; the seats are {}", listed(playing)).into()),
        None => Ok(()),
    }
}
