//! The command line.

use std::num::NonZeroU8;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use sandtable_core::{Faction, Level, Mode, Named};
use sandtable_scripting::{Bundle, Limits, Settings};

const EXAMPLES: &str = "\
Examples:
  sandtable                    the REPL, with a game `g` ready
  sandtable run invasion       a bundled scenario and its transcript
  sandtable test my-cases/     the tests in a folder
  sandtable rules kaitain      what a card or a rule says
  sandtable sim --games 500    bot games, and who won them

Exit status: 0 success; 1 a failed test or a script error; 2 bad usage or an unreadable file.";

/// A scriptable rules sandbox for the Dune board game and its Homeworlds module.
///
/// With no command, it starts the REPL.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    /// How results are printed
    #[arg(long, global = true, value_enum, default_value_t = Format::Text)]
    pub(crate) format: Format,

    /// The most Rhai operations in one test, or in a script around its tests
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().operations)]
    max_operations: u64,

    /// The longest time for one test, or for a script around its tests
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().seconds)]
    max_seconds: u64,

    /// The most memory that scripts may bring the program to
    #[arg(long, global = true, value_name = "MIB", default_value_t = Limits::default().memory)]
    max_memory: usize,
}

impl Cli {
    pub(crate) fn settings(&self) -> Settings {
        Settings {
            limits: Limits { operations: self.max_operations, seconds: self.max_seconds, memory: self.max_memory },
            bundle: Bundle(sandtable_scenarios::FILES),
            ..Settings::default()
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Run a script and print its transcript
    Run {
        /// A Rhai file, or the name of a bundled scenario
        file: PathBuf,
    },
    /// Run the tests in files or folders
    Test(TestArgs),
    /// Look up rules, cards, worlds, leaders and rulings
    Rules {
        /// An id or a name, or words to search for; with none, every id is listed
        words: Vec<String>,
    },
    /// Have bots play whole games, and count the wins
    Sim(SimArgs),
}

#[derive(Args)]
pub(crate) struct TestArgs {
    /// Rhai files, folders to search for them, or names of bundled scenarios
    #[arg(value_name = "PATH", required_unless_present = "bundled")]
    pub(crate) paths: Vec<PathBuf>,

    /// Run every bundled scenario
    #[arg(long)]
    pub(crate) bundled: bool,

    /// Run only the tests with these words in their name or their file's
    #[arg(long, value_name = "WORDS")]
    pub(crate) filter: Option<String>,

    /// Keep each passing file's transcript beside it, as NAME.golden, and compare with it from then on
    #[arg(long, conflicts_with_all = ["filter", "bundled"])]
    pub(crate) bless: bool,

    /// List the rules that no test reached
    #[arg(long)]
    pub(crate) coverage: bool,
}

#[derive(Args)]
pub(crate) struct SimArgs {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    pub(crate) games: u32,

    /// The same seed gives the same games on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,

    /// basic or advanced
    #[arg(long, default_value = "basic", value_parser = Mode::parse)]
    pub(crate) mode: Mode,

    /// 2 to 6 factions; without them, each game draws six of the twelve
    #[arg(long, value_name = "FACTION,...", value_delimiter = ',', value_parser = Faction::parse)]
    pub(crate) seats: Vec<Faction>,

    /// How the bots play; easy picks among the legal options at random
    #[arg(long, value_name = "LEVEL,...", value_delimiter = ',', default_value = "easy", value_parser = Level::parse)]
    pub(crate) bots: Vec<Level>,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N")]
    pub(crate) threads: Option<NonZeroU8>,

    /// A variant file, or the name of a bundled one
    #[arg(long, value_name = "FILE")]
    pub(crate) variant: Option<PathBuf>,

    /// Play a ruling another way; may be repeated
    #[arg(long, value_name = "RULING=OPTION", value_parser = assignment)]
    pub(crate) ruling: Vec<(String, String)>,

    /// Play without the Homeworlds module
    #[arg(long)]
    pub(crate) no_homeworlds: bool,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.into(), value.into())).ok_or("write RULING=OPTION")
}
