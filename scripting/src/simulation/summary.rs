//! The games of one run, added up.

use std::collections::BTreeMap;

use sandtable_core::{Catalog, Faction, LAST_TURN, Level, Rule, Seed, World};
use serde::{Serialize, Serializer};

use super::{Batch, GameRecord, Mean, Series, Share};

/// What came of some games. A shared win counts for each winner.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(remote = "Self")]
#[non_exhaustive]
pub struct SeriesSummary {
    /// The catalog by which its added factions and worlds are named.
    #[serde(skip)]
    pub catalog: Catalog,
    /// How many were finished.
    pub games: u32,
    /// The number of the first.
    pub first_game: u32,
    /// The seed of their series.
    #[serde(serialize_with = "as_a_seed")]
    pub seed: u64,
    /// The bots that all of this assumes: one level, or one for each seat.
    pub bots: Vec<Level>,
    /// Whether those moved one seat on with each game.
    pub rotate: bool,
    /// Their actions, not counting passed windows.
    pub actions: u64,
    /// The games that each faction won.
    pub wins: BTreeMap<Faction, u64>,
    /// The same, out of those that it played.
    pub factions: BTreeMap<Faction, Share>,
    /// The wins of each level of bot, out of the seats that it took.
    pub levels: BTreeMap<Level, Share>,
    /// The games won by each rule that won any.
    pub victories: BTreeMap<Rule, Share>,
    /// The turn in which a game ended.
    pub turns: Mean,
    /// How many games ended in each turn, from the first to the tenth, or to the last of a longer game.
    pub endings: Vec<u32>,
    /// The battles in a game.
    pub battles: Mean,
    /// The games with a battle on a world.
    pub homeworld_battles: Share,
    /// Each world, over the games in which it was in play.
    pub worlds: BTreeMap<World, WorldSummary>,
    /// The games so far, all counted as not won. A way of winning starts from this when it first comes up.
    #[serde(skip)]
    never: Share,
}

impl Serialize for SeriesSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let _catalog = self.catalog.in_force();
        SeriesSummary::serialize(self, serializer)
    }
}

fn as_a_seed<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    Seed(*seed).serialize(serializer)
}

/// One world over some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WorldSummary {
    /// The games in which it was in play.
    pub games: u32,
    /// The share of their phases that it began low.
    pub low: f64,
    /// Its invasions in a game.
    pub invasions: Mean,
    /// Its new occupiers in a game.
    pub occupations: Mean,
    /// Its battles in a game.
    pub battles: Mean,
    #[serde(skip)]
    phases: Share,
}

/// Plays some games of a series, showing `each` every one in order.
pub fn simulate(
    series: &Series,
    batch: &Batch,
    mut each: impl FnMut(&GameRecord) + Send,
) -> Result<SeriesSummary, String> {
    let mut summary = SeriesSummary::new(series, batch)?;
    batch.each(
        |number| series.play(number, batch.halt),
        |record| {
            summary.add(&record);
            each(&record);
        },
    )?;
    Ok(summary)
}

impl SeriesSummary {
    pub(super) fn new(series: &Series, batch: &Batch) -> Result<SeriesSummary, String> {
        let game = series.first_game()?;
        let Series { seed, ref bots, rotate, .. } = *series;
        Ok(SeriesSummary {
            catalog: game.catalog().clone(),
            first_game: batch.games.start,
            seed,
            bots: bots.clone(),
            rotate,
            endings: vec![0; game.read().last_turn().max(LAST_TURN).into()],
            ..SeriesSummary::default()
        })
    }

    pub(super) fn add(&mut self, game: &GameRecord) {
        let deal = game.deal;
        self.victories.entry(game.victory.rule).or_insert(self.never);
        self.never.add(deal, false);
        for (rule, share) in &mut self.victories {
            share.add(deal, *rule == game.victory.rule);
        }
        self.games += 1;
        self.actions += game.actions;
        for seat in &game.seats {
            let won = game.victory.winners.contains(seat.faction);
            *self.wins.entry(seat.faction).or_default() += u64::from(won);
            self.factions.entry(seat.faction).or_default().add(deal, won);
            self.levels.entry(seat.bot).or_default().add(deal, won);
        }
        self.turns.add(deal, game.turns);
        self.endings[usize::from(game.turns) - 1] += 1;
        self.battles.add(deal, game.battles);
        self.homeworld_battles.add(deal, game.has_homeworld_battle());
        for record in &game.worlds {
            let world = self.worlds.entry(record.world).or_default();
            world.games += 1;
            world.phases.count += u64::from(record.low);
            world.phases.of += u64::from(record.phases);
            world.low = world.phases.rate();
            world.invasions.add(deal, record.invasions);
            world.occupations.add(deal, record.occupations);
            world.battles.add(deal, record.battles);
        }
    }
}
