//! Where a random game starts.

use sandtable_core::{
    CardSet, Catalog, Dice, Faction, Game, Journal, Mode, Module, Named, Phase, Rulings, Set, Setup, Variant,
};
use serde_json::{Map, Value as Json, json};

use super::{Draw, Favourites, RandomMover, position};
use crate::lab::check::panics::catching;
use crate::lab::mode::needs_advanced;

/// Positions are drawn without regard to a few rare faults, so some are refused. This many in a row means that all are.
const MOST_DRAWS: usize = 100;

/// Far more answers than setup takes.
const LONGEST_SETUP: usize = 1000;

/// What a game may be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roster {
    /// The six base factions and the base deck, with or without Homeworlds.
    Base,
    /// All twelve factions, every card set and every module.
    All,
}

impl Roster {
    fn factions(self) -> &'static [Faction] {
        match self {
            Self::Base => &Faction::ALL[..6],
            Self::All => Faction::ALL,
        }
    }
}

/// What some random games have in common. All else is drawn for each.
#[derive(Clone)]
pub struct RandomGames {
    /// Keys that every game has.
    pub keys: Map<String, Json>,
    /// Whether the keys are the whole start, so that only a seed is drawn if they lack one.
    pub is_given: bool,
    /// Every faction that it adds is seated.
    pub variant: Option<Variant>,
    /// What they may be made of.
    pub roster: Roster,
    /// Whether each game plays about half of the rulings by a random option.
    pub varies_rulings: bool,
    /// What they lean toward.
    pub favourites: Favourites,
}

/// How one game starts.
#[derive(Clone)]
pub struct RandomStart {
    /// Its keys, with its variant.
    pub setup: Setup,
    /// Whether it is a position that no play has led to.
    pub(in crate::lab::check) is_made_up: bool,
    /// Whether it is the position that was asked about, which shrinking must leave as it is.
    pub(in crate::lab::check) is_given: bool,
    /// The keys that were asked for, which shrinking must leave too.
    pub(in crate::lab::check) pinned: Vec<String>,
    pub(in crate::lab::check) variant: Option<Variant>,
}

/// What every game has, and a position is drawn to fit.
pub(super) struct RandomSeating {
    pub(super) seats: Vec<Faction>,
    pub(super) mode: Mode,
    pub(super) modules: Set<Module>,
    pub(super) card_sets: Set<CardSet>,
}

impl RandomSeating {
    pub(super) fn of(game: &Game) -> Self {
        let reader = game.read();
        Self { seats: game.seats(), mode: reader.mode(), modules: reader.modules(), card_sets: reader.card_sets() }
    }
}

fn is_a_position(keys: &Map<String, Json>) -> bool {
    keys.keys().any(|key| Setup::position_keys().contains(&key.as_str()))
}

impl RandomGames {
    /// Games of any factions, cards and modules that the keys leave open. If they are a position's, all start from it.
    pub fn new(keys: Map<String, Json>, variant: Option<Variant>) -> Self {
        Self {
            is_given: is_a_position(&keys),
            keys,
            variant,
            roster: Roster::All,
            varies_rulings: false,
            favourites: Favourites::default(),
        }
    }

    pub(in crate::lab::check) fn catalog(&self) -> Catalog {
        self.variant.as_ref().map_or(Catalog::PRINTED, |variant| variant.catalog().clone())
    }

    /// Real setup one time in three, and otherwise a position that `is_fit`.
    pub fn draw(&self, dice: &mut Dice, is_fit: &dyn Fn(&Journal) -> bool) -> RandomStart {
        let _catalog = self.catalog().in_force();
        let plain = self.plain_start(dice);
        if plain.is_given || dice.one_in(3) {
            return plain;
        }
        // A panic is left for the game itself to meet and report.
        let Ok(Ok(game)) = catching(|| Game::start(&plain.setup)) else { return plain };
        let Ok(Some(after_setup)) = catching(|| with_slots_and_tokens(&game, &plain.setup.keys, dice)) else {
            return plain;
        };
        for _ in 0..MOST_DRAWS {
            let mut keys = after_setup.clone();
            position::draw(&game, &self.favourites, &mut keys, dice);
            let setup = self.with_variant(Setup::position(keys));
            if catching(|| Journal::start(&setup).is_ok_and(|journal| is_fit(&journal))) != Ok(false) {
                return RandomStart { setup, is_made_up: true, ..plain };
            }
        }
        plain
    }

