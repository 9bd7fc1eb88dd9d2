//! Two series on the same seeds, and how they differ.

use std::collections::BTreeMap;

use sandtable_core::{Catalog, Faction, Factions, Named, Rule};
use serde::{Serialize, Serializer};

use super::{Batch, GameRecord, Mean, RateDifference, Series, SeriesSummary, Share};

/// What changes from one set-up to another. Each difference is the second less the first.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(remote = "Self")]
#[non_exhaustive]
pub struct Comparison {
    /// How many pairs of games were finished.
    pub games: u32,
    /// The pairs that differ in anything recorded: length, actions, winners, battles or worlds.
    pub changed: Share,
    /// Each faction's wins, over the pairs in which it played both games. They are named by the catalog of `first`.
    /// A faction that replaces a printed one is paired with it.
    pub factions: BTreeMap<Faction, RateDifference>,
    /// The games won by each rule that won any.
    pub victories: BTreeMap<Rule, RateDifference>,
    /// The turn in which a game ended.
    pub turns: Mean,
    /// The games with a battle on a world.
    pub homeworld_battles: RateDifference,
    /// The first set-up's games, on their own.
    pub first: SeriesSummary,
    /// The second's.
    pub second: SeriesSummary,
    /// The pairs so far, all counted as not won. A way of winning starts from this when it first comes up.
    #[serde(skip)]
    never: RateDifference,
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let _catalog = self.first.catalog.in_force();
        Comparison::serialize(self, serializer)
    }
}

/// Why a comparison takes no condition.
pub const NO_CONDITION_FOR_PAIRS: &str = "a comparison takes no condition, since the change itself decides which games \
    meet it, and the difference would mislead; simulate each set-up with the condition, and see how many games each keeps";

/// How many games a [`Baseline`] keeps, at a few hundred bytes each.
const MOST_GAMES_KEPT: usize = 20_000;

/// The games of the first set-up of the last comparison. A sweep sets many changes against one set-up, which then has
/// to be played only once.
#[derive(Default)]
pub(crate) struct Baseline {
    series: Option<Series>,
    games: BTreeMap<u32, GameRecord>,
}

/// Plays each game of a batch in both series, showing `each` every pair in order.
pub fn compare(
    both: [&Series; 2],
    batch: &Batch,
    each: impl FnMut(&GameRecord, &GameRecord) + Send,
) -> Result<Comparison, String> {
    Baseline::default().compare(both, batch, each)
}

impl Baseline {
    /// Like [`compare`], but does not play again those games of the first series that it has kept.
    pub(crate) fn compare(
        &mut self,
        [first, second]: [&Series; 2],
        batch: &Batch,
        mut each: impl FnMut(&GameRecord, &GameRecord) + Send,
    ) -> Result<Comparison, String> {
        if first.condition.is_some() || second.condition.is_some() {
            return Err(NO_CONDITION_FOR_PAIRS.into());
        }
        let mut comparison = Comparison {
            first: SeriesSummary::new(first, batch.games.start)?,
            second: SeriesSummary::new(second, batch.games.start)
                .map_err(|fault| format!("in the second set-up, {fault}"))?,
            ..Comparison::default()
        };
        let [first, second] = &Series::in_step([first, second])?;
        if !self.series.as_ref().is_some_and(|kept| kept.has_same_games(first)) {
            *self = Baseline { series: Some(first.clone()), games: BTreeMap::new() };
        }

        let play_pair = |number| {
            let first_game = match self.games.get(&number) {
                Some(kept) => Some(kept.clone()),
                None => first.play(number, batch.halt)?,
            };
            Ok(first_game.zip(second.play(number, batch.halt)?))
        };
        let mut first_games = BTreeMap::new();
        batch.each(play_pair, |(first, second)| {
            comparison.add(&first, &second);
            each(&first, &second);
            if first_games.len() < MOST_GAMES_KEPT {
                first_games.insert(first.number, first);
            }
        })?;
        self.games = first_games;
        Ok(comparison)
    }
}

impl Comparison {
    /// The faction of the second set-up that one of the first is paired with: the one with its id, or else the one
    /// that plays the part of the same printed faction.
    pub fn counterpart(&self, faction: Faction) -> Option<Faction> {
        let [first, second] = [&self.first.catalog, &self.second.catalog];
        let Some((_, added)) = first.added_factions().find(|(own, _)| *own == faction) else {
            return Some(second.playing_as(faction));
        };
        let namesake = second.added_factions().find(|(_, other)| other.id == added.id);
        namesake.map(|(other, _)| other).or(added.replaces.map(|printed| second.playing_as(printed)))
    }

    fn go_alike(&self, first: &GameRecord, second: &GameRecord) -> bool {
        let course = |game: &GameRecord| (game.victory.rule, game.turns, game.actions, game.battles);
        let winners: Option<Factions> = first.victory.winners.iter().map(|winner| self.counterpart(winner)).collect();
        course(first) == course(second)
            && winners == Some(second.victory.winners)
            && worlds(first, &self.first.catalog) == worlds(second, &self.second.catalog)
    }

    fn add(&mut self, first: &GameRecord, second: &GameRecord) {
        let deal = first.deal;
        for rule in [first.victory.rule, second.victory.rule] {
            self.victories.entry(rule).or_insert(self.never);
        }
        for (rule, victories) in &mut self.victories {
            victories.add(deal, *rule == first.victory.rule, *rule == second.victory.rule);
        }
        self.never.add(deal, false, false);
        self.games += 1;
        self.changed.add(deal, !self.go_alike(first, second));
        for faction in first.seats.iter().map(|seat| seat.faction) {
            let Some(other) = self.counterpart(faction) else { continue };
            if second.seats.iter().any(|seat| seat.faction == other) {
                let wins = self.factions.entry(faction).or_default();
                wins.add(deal, first.victory.winners.contains(faction), second.victory.winners.contains(other));
            }
        }
        self.turns.add(deal, i16::from(second.turns) - i16::from(first.turns));
        self.homeworld_battles.add(deal, first.has_homeworld_battle(), second.has_homeworld_battle());
        self.first.add(first);
        self.second.add(second);
    }
}

/// How each world fared, under the id of its native or of the printed faction that its native replaces.
fn worlds(game: &GameRecord, catalog: &Catalog) -> Vec<(&'static str, [u32; 5])> {
    let _catalog = catalog.in_force();
    let mut worlds = Vec::new();
    for it in &game.worlds {
        let native = it.world.native();
        let replaced = catalog.added_factions().find(|(own, _)| *own == native).and_then(|(_, added)| added.replaces);
        worlds.push((replaced.unwrap_or(native).id(), [it.phases, it.low, it.invasions, it.occupations, it.battles]));
    }
    worlds.sort_unstable();
    worlds
}
