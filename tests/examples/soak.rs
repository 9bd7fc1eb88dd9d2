//! Plays many random games on every core, and reports each distinct failure and each rule that never fired.
//!
//! ```text
//! cargo run --release --example soak -- --games 100000
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use rayon::prelude::*;
use sandtable_core::{Face, Named, Rule, World};
use sandtable_scripting::listed;
use sandtable_tests::bundled_variant;
use sandtable_tests::hunt::{Catch, Failure, Hunt, Roster};
use sandtable_tests::properties::{self, Property};

/// Plays random games, checking the invariants after every action.
#[derive(Parser)]
struct SoakArgs {
    /// How many games to play.
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The seed of the first game; the others follow on.
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    /// Use only the six base factions and the base deck.
    #[arg(long)]
    base: bool,
    /// Play with a file of scenarios/variants, by name, and seat any faction that it adds. Give it again to stack.
    #[arg(long, value_name = "NAME")]
    variant: Vec<String>,
    /// Also check these properties or, if none is named, all of them.
    #[arg(long, num_args = 0.., value_delimiter = ',', value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(properties::ALL.iter().map(|property| property.name)))]
    properties: Option<Vec<String>>,
    /// Leave each game after this many actions, passes included.
    #[arg(long)]
    actions: Option<usize>,
}

impl SoakArgs {
    fn checks(&self, property: &Property) -> bool {
        let is_named = |names: &Vec<String>| names.is_empty() || names.iter().any(|name| name == property.name);
        property.name == properties::INVARIANTS.name || self.properties.as_ref().is_some_and(is_named)
    }
}

#[derive(Default)]
struct SoakTotals {
    actions: usize,
    rules: BTreeSet<Rule>,
    /// For each claim breached: in how many games, and the one with the least seed.
    failures: BTreeMap<String, (u64, Failure)>,
}

impl From<Catch> for SoakTotals {
    fn from(Catch { actions, rules, failure }: Catch) -> Self {
        Self { actions, rules, failures: failure.into_iter().map(|it| (it.breach().claim.clone(), (1, it))).collect() }
    }
}

impl SoakTotals {
    fn and(mut self, later: Self) -> Self {
        self.actions += later.actions;
        self.rules.extend(later.rules);
        for (claim, (games, failure)) in later.failures {
            self.failures.entry(claim).or_insert((0, failure)).0 += games;
        }
        self
    }

    fn report_failures(&self) {
        let failures: Vec<_> = self.failures.values().collect();
        let reports =
            failures.par_iter().map(|(games, failure)| format!("== In {games} of the games\n{}", failure.shrunk()));
        reports.collect::<Vec<_>>().iter().for_each(|report| println!("{report}"));
    }

    fn report_rules(&self, variants: &[&str]) {
        let faces: Vec<_> =
            World::ALL.iter().flat_map(|world| Face::ALL.iter().map(|face| world.face(*face))).collect();
        let others: Vec<_> = Rule::all().filter(|rule| !rule.is_commentary() && !faces.contains(rule)).collect();
        let mut kinds = vec![("faces", faces), ("other rules", others)];
        if !variants.is_empty() {
            kinds.push(("rules of the variant", bundled_variant(variants).rules().collect()));
        }
        for (kind, rules) in kinds {
            let idle: Vec<_> = rules.iter().filter(|rule| !self.rules.contains(rule)).collect();
            let names = if idle.is_empty() { String::new() } else { format!(": {}", listed(&idle)) };
            println!("{} of {} {kind} never fired{names}\n", idle.len(), rules.len());
        }
    }
}

fn main() -> ExitCode {
    let options = SoakArgs::parse();
    let SoakArgs { games, first_seed, base, actions, .. } = options;
    let properties: Vec<_> = properties::ALL.iter().copied().filter(|property| options.checks(property)).collect();
    let variants: Vec<_> = options.variant.iter().map(String::as_str).collect();
    let roster = if base { Roster::Base } else { Roster::All };
    let hunt = Hunt { roster, variants: &variants, properties: &properties, most_actions: actions };

    let (began, played) = (Instant::now(), AtomicU64::new(0));
    let play = |seed| {
        let tally = SoakTotals::from(hunt.play(seed));
        let played = played.fetch_add(1, Ordering::Relaxed) + 1;
        if played.is_multiple_of(5000) {
            eprintln!("{played} games in {:.0?}", began.elapsed());
        }
        tally
    };
    let tally = (first_seed..first_seed.saturating_add(games))
        .into_par_iter()
        .map(play)
        .reduce(SoakTotals::default, SoakTotals::and);
    let (time, failed) = (began.elapsed(), tally.failures.values().map(|(games, _)| games).sum::<u64>());

    tally.report_failures();
    tally.report_rules(&variants);
    println!("{games} games and {} actions in {time:.1?}: {failed} failed", tally.actions);
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
