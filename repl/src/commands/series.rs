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
        series.players = self.players.unwrap_or(series.players);
        series.check()?;
        Ok(series)
    }

    /// Has `play` play the games, calling its second argument after each, and prints what it returns. After Ctrl-C
    /// that is the games so far.
    pub(super) fn report<T: Display + Serialize>(
        &self,
        settings: &Settings,
        format: SeriesFormat,
        play: impl FnOnce(&Batch, &(dyn Fn() + Sync)) -> Result<T, String>,
    ) -> Result<Status, Error> {
        let last = self.first_game.checked_add(self.games).ok_or("games are numbered below 4294967295")?;
        // Only rows of CSV are printed during a run. If their reader goes away, there is no reason to play on.
        let halt = || settings.interrupt.is_raised() || output::is_unread();
        let mut run = Batch::of(self.first_game..last);
        run.threads = self.threads.map(NonZeroUsize::from);
        run.halt = &halt;

        let progress = progress_bar(self.games.into(), "games, {eta} left. Ctrl-C gives those so far.");
        let began = Instant::now();
        let result = settings.interrupt.over(None, || play(&run, &|| progress.inc(1)));
        let played = progress.position();
        let seconds = began.elapsed().as_secs_f64();
        progress.finish_and_clear();
        let result = match result {
            Ok(result) => result,
            Err(fault) => return Ok(output::fail(fault)),
        };
        let interrupted = played < self.games.into();
        if interrupted && !output::is_unread() {
            anstream::eprintln!("Stopped after {played} of {} games.", self.games);
        }
        match format {
            SeriesFormat::Text => output::conclude(
                format_args!("{}\n\nThat took {seconds:.2} s.", output::fitted(result)),
                Status::Success,
            ),
            SeriesFormat::Json => output::conclude_json(&TimedResult { result, seconds, interrupted }, Status::Success),
            SeriesFormat::Csv => Ok(Status::Success),
        }
    }
}

#[derive(Serialize)]
struct TimedResult<T> {
    #[serde(flatten)]
    result: T,
    seconds: f64,
    interrupted: bool,
}

/// Prints one row of CSV. Its cells are ids and numbers, which need no quotes.
pub(super) fn show_row(cells: impl IntoIterator<Item = String>) {
    output::show(Vec::from_iter(cells).join(","));
}
