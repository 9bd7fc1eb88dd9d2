//! Searching bot games for the moments at which rules meet.

mod findings;
mod moments;
mod scenario;
mod search;
mod shrink;

use sandtable_core::{Catalog, Level, Rule, Setup, Variant};
use serde_json::{Map, Value as Json};

pub use findings::{Interaction, InteractionFindings};

use crate::host::Settings;
use crate::platform::map_in_parallel;
use crate::source::Script;
use crate::variant::compile_variants;
use search::FoundMeeting;
use shrink::MinimalCase;

/// A search for two rules stops after the first batch in which they meet. Batches are of one size, so that what is
/// found does not depend on the number of threads.
const BATCH_FOR_TWO_RULES: u32 = 16;

/// A search for one rule plays every game, so its batches only bound the memory.
const BATCH_FOR_ONE_RULE: u32 = 512;

/// How many of a batch's meetings are shrunk, to keep the shortest.
const MOST_SHRUNK: usize = 3;

/// What to look for, and in which games.
///
/// ```
/// use sandtable_scripting::Settings;
/// use sandtable_scripting::lab::InteractionSearch;
/// use serde_json::Map;
///
/// let settings = Settings::default();
/// let mut search = InteractionSearch::new(("guild.income", None), Map::new(), None, &settings)?;
/// search.games = 2;
/// let findings = search.run(&settings, &|| false, &|| {})?;
/// assert_eq!(findings.games, 2);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct InteractionSearch {
    rule: Rule,
    other: Option<Rule>,
    /// Keys of `new_game` that every game has.
    keys: Map<String, Json>,
    variant: Option<(Vec<Script>, Variant)>,
    /// That of its games.
    catalog: Catalog,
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
        variants: impl IntoIterator<Item = Script>,
        settings: &Settings,
    ) -> Result<InteractionSearch, String> {
        let scripts: Vec<Script> = variants.into_iter().collect();
        let variant = compile_variants(&scripts, settings.limits)?.map(|variant| (scripts, variant));
        let homebrew: Vec<_> =
            variant.iter().flat_map(|(_, variant)| variant.rules().chain(variant.catalog().rules())).collect();
        let parse = |id| match Rule::parse_among(id, &homebrew).map_err(|unknown| unknown.to_string())? {
            rule if rule.is_commentary() => Err(format!("{rule} only advises the table, so it shapes no action")),
            rule => Ok(rule),
        };
        let rule = parse(rule)?;
        let other = other.map(parse).transpose()?;
        if other == Some(rule) {
            return Err("name two different rules, or one to list those that it meets".into());
        }
        // Random bots reach the odd corners, and sensible ones the long games.
        let bots = vec![Level::Easy, Level::Medium];
        let games = if other.is_some() { 1000 } else { 100 };
        let catalog = variant.as_ref().map_or(Catalog::PRINTED, |(_, variant)| variant.catalog().clone());
        let mut search = InteractionSearch { rule, other, keys, variant, catalog, bots, seed: 0, games };
        // Dealing one game checks the keys, and that some game can have the rules. A patch may rename things.
        search.catalog = search.deal(0)?.catalog().clone();
        Ok(search)
    }

    /// Plays the games, telling `progress` of each, until they are over, the two rules meet, or `halt` says so.
    pub fn run(
        &self,
        settings: &Settings,
        halt: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn() + Sync),
    ) -> Result<InteractionFindings, String> {
        let batch_size = if self.other.is_some() { BATCH_FOR_TWO_RULES } else { BATCH_FOR_ONE_RULE };
        let mut findings = InteractionFindings::new(self.rule, self.other);
        let mut fault = None;
        while findings.games < self.games && findings.scenario.is_none() && !halt() {
            let batch: Vec<_> = (findings.games..self.games).take(batch_size as usize).collect();
            let games = map_in_parallel(&batch, |number| {
                if halt() {
                    return Ok(None);
                }
                let found = self.play(*number, halt);
                // A game that is halted may end in a fault that the halt itself has caused.
                if halt() {
                    return Ok(None);
                }
                progress();
                found.map(Some)
            })?;
            let mut meetings = Vec::new();
            for found in games.into_iter().flatten() {
                meetings.extend(findings.add(found));
            }
            // If no meeting can be written as a scenario, the search goes on to look for another.
            match self.shortest(meetings, settings) {
                Ok(scenario) => findings.scenario = scenario,
                Err(why) => fault = Some(why),
            }
        }
        match fault {
            Some(fault) if findings.scenario.is_none() => Err(fault),
            _ => Ok(findings.sorted()),
        }
    }

    /// The best scenario for some meetings. Those in which the rules are closest come first.
    fn shortest(&self, mut meetings: Vec<FoundMeeting>, settings: &Settings) -> Result<Option<String>, String> {
        let Some(other) = self.other else { return Ok(None) };
        meetings.sort_by_key(|meeting| (meeting.distance, meeting.answers.len()));
        meetings.truncate(MOST_SHRUNK);
        let rules = [self.rule, other];
        let scenarios = map_in_parallel(&meetings, |meeting| {
            let _catalog = self.catalog.in_force();
            Ok(MinimalCase::of(meeting, rules).and_then(|case| self.scenario(case, rules, settings)))
        })?;
        scenarios.into_iter().min_by_key(|scenario| scenario.as_ref().map_or(usize::MAX, String::len)).transpose()
    }

    fn rules(&self) -> impl Iterator<Item = Rule> {
        [self.rule].into_iter().chain(self.other)
    }

    fn setup(&self, setup: Setup) -> Setup {
        match &self.variant {
            Some((_, variant)) => setup.with_variant(variant.clone()),
            None => setup,
        }
    }
}
