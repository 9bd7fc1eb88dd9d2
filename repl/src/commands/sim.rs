//! `sandtable sim`: whole games played by bots.

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroU8;
use std::path::PathBuf;
use std::time::Instant;

use clap::value_parser;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use sandtable_core::{Bot, Dice, Faction, Game, Level, Mode, Module, Named, Setup, Variant};
use sandtable_scripting::{STACK_SIZE, Settings, compile_variant};
use serde::Serialize;
use serde_json::{Map, json};

use crate::Error;
use crate::cli::{Format, assignment};
use crate::output::{self, Status, table};

/// How many factions a game draws when none are named.
const SEATS: usize = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    games: u32,

    /// The same seed gives the same games on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// basic or advanced
    #[arg(long, default_value = "basic", value_parser = Mode::parse)]
    mode: Mode,

    /// 2 to 6 factions; without them, each game draws six of the twelve
    #[arg(long, value_name = "FACTION,...", value_delimiter = ',', value_parser = Faction::parse)]
    seats: Vec<Faction>,

    /// How the bots play; easy picks among the legal options at random
    #[arg(long, value_name = "LEVEL,...", value_delimiter = ',', default_value = "easy", value_parser = Level::parse)]
    bots: Vec<Level>,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU8>,

    /// A variant file, or the name of a bundled one
    #[arg(long, value_name = "FILE")]
    variant: Option<PathBuf>,

    /// Play a ruling another way; may be repeated
    #[arg(long, value_name = "RULING=OPTION", value_parser = assignment)]
    ruling: Vec<(String, String)>,

    /// Play without the Homeworlds module
    #[arg(long)]
    no_homeworlds: bool,
}

pub(crate) fn sim(args: &Args, settings: &Settings, format: Format) -> Result<Status, Error> {
    let compile = |file| Ok::<_, Error>(compile_variant(&super::open(file, settings.bundle)?, settings.limits)?);
    let series = Series { args, level: one_level(args)?, variant: args.variant.as_deref().map(compile).transpose()? };
    // Whatever is wrong with the flags is wrong with the first game.
    series.start(0)?;

    let pool = ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, |threads| threads.get().into()))
        .stack_size(STACK_SIZE)
        .build()?;
    let began = Instant::now();
    let games = (0..args.games).into_par_iter().map(|number| {
        series.play(number).map_err(|fault| format!("game {number} of seed {} did not finish: {fault}", args.seed))
    });
    let tally = match pool.install(|| games.try_reduce(Tally::default, |a, b| Ok(a.merged(b)))) {
        Ok(tally) => tally,
        Err(fault) => {
            output::complain(fault);
            return Ok(Status::Failed);
        }
    };

    let report = Report { tally, seconds: began.elapsed().as_secs_f64(), seed: args.seed, bots: series.level };
    match format {
        Format::Text => output::conclude(report, Status::Success),
        Format::Json => output::conclude_json(&report, Status::Success),
    }
}

fn one_level(args: &Args) -> Result<Level, Error> {
    let seats = if args.seats.is_empty() { SEATS } else { args.seats.len() };
    match args.bots.as_slice() {
        [_, _, ..] if args.bots.len() != seats => {
            Err(format!("--bots takes one level, or one for each of {seats} seats").into())
        }
        [level, others @ ..] if others.iter().all(|other| other == level) => Ok(*level),
        _ => Err("--bots: all seats play at one level".into()),
    }
}

/// The games of one run. Each depends only on the flags and its number, never on the thread that plays it.
struct Series<'a> {
    args: &'a Args,
    level: Level,
    variant: Option<Variant>,
}

impl Series<'_> {
    /// Far apart for neighbouring `--seed`s, so that their runs share no game.
    fn seed(&self, number: u32) -> u64 {
        self.args.seed.rotate_left(u32::BITS) ^ u64::from(number)
    }

    fn start(&self, number: u32) -> Result<Game, Error> {
        let Args { seats, mode, ruling, no_homeworlds, .. } = self.args;
        let mut drawn = Faction::ALL.to_vec();
        Dice::new(self.seed(number)).shuffle(&mut drawn);
        let setup = Setup::new_game(json!({
            "seats": if seats.is_empty() { &drawn[..SEATS] } else { seats },
            "mode": mode,
            "modules": (!no_homeworlds).then_some(Module::Homeworlds).as_slice(),
            "rulings": ruling.iter().map(|(id, option)| (id.clone(), json!(option))).collect::<Map<_, _>>(),
            "seed": self.seed(number),
        }));
        Ok(Game::start(&self.variant.iter().cloned().fold(setup, Setup::with_variant))?)
    }

    fn play(&self, number: u32) -> Result<Tally, Error> {
        let mut game = self.start(number)?;
        let actions = Bot::new(self.level, self.seed(number)).play_out(&mut game)?;
        let won = |faction| game.victory().is_some_and(|victory| victory.winners.contains(faction));
        Ok(Tally {
            games: 1,
            actions,
            played: game.seats().into_iter().map(|faction| (faction, 1)).collect(),
            wins: game.seats().into_iter().map(|faction| (faction, won(faction).into())).collect(),
        })
    }
}

#[derive(Default, Serialize)]
struct Tally {
    games: u32,
    /// Passed windows are left out.
    actions: u64,
    /// A shared win counts for each winner.
    wins: BTreeMap<Faction, u32>,
    played: BTreeMap<Faction, u32>,
}

impl Tally {
    fn merged(mut self, other: Tally) -> Tally {
        self.games += other.games;
        self.actions += other.actions;
        for (sums, more) in [(&mut self.wins, other.wins), (&mut self.played, other.played)] {
            more.into_iter().for_each(|(faction, count)| *sums.entry(faction).or_default() += count);
        }
        self
    }
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    tally: Tally,
    seconds: f64,
    seed: u64,
    bots: Level,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { tally: Tally { games, actions, wins, played }, seconds, seed, bots } = self;
        let row = |(faction, &played): (&Faction, &u32)| {
            let rate = 100.0 * f64::from(wins[faction]) / f64::from(played);
            [faction.to_string(), played.to_string(), wins[faction].to_string(), format!("{rate:.1}%")]
        };
        writeln!(f, "{games} games of {bots} bots from seed {seed}: {actions} actions in {seconds:.2} s.")?;
        writeln!(f, "A shared win counts for each winner.\n")?;
        f.write_str(&table(["Faction", "Played", "Won", "Rate"], played.iter().map(row)))
    }
}
