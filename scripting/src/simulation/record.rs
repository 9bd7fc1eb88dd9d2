//! What is kept of one game.

use sandtable_core::{
    Action, Faction, Factions, Game, Key, Level, Named, Phase, Rule, Side, Value, Verb, Victory, World,
};

use super::RuleRecord;

/// A faction, and the bot that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BotSeat {
    /// The faction.
    pub faction: Faction,
    /// The bot's level.
    pub bot: Level,
}

/// One finished game. Its added factions and worlds are those of the [catalog](super::Series::catalog) of its series.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameRecord {
    /// Its number in its series.
    pub number: u32,
    /// The number of its deal. Games of one deal have the same factions and decks.
    pub deal: u32,
    /// Who played, in the order of the circles.
    pub seats: Vec<BotSeat>,
    /// Who won, and how.
    pub victory: Victory,
    /// The turn in which it ended.
    pub turns: u8,
    /// Its actions, not counting passed windows.
    pub actions: u64,
    /// Its battles, wherever they were fought.
    pub battles: u32,
    /// Each world that was in play.
    pub worlds: Vec<WorldRecord>,
    /// Each rule of the variant that was in the game.
    pub rules: Vec<(Rule, RuleRecord)>,
    /// Whether it meets the condition of its series, as every game does if there is none.
    pub is_kept: bool,
}

/// One world in one game. It is looked at as each phase starts, and as the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WorldRecord {
    /// The world.
    pub world: World,
    /// How many times it was looked at.
    pub phases: u32,
    /// How many of those found it low.
    pub low: u32,
    /// How often a foreign faction was there that had not been before.
    pub invasions: u32,
    /// How often it had a new occupier.
    pub occupations: u32,
    /// The battles fought on it.
    pub battles: u32,
}

impl GameRecord {
    /// Whether any battle was fought on a world.
    pub fn has_homeworld_battle(&self) -> bool {
        self.worlds.iter().any(|world| world.battles > 0)
    }
}

/// Watches a game that is being played.
pub(super) struct GameRecorder {
    number: u32,
    deal: u32,
    seats: Vec<BotSeat>,
    battles: u32,
    phase: (u8, Phase),
    /// Each world, with its invaders and its occupier as they were last seen.
    worlds: Vec<(WorldRecord, Factions, Option<Faction>)>,
}

impl GameRecorder {
    pub(super) fn new(number: u32, deal: u32, seats: Vec<BotSeat>, game: &Game) -> GameRecorder {
        let unseen = |world: World| {
            let record = WorldRecord { world, phases: 0, low: 0, invasions: 0, occupations: 0, battles: 0 };
            game.side(world).map(|_| (record, game.invaders(world), game.occupier(world)))
        };
        let worlds = World::known().iter().filter_map(unseen).collect();
        GameRecorder { number, deal, seats, battles: 0, phase: (game.turn(), game.phase()), worlds }
    }

    /// Notes an action that is about to be taken.
    #[inline]
    pub(super) fn watch(&mut self, game: &Game, action: &Action) {
        if matches!(action.verb(), Verb::Fight) {
            self.count_battle(action);
        }
        if self.phase != (game.turn(), game.phase()) {
            self.phase = (game.turn(), game.phase());
            self.look(game);
        }
    }

    #[cold]
    fn count_battle(&mut self, fight: &Action) {
        let Some(Value::Place(place)) = fight.get(Key::Place) else { return };
        self.battles += 1;
        for (record, ..) in &mut self.worlds {
            record.battles += u32::from(place.area().world() == Some(record.world));
        }
    }

    #[inline(never)]
    fn look(&mut self, game: &Game) {
        let invaded = game.invaded_worlds();
        for (record, invaders, occupier) in &mut self.worlds {
            let invaders_now =
                if invaded.contains(record.world) { game.invaders(record.world) } else { Factions::EMPTY };
            let occupier_now = game.occupier(record.world);
            record.phases += 1;
            record.low += u32::from(game.side(record.world) == Some(Side::Low));
            if invaders_now != *invaders {
                record.invasions += (invaders_now - *invaders).len() as u32;
            }
            record.occupations += u32::from(occupier_now.is_some() && occupier_now != *occupier);
            *invaders = invaders_now;
            *occupier = occupier_now;
        }
    }

    /// The record, if the game is over.
    pub(super) fn finish(mut self, game: &Game, actions: u64) -> Option<GameRecord> {
        self.look(game);
        let GameRecorder { number, deal, seats, battles, worlds, .. } = self;
        let worlds = worlds.into_iter().map(|(record, ..)| record).collect();
        Some(GameRecord {
            number,
            deal,
            seats,
            victory: game.victory()?,
            turns: game.turn(),
            actions,
            battles,
            worlds,
            rules: Vec::new(),
            is_kept: true,
        })
    }
}
