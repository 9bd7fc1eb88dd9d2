//! What `sim` and `compare` share: the flags that name some games, a progress bar, Ctrl-C, and the forms of a result.

use std::fmt::Display;
use std::num::{NonZeroU8, NonZeroUsize};
use std::time::Instant;

use clap::value_parser;
use sandtable_core::{Level, Named};
use sandtable_scripting::Settings;
use sandtable_scripting::simulation::{Batch, Series, SeriesStart};
use serde::Serialize;

use super::setup::SetupArgs;
use super::source::SourceArgs;
use crate::Error;
use crate::cli::SeriesFormat;
use crate::output::{self, Status};
use crate::progress::progress_bar;

#[derive(Clone, clap::Args)]
pub(super) struct SeriesArgs {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same games on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Start at this game of the seed, so that several jobs can share one run
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_game: u32,
    /// easy, medium, hard or brutal: one level for all, or one for each seat
    #[arg(long, value_name = "LEVEL,...", value_delimiter = ',', default_value = "medium", value_parser = Level::parse)]
    pub(super) bots: Vec<Level>,
    /// Play each deal once for every seat, moving the bots one seat on
    #[arg(long)]
    rotate: bool,
    /// Seat the named factions in a random order in each deal; each keeps its level of bot
    #[arg(long)]
    shuffle_seats: bool,
    /// How many factions each game draws [default: 6]
    #[arg(long, value_name = "N", conflicts_with_all = ["seats", "from"])]
    players: Option<usize>,
    #[command(flatten)]
    pub(super) setup: SetupArgs,
    #[command(flatten)]
    source: SourceArgs,
    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU8>,
}

impl SeriesArgs {
    pub(super) fn series(&self, settings: &Settings) -> Result<Series, Error> {
        let keys = self.setup.keys();
        let variant = self.setup.variant(settings)?;
        let start = match self.source.journal(settings)? {
            Some(journal) => SeriesStart::game(journal, &keys, variant)?,
            None => SeriesStart::keys(keys.into(), variant),
        };
        let mut series = Series::new(start, self.bots.clone());
        series.seed = self.seed;
        series.rotate = self.rotate;
        series.shuffle_seats = self.shuffle_seats;
        series.players = self.players.unwrap_or(series.players);
        series.check()?;
        Ok(series)
    }

    /// The number of the last game to play.
    pub(super) fn last_game(&self) -> Result<u32, Error> {
        Ok(self.first_game.checked_add(self.games).ok_or("games are numbered below 4294967295")? - 1)
    }

    /// Has `play` play the games, calling its second argument after each, and times it. After Ctrl-C the result is
    /// that of the games so far. The inner error is the fault of a game.
    pub(super) fn run<T>(
        &self,
        settings: &Settings,
        play: impl FnOnce(&Batch, &(dyn Fn() + Sync)) -> Result<T, String>,
    ) -> Result<Result<TimedResult<T>, String>, Error> {
        // Only CSV and parts are printed during a run. If their reader goes away, there is no reason to play on.
        let halt = || settings.interrupt.is_raised() || output::is_unread();
        let mut run = Batch::of(self.first_game..self.last_game()? + 1);
        run.threads = self.threads.map(NonZeroUsize::from);
        run.halt = &halt;

        let progress = progress_bar(self.games.into(), "games, {eta} left. Ctrl-C gives those so far.");
        let began = Instant::now();
        let result = settings.interrupt.over(None, || play(&run, &|| progress.inc(1)));
        let played = progress.position();
        let seconds = began.elapsed().as_secs_f64();
        progress.finish_and_clear();
        let interrupted = played < self.games.into();
        if interrupted && result.is_ok() && !output::is_unread() {
            anstream::eprintln!("Stopped after {played} of {} games.", self.games);
        }
        Ok(result.map(|result| TimedResult { result, seconds, interrupted }))
    }
}

#[derive(Serialize)]
pub(super) struct TimedResult<T> {
    #[serde(flatten)]
    pub(super) result: T,
    pub(super) seconds: f64,
    pub(super) interrupted: bool,
}

impl<T: Display + Serialize> TimedResult<T> {
    /// Prints it, unless the format is one that is printed game by game.
    pub(super) fn conclude(&self, format: SeriesFormat) -> Result<Status, Error> {
        match format {
            SeriesFormat::Text => output::conclude(
                format_args!("{}\n\nThat took {:.2} s.", output::fitted(&self.result), self.seconds),
                Status::Success,
            ),
            SeriesFormat::Json => output::conclude_json(self, Status::Success),
            SeriesFormat::Csv | SeriesFormat::Part => Ok(Status::Success),
        }
    }
}

/// Prints one row of CSV. Its cells are ids and numbers, which need no quotes.
pub(super) fn show_row(cells: impl IntoIterator<Item = String>) {
    output::show(Vec::from_iter(cells).join(","));
}
