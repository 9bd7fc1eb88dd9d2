//! How each rule of a variant meets a Karama, and the circumstances that its designer may have forgotten.
//!
//! Bots play until each rule has applied, and a few of those moments are shrunk to their least. Bots would seldom bring
//! about a circumstance just then, so each is laid out on purpose around such a moment, and the moment is played with
//! it and without it.

mod arrangements;
mod contrast;
mod karama;
mod performance;
mod report;
mod sightings;
mod staging;

use sandtable_core::{Circumstance, Faction, Game, Mode, Named, Rule, Setup, World};
use serde_json::{Map, Value as Json, json};

pub use report::{CircumstanceMeeting, KaramaAnswer, MeetingOutcome, MeetingReport, RuleMeetings};

use super::interactions::games::GameSource;
use crate::host::Settings;
use crate::platform::map_in_parallel;
use crate::source::Script;
use sightings::RuleSightings;
use staging::Staging;

/// Batches are of one size, so that what is found does not depend on the number of threads.
const BATCH: u32 = 8;

/// A rule that has applied in so many games has shown enough of itself.
const ENOUGH_GAMES: usize = 3;

/// How many sightings of one rule are studied at most.
const MOST_FOR_A_RULE: usize = 3;

/// Shrinking takes most of the time, so the rules of a long variant share this many sightings. Each has at least one.
const SIGHTINGS_SHARED: usize = 24;

/// A variant that fails in so many games will go on failing, and a function that loops is slow to fail.
const MOST_UNFINISHED: u32 = 16;

/// Finds out how the rules of a variant meet a Karama and each [`Circumstance`].
///
/// ```
/// use sandtable_scripting::lab::MeetingSearch;
/// use sandtable_scripting::{Script, Settings};
/// use serde_json::Map;
///
/// let variant = Script::new("tithe", r#"fn variant() { #{ rules: [#{ id: "house.tithe", text: "A spice for the Guild.",
///     owner: "guild", on: #{ collected: |it| pay(#{ from: "bank", to: "guild", spice: 1 }) } }] } }"#);
/// let settings = Settings::default();
/// let mut search = MeetingSearch::new(Map::new(), vec![variant], &settings)?;
/// search.games = 1;
/// let report = search.run(&settings, &|| false, &|| {})?;
/// assert!(!report.rules[0].karama.can_stop);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct MeetingSearch {
    source: GameSource,
    rules: Vec<Rule>,
    /// The factions that the variant's text names, by their own ids or their worlds'.
    named: Vec<Faction>,
    /// A game with the variant, to ask what its rules declare.
    sample: Game,
    /// Another seed gives other games.
    pub seed: u64,
    /// The most games to play. Fewer are, once each rule has been seen often enough.
    pub games: u32,
}

/// What is needed to study one rule.
#[derive(Clone, Copy)]
struct RuleStudy<'a> {
    rule: Rule,
    /// In how many actions it applied, and of how many games.
    applied: usize,
    games: u32,
    search: &'a MeetingSearch,
    /// The least positions and calls in which it was seen to apply.
    stagings: &'a [Staging],
    settings: &'a Settings,
    halt: &'a (dyn Fn() -> bool + Sync),
}

impl MeetingSearch {
    /// A search for every rule that a variant writes. `keys` are those of `new_game` that every game has.
    pub fn new(
        mut keys: Map<String, Json>,
        variant: Vec<Script>,
        settings: &Settings,
    ) -> Result<MeetingSearch, String> {
        // Several of the circumstances belong to the Advanced game.
        keys.entry("mode").or_insert(json!(Mode::Advanced));
        let mut source = GameSource::new(keys, variant.clone(), settings)?;
        let rules = source.variant.iter().flat_map(|variant| variant.rules()).collect();
        // This checks the keys. A variant that fails at setup may still work in a position.
        let sample = source
            .deal(&[], 0, &|keys, _| Setup::new_game(keys))
            .or_else(|fault| source.deal(&[], 0, &|keys, _| Setup::position(keys)).map_err(|_| fault))?;
        // A patch may rename things.
        source.catalog = sample.catalog().clone();
        let _catalog = source.catalog.in_force();
        Ok(MeetingSearch { source, rules, named: factions_named_in(&variant), sample, seed: 0, games: 32 })
    }

