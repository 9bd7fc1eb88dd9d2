//! `sandtable play`: seats against bots, or at a table shared with other people.

mod console;
mod driver;
mod greetings;
mod start;
pub(crate) mod table;
mod unattended;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use sandtable_core::{Faction, Level, Named};
use sandtable_play::text::PlayConversation;
use sandtable_play::{BotSeats, MemoryTableStore, PlayOptions, PlaySession, SharedTable, Stops, TableStore};
use sandtable_scripting::{Settings, listed};

use crate::cli::Format;
use crate::interrupt::on_ctrl_c;
use crate::output::{Status, show};
use crate::storage::Force;
use crate::{Error, home};

pub(crate) use console::Console;
pub(crate) use driver::{TerminalServices, drive};
use start::NewGameArgs;
pub(crate) use table::read_table;
use table::{TableAccess, TableFile};
use unattended::UnattendedArgs;

const EXAMPLES: &str = "\
Examples:
  sandtable play --seat atreides                 against five bots
  sandtable play --from invasion                 from a scenario's position
  sandtable play --seat fremen,guild             two people at one keyboard
  sandtable play --seat reavers --variant reavers   as a faction that a variant adds
  sandtable play --table t.table --seat fremen --people guild
  sandtable play --table t.table --seat guild    two people at two terminals

Whoever can read a table's file can read every secret in it.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct PlayArgs {
    /// The factions that are played at this terminal
    #[arg(long, value_name = "FACTION,...", value_delimiter = ',')]
    seat: Vec<String>,

    /// The file that keeps the game, which other terminals can share. It is made if it is not there
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,

    /// The factions that people play at other terminals [default: none; with --table and no --bots, all]
    #[arg(long, value_name = "FACTION,...", value_delimiter = ',', requires = "table")]
    people: Vec<String>,

    /// How well bots play the other seats: easy, medium, hard or brutal [default: medium]
    #[arg(long, value_name = "LEVEL", value_parser = Level::parse)]
    bots: Option<Level>,

    /// Where the game stops to ask you
    #[arg(long, value_enum, default_value_t)]
    stops: StopsFlag,

    /// One person plays all of this terminal's seats, so the screen is not cleared between them
    #[arg(long)]
    no_handover: bool,

    #[command(flatten)]
    start: NewGameArgs,

    #[command(flatten)]
    unattended: UnattendedArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum StopsFlag {
    /// Only where a pass would lose you something; with a Karama, only where the advantage touches you
    #[default]
    Chances,
    /// There, and at every advantage that your Karama could stop
    Karama,
    /// Wherever you could do anything, even only bribe or play an any-time card
    All,
}

/// A table in a file or, for piped input, in memory.
type TerminalTable = SharedTable<Box<dyn TableStore>>;

/// A table, with this terminal's seats at it.
struct JoinedTable {
    table: TerminalTable,
    path: Option<PathBuf>,
    seats: Vec<Faction>,
}

pub(crate) fn play(args: &PlayArgs, settings: &Settings, format: Format, force: Force) -> Result<Status, Error> {
    if format == Format::Json && !args.unattended.is_given() {
        return Err("sitting at a table has no JSON form; --look, --submit and --carry-on have".into());
    }
    let mut console = Console::new()?;
    let Some(JoinedTable { table, path, seats }) = args.join_table(&mut console, settings)? else {
        return Ok(Status::Success);
    };
    check_playing(&seats, &table.game().seats())?;
    if let Some(seat) = seats.iter().find(|seat| table.bots().contains_key(seat)) {
        return Err(format!("a bot plays {seat} at that table; the people are: {}", listed(table.people())).into());
    }
    if args.unattended.is_given() {
        return args.unattended.run(table, &seats, format);
    }

    if io::stdin().is_terminal() {
        on_ctrl_c(&settings.interrupt)?;
    }
    let session = PlaySession::new(table, &seats, args.options());
    greetings::welcome(&session, path.as_deref());
    let mut conversation = PlayConversation::new(session, TerminalServices { settings, force });
    let status = drive(&mut conversation, &mut console, settings)?;

    let Some(path) = path else { return Ok(status) };
    let session = conversation.session();
    let only_bots_moved = !session.has_played() && !session.table().has_company();
    if args.table.is_none() && only_bots_moved && session.table().game().victory().is_none() {
        show("You made no move, so the game is not kept.");
        // The file is closed before it is removed.
        drop(conversation);
        table::remove(&path)?;
    } else {
        greetings::farewell(session, &path);
    }
    Ok(status)
}

