//! Searching bot games for the moments at which rules meet.

mod findings;
mod moments;
mod scenario;
mod search;
mod shrink;

use rayon::prelude::*;
use sandtable_core::{Level, Rule, Setup, Variant};
use serde_json::{Map, Value as Json};

pub use findings::{Interaction, InteractionFindings};

use super::in_parallel;
use crate::host::Settings;
use crate::source::Script;
use crate::variant::compile_variant;
use search::FoundMeeting;
use shrink::MinimalCase;

/// Games are played so many at a time, so that what is found does not depend on the number of threads.
const BATCH: u32 = 16;

/// How many of a batch's meetings are shrunk, to keep the shortest.
const MOST_SHRUNK: usize = 3;

/// What to look for, and in which games.
#[derive(Clone)]
#[non_exhaustive]
pub struct InteractionSearch {
    rule: Rule,
    other: Option<Rule>,
    /// Keys of `new_game` that every game has.
    keys: Map<String, Json>,
    variant: Option<(Script, Variant)>,
    /// The levels that are dealt round each table.
    pub bots: Vec<Level>,
    /// Another seed gives other games.
    pub seed: u64,
    /// The most games to play.
    pub games: u32,
}

impl InteractionSearch {
    /// A search for a meeting of two rules or, with one, for every rule that it meets. Names may be a variant's.
    pub fn new(
        (rule, other): (&str, Option<&str>),
        keys: Map<String, Json>,
        variant: Option<Script>,
        settings: &Settings,
    ) -> Result<InteractionSearch, String> {
        let compile = |script| compile_variant(&script, settings.limits).map(|variant| (script, variant));
        let variant = variant.map(compile).transpose()?;
        let homebrew: Vec<_> = variant.iter().flat_map(|(_, variant)| variant.rules()).collect();
        let parse = |id| match Rule::parse_among(id, &homebrew).map_err(|unknown| unknown.to_string())? {
            rule if rule.is_commentary() => Err(format!("{rule} only advises the table, so it shapes no action")),
            rule => Ok(rule),
        };
        let (rule, other) = (parse(rule)?, other.map(parse).transpose()?);
        if other == Some(rule) {
            return Err("name two different rules, or one to list those that it meets".into());
        }
        // Random bots reach the odd corners, and sensible ones the long games.
        let (bots, games) = (vec![Level::Easy, Level::Medium], if other.is_some() { 1000 } else { 100 });
        let search = InteractionSearch { rule, other, keys, variant, bots, seed: 0, games };
        search.deal(0).map(|_| search)
    }

    /// Plays the games, telling `progress` of each, until they are over, the two rules meet, or `halt` says so.
    pub fn run(
        &self,
        settings: &Settings,
        halt: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn() + Sync),
    ) -> Result<InteractionFindings, String> {
        in_parallel(|| {
            let (mut findings, mut fault) = (InteractionFindings::new(self.rule, self.other), None);
            while findings.games < self.games && findings.scenario.is_none() && !halt() {
                let batch = findings.games..self.games.min(findings.games.saturating_add(BATCH));
                // A game that is halted may end in a fault that the halt itself has caused.
                let play = |number| Some(self.play(number, halt)).filter(|_| !halt()).inspect(|_| progress());
                let games: Vec<_> = batch.into_par_iter().filter_map(play).collect();
                let mut sightings = Vec::new();
                for found in games {
                    sightings.extend(findings.add(found?));
                }
                // A meeting that cannot be written down is no reason not to look for another.
                match self.shortest(sightings, settings) {
                    Ok(scenario) => findings.scenario = scenario,
                    Err(why) => fault = Some(why),
                }
            }
            fault.filter(|_| findings.scenario.is_none()).map_or(Ok(findings.sorted()), Err)
        })?
    }

    /// The best scenario for some meetings. Those in which the rules are closest come first.
    fn shortest(&self, mut sightings: Vec<FoundMeeting>, settings: &Settings) -> Result<Option<String>, String> {
        let Some(other) = self.other else { return Ok(None) };
        sightings.sort_by_key(|sighting| (sighting.distance, sighting.answers.len()));
        sightings.truncate(MOST_SHRUNK);
        let write =
            |sighting| self.scenario(MinimalCase::of(sighting, [self.rule, other])?, [self.rule, other], settings);
        let scenarios: Vec<_> = sightings.par_iter().map(write).collect();
        scenarios.into_iter().min_by_key(|scenario| scenario.as_ref().map_or(usize::MAX, String::len)).transpose()
    }

    fn rules(&self) -> impl Iterator<Item = Rule> {
        [self.rule].into_iter().chain(self.other)
    }

    fn setup(&self, setup: Setup) -> Setup {
        self.variant.iter().fold(setup, |setup, (_, variant)| setup.with_variant(variant.clone()))
    }
}
