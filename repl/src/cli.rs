//! The command line.

use clap::builder::RangedU64ValueParser;
use clap::{Parser, Subcommand, ValueEnum};
use sandtable_scripting::{Bundle, Limits, Settings};

use crate::commands::change::ChangeArgs;
use crate::commands::{check, compare, completions, interactions, new, rules, rulings, run, schema, sim, test};
use crate::{learn, play, report, web};

const EXAMPLES: &str = "\
Examples:
  sandtable web                the workbench: all of it in your browser, on a map
  sandtable                    the REPL, with a game `g` ready
  sandtable run invasion       a bundled scenario and its transcript
  sandtable test my-cases/     the tests in a folder
  sandtable rules how to win   the rules, asked about in your own words
  sandtable sim --games 500    bot games, and who won them
  sandtable new faction NAME   a faction of your own, as a file to edit
  sandtable check reavers      a variant in random games: what did I forget?
  sandtable learn              lessons in the game and its module
  sandtable play --seat guild  a seat against five bots
  sandtable help sim           the flags of one command, with examples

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
    #[arg(long, global = true, value_enum, default_value_t = FormatFlag::Text)]
    pub(crate) format: FormatFlag,

    /// Replace a file even if it is read-only, or of another kind than is being written
    #[arg(long, global = true)]
    pub(crate) force: bool,

    /// In the REPL, give every event a line of its own
    #[arg(long)]
    pub(crate) full: bool,

    #[command(flatten, next_help_heading = "Your group's rules, for the REPL")]
    pub(crate) change: ChangeArgs,

    #[command(flatten, next_help_heading = "Limits")]
    limits: LimitArgs,
}

#[derive(clap::Args)]
struct LimitArgs {
    /// The most Rhai operations in one test, or in a script around its tests
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().operations)]
    max_operations: u64,

    /// The longest time for one test, or for a script around its tests
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().seconds)]
    max_seconds: u64,

    /// The most memory that scripts may bring the program to
    #[arg(long, global = true, value_name = "MIB", default_value_t = Limits::default().memory)]
    max_memory: usize,

    /// The largest script or save that is read
    #[arg(long, global = true, value_name = "MIB", default_value_t = Limits::default().file_size)]
    max_file_size: usize,

    /// How deep calls and imports may nest, up to 1000; expressions may nest twice as deep
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().depth)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=1000))]
    max_depth: usize,
}

impl Cli {
    pub(crate) fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.bundle = Bundle(sandtable_scenarios::FILES);
        settings.limits.operations = self.limits.max_operations;
        settings.limits.seconds = self.limits.max_seconds;
        settings.limits.memory = self.limits.max_memory;
        settings.limits.file_size = self.limits.max_file_size;
        settings.limits.depth = self.limits.max_depth;
        settings
    }
}

/// The values of `--format`.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum FormatFlag {
    Text,
    Json,
    /// One row for each game of `sim` or `compare`
    Csv,
    /// One job's games of `sim`, for `sim --merge` to join
    Part,
    /// The results of `test`, as XML for a CI service
    Junit,
}

impl FormatFlag {
    pub(crate) fn format(self) -> Result<Format, &'static str> {
        match self {
            FormatFlag::Text => Ok(Format::Text),
            FormatFlag::Json => Ok(Format::Json),
            FormatFlag::Csv => Err("only `sim` and `compare` have a CSV form"),
            FormatFlag::Part => Err("only `sim` writes a part"),
            FormatFlag::Junit => Err("only `test` has a JUnit form"),
        }
    }

    pub(crate) fn of_series(self) -> Result<SeriesFormat, &'static str> {
        match self {
            FormatFlag::Csv => Ok(SeriesFormat::Csv),
            FormatFlag::Part => Ok(SeriesFormat::Part),
            _ => Ok(if self.format()? == Format::Text { SeriesFormat::Text } else { SeriesFormat::Json }),
        }
    }
}

/// Those of the commands that play many games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SeriesFormat {
    Text,
    Json,
    Csv,
    Part,
}

/// Those that every command has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Open the workbench in your browser: positions, games, lessons, scripts and rules, on a map
    Web(web::WebArgs),
    /// Run a script and print its transcript
    Run(run::RunArgs),
    /// Run the tests in files or folders
    Test(test::TestArgs),
    /// Ask about the rules, or look up a card, a faction, a world or a territory
    Rules(rules::RulesArgs),
    /// Write a small working faction, card or house rule, with a test, to start your own from
    New(new::NewArgs),
    /// Play random games with a variant, to find endless loops, broken invariants and rules that never fire
    Check(check::CheckArgs),
    /// Have bots play whole games, and count the wins
    Sim(sim::SimArgs),
    /// Have bots play the same seeds under two set-ups, and show what changes
    Compare(compare::CompareArgs),
    /// Rerun a scenario under each option of each ruling that it touches, and show how the outcomes differ
    Rulings(rulings::RulingsArgs),
    /// Search bot games for a moment at which two rules shape one action
    Interactions(interactions::InteractionsArgs),
    /// Take lessons in the game, its Homeworlds module and each faction
    Learn(learn::LearnArgs),
    /// Take a seat against bots, or at a table shared with other people
    Play(play::PlayArgs),
    /// Write a game as a web page that steps through it
    Report(report::ReportArgs),
    /// Print the JSON Schema of a save
    Schema(schema::SchemaArgs),
    /// Print a script with which a shell completes commands and flags
    Completions(completions::CompletionsArgs),
}

/// Reads the value of `--ruling`.
pub(crate) fn assignment(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.into(), value.into())).ok_or("write RULING=OPTION")
}