    /// The given position if there is one, and otherwise real setup.
    pub(in crate::lab::check) fn plain_start(&self, dice: &mut Dice) -> RandomStart {
        let is_given = self.is_given;
        let mut keys = if is_given { json!({ "seed": dice.seed() }) } else { self.draw_keys(dice) };
        for (key, value) in &self.keys {
            keys[key] = value.clone();
        }
        let setup =
            self.with_variant(if is_a_position(&self.keys) { Setup::position(keys) } else { Setup::new_game(keys) });
        RandomStart {
            setup,
            is_made_up: false,
            is_given,
            pinned: self.keys.keys().cloned().collect(),
            variant: self.variant.clone(),
        }
    }

    fn with_variant(&self, setup: Setup) -> Setup {
        self.variant.iter().cloned().fold(setup, Setup::with_variant)
    }

    fn draw_keys(&self, dice: &mut Dice) -> Json {
        let seats = self.draw_seats(dice);
        let expanded = self.roster == Roster::All;
        let must_be_advanced =
            self.keys.get("modules").and_then(Json::as_array).is_some_and(|names| names.iter().any(needs_advanced));
        let mode =
            if must_be_advanced { Mode::Advanced } else { dice.one_of(&[Mode::Basic, Mode::Advanced, Mode::Advanced]) };
        let is_drawn = |module: &Module| match module {
            Module::Homeworlds => !dice.one_in(5),
            _ => expanded && dice.one_in(2),
        };
        let asked_for = self.keys.get("mode").and_then(Json::as_str).and_then(|name| Mode::parse(name).ok());
        let suited = Module::ALL.iter().copied().filter(|module| module.suits(asked_for.unwrap_or(mode)));
        let modules: Set<_> = suited.filter(is_drawn).collect();
        let card_sets: Set<_> = CardSet::ALL.iter().copied().filter(|_| expanded && !dice.one_in(3)).collect();
        let varied = dice.some_of(Rulings::ALL.iter().filter(|_| self.varies_rulings), 2);
        let rulings: Map<_, _> =
            varied.into_iter().map(|ruling| (ruling.id.to_owned(), json!(dice.one_of(ruling.options).id))).collect();
        json!({
            "seats": seats,
            "mode": mode,
            "modules": modules,
            "card_sets": card_sets,
            "seed": dice.seed(),
            "rulings": rulings,
        })
    }

    fn draw_seats(&self, dice: &mut Dice) -> Vec<Faction> {
        let catalog = self.catalog();
        let mut seats =
            dice.shuffled(self.roster.factions().iter().copied().filter(|it| catalog.factions().contains(*it)));
        let favours = !self.favourites.factions.is_empty() && !dice.one_in(4);
        if favours {
            seats.sort_by_key(|seat| !self.favourites.factions.contains(seat));
        }
        let added: Vec<_> = catalog.added_factions().map(|(faction, _)| faction).collect();
        seats.truncate((2 + dice.below(5)).saturating_sub(added.len()));
        if favours || !added.is_empty() { dice.shuffled(seats.into_iter().chain(added)) } else { seats }
    }
}

/// The keys with whatever a variant's rules remember from setup, since they may rely on it for the rest of the game.
fn with_slots_and_tokens(game: &Game, keys: &Json, dice: &mut Dice) -> Option<Json> {
    let mut keys = keys.clone();
    if game.declared_slots().is_empty() && game.declared_tokens().is_empty() {
        return Some(keys);
    }
    let mut game = game.clone();
    let mut player = RandomMover::new(dice);
    for _ in 0..LONGEST_SETUP {
        if game.phase() != Phase::Setup {
            for key in ["slots", "tokens"] {
                keys[key] = game.read().get(key)?;
            }
            return Some(keys);
        }
        let played = player.choose(&game)?;
        game.act(played.seat, &played.action).ok()?;
    }
    None
}

impl RandomStart {
    /// The position of a game that began here, at the start of a phase.
    pub(in crate::lab::check) fn resumed_at(&self, game: &Game) -> Option<Self> {
        let mut setup = game.to_setup().ok().filter(|_| game.phase() != Phase::Setup)?;
        if let Some(variants) = self.setup.keys.get("variant") {
            setup.keys["variant"] = variants.clone();
        }
        // A position may give slots as marks, which no designer would write.
        let mut marks = setup.keys["marks"].as_array().cloned().unwrap_or_default();
        if !game.declared_slots().is_empty() && !marks.is_empty() {
            marks.retain(|mark| !mark["rule"].as_str().is_some_and(|id| id.starts_with("slot:")));
            setup.keys["marks"] = marks.into();
            setup.keys["slots"] = game.read().get("slots")?;
        }
        Some(Self { setup, ..self.clone() })
    }

    pub(in crate::lab::check) fn with_keys(&self, keys: Json) -> Self {
        let mut start = self.clone();
        start.setup.keys = keys;
        start
    }
}
