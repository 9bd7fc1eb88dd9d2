//! The games in a file: a scenario's, a save's or a table's.

use std::path::{Path, PathBuf};

use sandtable_core::{Journal, holds_a_save};
use sandtable_scripting::{
    GameOrigin, Outcome, PlayedGame, Settings, compile_stored_variant, is_table, read_text, run,
};

use crate::Error;
use crate::play::read_table;
use crate::storage::Content;

/// What a file turned out to hold.
pub(crate) enum Source {
    /// The one game of a save or a table.
    Stored(Journal),
    /// How a scenario ran.
    Scenario(Outcome),
}

impl Source {
    /// Tells the three apart by what is in the file, whatever it is called.
    pub(crate) fn open(file: &Path, settings: &Settings) -> Result<Source, Error> {
        if is_table(file) {
            return Ok(Source::Stored(read_table(file, settings.limits)?));
        }
        let load = |text: &str| Journal::from_json(text, |source| compile_stored_variant(source, settings.limits));
        let text = if file.is_file() { read_text(file, settings.limits)? } else { String::new() };
        if is_save(&text) {
            return Ok(Source::Stored(load(&text)?));
        }

        let script = super::open(file, settings)?;
        let mut settings = settings.clone();
        settings.keep_games = true;
        let outcome = run(&script, &settings, |_| {});
        // What is neither a working script nor a whole save may be a save with something else before it.
        if outcome.games.is_empty() && !Content::Script.fits(file) && holds_a_save(&text) {
            return Ok(Source::Stored(load(&text)?));
        }
        Ok(Source::Scenario(outcome))
    }
}

/// A save is a JSON object. A script may open with a block, but no block worth writing opens with a string.
fn is_save(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// The flags that pick one game out of a file.
#[derive(Clone, clap::Args)]
pub(crate) struct SourceArgs {
    /// Start from a scenario's position, a save, or a copy of a table, instead of from setup
    #[arg(long, value_name = "FILE")]
    pub(crate) from: Option<PathBuf>,

    /// Which of the scenario's games: its number, or words of its test's name
    #[arg(long, value_name = "N|WORDS", requires = "from")]
    game: Option<String>,

    /// Start where the scenario leaves its game, not where it sets it up
    #[arg(long, requires = "from")]
    at_end: bool,
}

impl SourceArgs {
    /// The game, if a file is named.
    pub(crate) fn journal(&self, settings: &Settings) -> Result<Option<Journal>, Error> {
        let Some(file) = &self.from else { return Ok(None) };
        match Source::open(file, settings)? {
            Source::Stored(_) if self.game.is_some() => {
                Err(format!("{} holds one game, so --game has no use", file.display()).into())
            }
            Source::Stored(journal) => Ok(Some(journal)),
            Source::Scenario(Outcome { error: Some(error), .. }) => {
                Err(error.to_string().trim_start_matches("error: ").into())
            }
            Source::Scenario(outcome) => {
                let played = self.chosen(&outcome.games, file)?;
                Ok(Some(if self.at_end { &played.end } else { &played.start }.clone()))
            }
        }
    }

    fn chosen<'a>(&self, games: &'a [PlayedGame], file: &Path) -> Result<&'a PlayedGame, String> {
        let title = |game: &PlayedGame| {
            let fork = if game.origin == GameOrigin::Forked { " (a fork)" } else { "" };
            format!("{}{fork}", game.test.as_deref().unwrap_or("outside any test"))
        };
        let fits =
            |(number, game): &(usize, &PlayedGame)| match self.game.as_deref().map(|it| (it, it.parse::<usize>())) {
                Some((_, Ok(wanted))) => wanted == *number,
                _ if game.origin == GameOrigin::Forked && !self.at_end => false,
                Some((words, Err(_))) => title(game).to_lowercase().contains(&words.to_lowercase()),
                None => game.origin != GameOrigin::Shared || self.at_end,
            };
        let fitting: Vec<_> = (1..).zip(games).filter(fits).collect();
        let listing = match fitting[..] {
            [(_, only)] => return Ok(only),
            [] if games.is_empty() => return Err(format!("{} makes no game", file.display())),
            [] => (1..).zip(games).collect(),
            _ => fitting,
        };
        let lines: String = listing.into_iter().map(|(number, it)| format!("\n{number:4}  {}", title(it))).collect();
        Err(format!("say with --game which game of {} is meant:{lines}", file.display()))
    }
}
