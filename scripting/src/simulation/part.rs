//! The file in which a job hands over its part of a run. It is lines of JSON: a head that says which series the games
//! are of, a line for each game that was played, and an end by which a whole file is known.

use std::collections::BTreeMap;

use sandtable_core::{Catalog, Faction, Level, Rule, Seed, Victory, World};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::series::StartKind;
use super::{BotSeat, GameRecord, RuleRecord, Series, SeriesStart, SeriesSummary, WorldRecord};
use crate::{Limits, compile_stored_variant, load_save};

/// The layout that this version writes.
pub(super) const PART_FORMAT: u32 = 1;

/// All that a series depends on. It carries the variant and any saved game, so that a merge needs no other file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartHead {
    sandtable_part: u32,
    /// The version of the program, since the bots of another may play other games.
    version: String,
    seed: Seed,
    bots: Vec<Level>,
    rotate: bool,
    shuffle_seats: bool,
    players: usize,
    #[serde(rename = "where")]
    pub(super) condition: Option<String>,
    keys: Map<String, Json>,
    variant: Option<String>,
    from: Option<String>,
}

impl PartHead {
    /// The head of a part of this series.
    pub fn of(series: &Series) -> PartHead {
        let (keys, variant, from) = match &series.start.0 {
            StartKind::Keys(keys, variant) => (keys.as_object().cloned().unwrap_or_default(), variant.as_ref(), None),
            StartKind::Game(journal) => (Map::new(), None, Some(journal.to_json())),
        };
        PartHead {
            sandtable_part: PART_FORMAT,
            version: env!("CARGO_PKG_VERSION").into(),
            seed: Seed(series.seed),
            bots: series.bots.clone(),
            rotate: series.rotate,
            shuffle_seats: series.shuffle_seats,
            players: series.players,
            condition: series.condition.clone(),
            keys,
            variant: variant.map(|variant| variant.source().into()),
            from,
        }
    }

    pub(super) fn series(&self, limits: Limits) -> Result<Series, String> {
        let start = match &self.from {
            Some(save) => SeriesStart::game(load_save(save, limits)?, &Map::new(), None)?,
            None => {
                let variant = self.variant.as_ref().map(|source| compile_stored_variant(source, limits));
                SeriesStart::keys(self.keys.clone().into(), variant.transpose()?)
            }
        };
        let mut series = Series::new(start, self.bots.clone());
        series.seed = self.seed.0;
        series.rotate = self.rotate;
        series.shuffle_seats = self.shuffle_seats;
        series.players = self.players;
        series.condition.clone_from(&self.condition);
        Ok(series)
    }

    /// The first thing in which it differs from another head, in words.
    pub(super) fn difference_from(&self, other: &PartHead) -> Option<String> {
        if self.from != other.from {
            return Some("it starts from another game (--from), or changes that game's rules in another way".into());
        }
        if self.variant != other.variant {
            return Some("it has another --variant, or the variant's file was changed between the two".into());
        }
        let [own, others] = [self, other].map(PartHead::settings);
        let shown = |value: &Json| if value.is_null() { "none given".into() } else { value.to_string() };
        let mut pairs = own.iter().zip(&others);
        let Some(((name, own), (_, others))) = pairs.find(|(own, others)| own != others) else {
            return (self != other).then(|| "it has another set-up".into());
        };
        Some(format!("it differs in {name} ({}, against {})", shown(own), shown(others)))
    }

    fn settings(&self) -> [(&'static str, Json); 13] {
        let key = |name| json!(self.keys.get(name));
        [
            ("the version of sandtable", json!(self.version)),
            ("--seed", json!(self.seed)),
            ("--bots", json!(self.bots)),
            ("--rotate", json!(self.rotate)),
            ("--shuffle-seats", json!(self.shuffle_seats)),
            ("--players", json!(self.players)),
            ("--where", json!(self.condition)),
            ("--seats", key("seats")),
            ("--mode", key("mode")),
            ("its modules", key("modules")),
            ("--ruling", key("rulings")),
            ("--patch", key("patch")),
            ("--param", key("params")),
        ]
    }
}

/// One game. Its catalog must be in force as it is read.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartGame {
    game: u32,
    seats: Vec<(Faction, Level)>,
    victory: Victory,
    turns: u8,
    actions: u64,
    battles: u32,
    /// For each world: the looks at it, those that found it low, its invasions, its occupations and its battles.
    worlds: BTreeMap<World, [u32; 5]>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    rules: BTreeMap<String, RuleRecord>,
}

impl PartGame {
    /// The line for a game.
    pub fn line(game: &GameRecord, catalog: &Catalog) -> String {
        let _catalog = catalog.in_force();
        let world = |it: &WorldRecord| (it.world, [it.phases, it.low, it.invasions, it.occupations, it.battles]);
        let line = PartGame {
            game: game.number,
            seats: game.seats.iter().map(|seat| (seat.faction, seat.bot)).collect(),
            victory: game.victory,
            turns: game.turns,
            actions: game.actions,
            battles: game.battles,
            worlds: game.worlds.iter().map(world).collect(),
            rules: game.rules.iter().map(|(rule, record)| (rule.id().into(), *record)).collect(),
        };
        json!(line).to_string()
    }

    /// Refuses what no game of the series can have come to. `blank` is the summary of none of its games.
    pub(super) fn record(self, series: &Series, blank: &SeriesSummary) -> Result<GameRecord, String> {
        let PartGame { game: number, victory, turns, actions, battles, .. } = self;
        let battles_on_worlds: u64 = self.worlds.values().map(|[.., battles]| u64::from(*battles)).sum();
        let is_possible = number < u32::MAX
            && (1..=blank.endings.len()).contains(&turns.into())
            && actions <= u32::MAX.into()
            && battles_on_worlds <= battles.into()
            && self.worlds.values().all(|[phases, low, ..]| *phases > 0 && low <= phases);
        if !is_possible {
            return Err(format!("game {number} has figures that no game can have"));
        }
        let world = |(world, [phases, low, invasions, occupations, battles]): (World, [u32; 5])| WorldRecord {
            world,
            phases,
            low,
            invasions,
            occupations,
            battles,
        };
        let rule = |(id, record): (String, RuleRecord)| -> Result<(Rule, RuleRecord), String> {
            let rule = blank.homebrew.keys().find(|rule| rule.id() == id);
            Ok((*rule.ok_or_else(|| format!("the variant has no rule {id:?}"))?, record))
        };
        Ok(GameRecord {
            number,
            deal: series.deal_of(number),
            seats: self.seats.into_iter().map(|(faction, bot)| BotSeat { faction, bot }).collect(),
            victory,
            turns,
            actions,
            battles,
            worlds: self.worlds.into_iter().map(world).collect(),
            rules: self.rules.into_iter().map(rule).collect::<Result<_, _>>()?,
            is_kept: true,
        })
    }
}

/// The last line of a part.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartEnd {
    /// How many games the part holds.
    pub played: u32,
    /// The number of the last game that its job was to play.
    pub last_game: u32,
    /// How long they took.
    pub seconds: f64,
}
