//! The games of one run, added up.

use std::collections::BTreeMap;

use sandtable_core::{Catalog, Faction, LAST_TURN, Level, Rule, Seed, World};
use serde::{Serialize, Serializer};

use super::{Batch, GameRecord, Mean, RuleSummary, Series, Share};

/// What came of some games. A shared win counts for each winner.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(remote = "Self")]
#[non_exhaustive]
pub struct SeriesSummary {
    /// The catalog by which its added factions and worlds are named.
    #[serde(skip)]
    pub catalog: Catalog,
    /// How many were finished and kept. Every figure is for these.
    pub games: u32,
    /// How many were finished, whether or not they were kept.
    pub played: u32,
    /// The condition by which they were kept, if any.
    #[serde(rename = "where")]
    pub condition: Option<String>,
    /// With a condition, the numbers of the games that met it.
    pub kept: Option<Vec<u32>>,
    /// The games between the first and the last that none of the parts of a merged run has.
    pub missing: Vec<MissingGames>,
    /// The number of the first.
    pub first_game: u32,
    /// The seed of their series.
    #[serde(serialize_with = "as_a_seed")]
    pub seed: u64,
    /// The bots that all of this assumes: one level, or one for each seat.
    pub bots: Vec<Level>,
    /// Whether those moved one seat on with each game.
    pub rotate: bool,
    /// Whether each deal seated the named factions in a random order.
    pub shuffle_seats: bool,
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
    /// Each rule that the variant writes.
    pub homebrew: BTreeMap<Rule, RuleSummary>,
    /// The number of the last game so far.
    #[serde(skip)]
    last_game: Option<u32>,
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

/// Some games with consecutive numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MissingGames {
    /// The number of the first.
    pub first: u32,
    /// The number of the last.
    pub last: u32,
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

/// Plays some games of a series, showing `each` every one in order, whether or not it is kept.
pub fn simulate(
    series: &Series,
    batch: &Batch,
    mut each: impl FnMut(&GameRecord) + Send,
) -> Result<SeriesSummary, String> {
    let mut summary = SeriesSummary::new(series, batch.games.start)?;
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
    pub(super) fn new(series: &Series, first_game: u32) -> Result<SeriesSummary, String> {
        let game = series.first_game()?;
        let Series { seed, ref bots, rotate, ref condition, .. } = *series;
        let _catalog = game.catalog().in_force();
        let mut homebrew = BTreeMap::new();
        if let Some(variant) = game.variant() {
            homebrew.extend(variant.rules().map(|rule| (rule, RuleSummary::new(variant, rule))));
        }
        Ok(SeriesSummary {
            catalog: game.catalog().clone(),
            first_game,
            condition: condition.clone(),
            kept: condition.is_some().then(Vec::new),
            shuffle_seats: series.is_shuffled(),
            homebrew,
            seed,
            bots: bots.clone(),
            rotate,
            endings: vec![0; game.read().last_turn().max(LAST_TURN).into()],
            ..SeriesSummary::default()
        })
    }

    /// Games must come in order of number.
    pub(super) fn add(&mut self, game: &GameRecord) {
        self.played += 1;
        if let Some(last) = self.last_game.replace(game.number).filter(|last| last + 1 < game.number) {
            self.missing.push(MissingGames { first: last + 1, last: game.number - 1 });
        }
        if game.is_kept {
            self.add_kept(game);
        }
    }

    fn add_kept(&mut self, game: &GameRecord) {
        if let Some(kept) = &mut self.kept {
            kept.push(game.number);
        }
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
        for (rule, record) in &game.rules {
            self.homebrew.entry(*rule).or_default().add(deal, record, game.victory.rule == *rule);
        }
    }
}
