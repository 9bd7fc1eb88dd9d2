//! Searching bot games for the moments at which rules meet, and telling whether they interact there.

pub(super) mod deeds;
mod findings;
pub(super) mod games;
pub(super) mod moments;
mod replay;
pub(super) mod scenario;
mod search;
pub(super) mod shrink;

use sandtable_core::{Level, Rule};
use serde_json::{Map, Value as Json};

pub use findings::{Interaction, InteractionFindings};

use crate::host::Settings;
use crate::platform::map_in_parallel;
use crate::source::Script;
use games::GameSource;
use scenario::PairExample;
use search::FoundMeeting;

/// A search for two rules stops after the first batch in which they interact. Batches are of one size, so that what is
/// found does not depend on the number of threads.
const BATCH_FOR_TWO_RULES: u32 = 16;

/// Once two rules have only occurred together, so many more games are played in search of an interaction.
const GAMES_FOR_AN_INTERACTION: u32 = 96;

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
    source: GameSource,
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
        let source = GameSource::new(keys, variants.into_iter().collect(), settings)?;
        let homebrew: Vec<_> = source.variant.iter().flat_map(|it| it.rules().chain(it.catalog().rules())).collect();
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
        let mut search = InteractionSearch { rule, other, source, bots, seed: 0, games };
        // Dealing one game checks the keys, and that some game can have the rules. A patch may rename things.
        search.source.catalog = search.deal(0)?.catalog().clone();
        Ok(search)
    }

    /// Plays the games, telling `progress` of each, until they are over, two rules interact, or `halt` says so.
    pub fn run(
        &self,
        settings: &Settings,
        halt: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn() + Sync),
    ) -> Result<InteractionFindings, String> {
        let batch_size = if self.other.is_some() { BATCH_FOR_TWO_RULES } else { BATCH_FOR_ONE_RULE };
        let mut findings = InteractionFindings::new(self.rule, self.other);
        let mut fault = None;
        let mut most_games = self.games;
        while findings.games < most_games && findings.changes.is_empty() && !halt() {
            let batch: Vec<_> = (findings.games..most_games).take(batch_size as usize).collect();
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
            meetings.retain(|meeting| meeting.is_real || findings.scenario.is_none());
            // If no meeting can be written as a scenario, the search goes on to look for another.
            match self.best_example(meetings, settings) {
                Ok(Some(example)) => {
                    let more_games = if example.may_interact { GAMES_FOR_AN_INTERACTION } else { 0 };
                    most_games = most_games.min(findings.games.saturating_add(more_games));
                    (findings.scenario, findings.changes) = (Some(example.scenario), example.changes);
                }
                Ok(None) => {}
                Err(why) => fault = Some(why),
            }
        }
        findings.partial = halt();
        match fault {
            Some(fault) if findings.scenario.is_none() && !findings.partial => Err(fault),
            _ => Ok(findings.sorted()),
        }
    }

    /// Of some meetings, those in which the rules interact come first, and then those in which they are closest.
    fn best_example(
        &self,
        mut meetings: Vec<FoundMeeting>,
        settings: &Settings,
    ) -> Result<Option<PairExample>, String> {
        let Some(other) = self.other else { return Ok(None) };
        if meetings.iter().any(|meeting| meeting.is_real) {
            meetings.retain(|meeting| meeting.is_real);
        }
        meetings.sort_by_key(|meeting| (meeting.distance, meeting.phase.answers.len()));
        meetings.truncate(MOST_SHRUNK);
        let examples = map_in_parallel(&meetings, |meeting| {
            let _catalog = self.source.catalog.in_force();
            Ok(PairExample::of(meeting, [self.rule, other], &self.source, settings))
        })?;
        examples
            .into_iter()
            .min_by_key(|example| example.as_ref().map_or(usize::MAX, |it| it.scenario.len()))
            .transpose()
    }

    fn rules(&self) -> impl Iterator<Item = Rule> {
        [self.rule].into_iter().chain(self.other)
    }
}