impl PlayArgs {
    fn options(&self) -> PlayOptions {
        let stops = match self.stops {
            StopsFlag::Chances => Stops::Chances,
            StopsFlag::Karama => Stops::Karama,
            StopsFlag::All => Stops::All,
        };
        PlayOptions { stops, hands_over: !self.no_handover }
    }

    /// Opens or makes the table. There is none if the user leaves without choosing a seat.
    fn join_table(&self, console: &mut Console, settings: &Settings) -> Result<Option<JoinedTable>, Error> {
        let found = match &self.table {
            Some(path) if self.unattended.needs_a_table() => Some(TableFile::existing(path, settings.limits)?),
            Some(path) => TableFile::open(path, TableAccess::Shared, settings.limits)?,
            None => None,
        };
        let Some(found) = found else { return self.make_table(console, settings) };
        if self.start.is_given() || self.bots.is_some() || !self.people.is_empty() {
            anstream::eprintln!("That table has a game already, so the flags for a new one are not used.");
        }
        let table = found.into_shared();
        let Some(seats) = self.own_seats(console, &table.people())? else { return Ok(None) };
        Ok(Some(JoinedTable { table, path: self.table.clone(), seats }))
    }

    fn make_table(&self, console: &mut Console, settings: &Settings) -> Result<Option<JoinedTable>, Error> {
        let named = [self.seat.as_slice(), &self.people].concat();
        let journal = self.start.journal(&named, settings)?;
        journal.game().catalog().leave_in_force();
        let mut open = journal.game().seats();
        check_playing(&factions(&named)?, &open)?;
        let people = factions(&self.people)?;
        open.retain(|seat| !people.contains(seat));
        let Some(seats) = self.own_seats(console, &open)? else { return Ok(None) };
        let path = self.new_path()?;
        let bots = self.bot_seats(&open, &seats);
        let table = match &path {
            Some(path) => TableFile::create(path, TableAccess::Shared, settings.limits, journal, bots)?.into_shared(),
            None => {
                let store = MemoryTableStore::new(journal);
                let game = store.game();
                TerminalTable::new(Box::new(store), game, bots)
            }
        };
        Ok(Some(JoinedTable { table, path, seats }))
    }

    /// The seats that were named or, with none, the one of `open` that the user picks.
    fn own_seats(&self, console: &mut Console, open: &[Faction]) -> Result<Option<Vec<Faction>>, Error> {
        let mut seats = factions(&self.seat)?;
        seats.sort_unstable();
        seats.dedup();
        match open {
            _ if !seats.is_empty() || self.unattended.is_given() => Ok(Some(seats)),
            [] => Err("no seat at that table is free for a person".into()),
            [only] => Ok(Some(vec![*only])),
            _ => Ok(console.choose("Which faction do you play?", open)?.map(|index| vec![open[index]])),
        }
    }

    fn bot_seats(&self, open: &[Faction], own: &[Faction]) -> BotSeats {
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

/// A flag may name a faction that only the game has, so it is read once that game's catalog is in force.
fn factions(names: &[String]) -> Result<Vec<Faction>, Error> {
    Ok(names.iter().map(|name| Faction::parse(name)).collect::<Result<_, _>>()?)
}

fn check_playing(seats: &[Faction], playing: &[Faction]) -> Result<(), Error> {
    match seats.iter().find(|seat| !playing.contains(seat)) {
        Some(absent) => Err(format!("{absent} is not playing; the seats are {}", listed(playing)).into()),
        None => Ok(()),
    }
}