    /// Plays the games, telling `progress` of each, and then studies each rule. If `halt` says so, it stops with the
    /// answers that it has.
    pub fn run(
        &self,
        settings: &Settings,
        halt: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn() + Sync),
    ) -> Result<MeetingReport, String> {
        let _catalog = self.source.catalog.in_force();
        let mut report = MeetingReport::default();
        let seen = self.look_for_rules(&mut report, halt, progress)?;

        let most = (SIGHTINGS_SHARED / seen.len().max(1)).clamp(1, MOST_FOR_A_RULE);
        let chosen = seen.iter().flat_map(|rule| rule.most_telling(most).into_iter().map(|it| (rule.rule, it)));
        let chosen: Vec<_> = chosen.collect();

        let shrunk = map_in_parallel(&chosen, |(rule, sighting)| Ok(self.shrink(*rule, sighting, halt)))?;
        report.rules = map_in_parallel(&seen, |seen| {
            let _catalog = self.source.catalog.in_force();
            let own = chosen.iter().zip(&shrunk).filter(|((rule, _), _)| *rule == seen.rule);
            let stagings: Vec<_> = own.filter_map(|(_, staging)| staging.clone()).collect();
            let (rule, applied, games) = (seen.rule, seen.times, report.games);
            Ok(RuleStudy { rule, applied, games, search: self, stagings: &stagings, settings, halt }.meetings())
        })?;
        report.partial = halt();
        Ok(report)
    }

    /// An empty board with two seats, of which the first is a rule's owner if it has one.
    fn bare_position(&self, rule: Rule) -> Setup {
        let owner = self.sample.rulebook().owner(rule);
        let others = self.sample.seats().into_iter().filter(|seat| Some(*seat) != owner);
        let mut keys = json!({ "seats": owner.into_iter().chain(others).take(2).collect::<Vec<_>>() });
        for (key, value) in self.source.keys.iter().filter(|(key, _)| *key != "seats") {
            keys[key] = value.clone();
        }
        self.source.with_variant(Setup::position(keys))
    }

    /// Each game of a batch is dealt for one of the rules that have not yet been seen enough.
    fn look_for_rules(
        &self,
        report: &mut MeetingReport,
        halt: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn() + Sync),
    ) -> Result<Vec<RuleSightings>, String> {
        let mut seen: Vec<_> = self.rules.iter().map(|rule| RuleSightings::new(*rule)).collect();
        while report.games < self.games && report.unfinished < MOST_UNFINISHED && !halt() {
            let wanted: Vec<_> = seen.iter().filter(|it| it.games < ENOUGH_GAMES).map(|it| it.rule).collect();
            if wanted.is_empty() {
                break;
            }
            let batch: Vec<_> = (report.games..self.games).take(BATCH as usize).collect();
            let games = map_in_parallel(&batch, |number| {
                // Two games in a row are for one rule, since one starts at setup and the other from a position.
                let game = self.play(*number, wanted[*number as usize / 2 % wanted.len()], halt);
                // A game that is halted may end in a fault that the halt itself has caused.
                Ok((!halt()).then_some(game).inspect(|_| progress()))
            })?;
            for game in games.into_iter().flatten() {
                report.games += 1;
                report.unfinished += u32::from(game.fault.is_some());
                report.fault = report.fault.take().or(game.fault);
                for (all, new) in seen.iter_mut().zip(game.seen) {
                    all.add(new);
                }
            }
        }
        Ok(seen)
    }
}

/// By the catalog in force.
fn factions_named_in(scripts: &[Script]) -> Vec<Faction> {
    let is_named = |id: &str| {
        scripts.iter().flat_map(|it| it.text().split(|c: char| !c.is_alphanumeric() && c != '_')).any(|word| word == id)
    };
    let worlds = World::known().iter().filter(|world| is_named(world.id()));
    let natives: Vec<_> = worlds.map(|world| world.native()).collect();
    Faction::known().iter().filter(|faction| natives.contains(faction) || is_named(faction.id())).collect()
}

impl RuleStudy<'_> {
    fn meetings(self) -> RuleMeetings {
        RuleMeetings {
            rule: self.rule,
            title: self.search.sample.rulebook().title(self.rule),
            applied: self.applied,
            karama: self.karama(),
            meets: Circumstance::ALL.iter().flat_map(|circumstance| self.meet(*circumstance)).collect(),
        }
    }
}
