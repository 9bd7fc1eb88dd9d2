//! Where a random game starts.

use sandtable_core::{CardSet, Catalog, Dice, Faction, Game, Mode, Module, Named, Phase, Rulings, Set, Setup, Variant};
use serde_json::{Map, Value as Json, json};

use super::{Draw, position};
use crate::bundled_variant;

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

/// The argument of `new_game`, or of `position`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub(crate) keys: Json,
    pub(crate) is_position: bool,
}

/// What every game has, and a position is drawn to fit.
pub(super) struct RandomSeating {
    pub(super) seats: Vec<Faction>,
    pub(super) mode: Mode,
    pub(super) modules: Set<Module>,
    pub(super) card_sets: Set<CardSet>,
}

impl RandomSeating {
    fn draw(roster: Roster, catalog: &Catalog, dice: &mut Dice) -> Self {
        let mut seats = dice.shuffled(roster.factions().iter().copied().filter(|it| catalog.factions().contains(*it)));
        seats.truncate(2 + dice.below(5));
        let added: Vec<_> = catalog.added_factions().map(|(faction, _)| faction).collect();
        if !added.is_empty() {
            seats.truncate(seats.len().saturating_sub(added.len()));
            seats = dice.shuffled(seats.into_iter().chain(added));
        }
        let expanded = roster == Roster::All;
        let modules = [(Module::Homeworlds, !dice.one_in(5)), (Module::TechTokens, expanded && dice.one_in(2))];
        Self {
            seats,
            mode: dice.one_of(&[Mode::Basic, Mode::Advanced, Mode::Advanced]),
            modules: modules.into_iter().filter(|(_, on)| *on).map(|(module, _)| module).collect(),
            card_sets: CardSet::ALL.iter().copied().filter(|_| expanded && !dice.one_in(3)).collect(),
        }
    }

    fn keys(&self, dice: &mut Dice) -> Json {
        let rulings: Map<_, _> = (dice.some_of(Rulings::ALL, 2).into_iter())
            .map(|ruling| (ruling.id.to_owned(), json!(dice.one_of(ruling.options).0)))
            .collect();
        json!({
            "seats": self.seats,
            "mode": self.mode,
            "modules": self.modules,
            "card_sets": self.card_sets,
            "seed": dice.seed(),
            "rulings": rulings,
        })
    }
}

/// Positions are drawn without regard to a few rare faults, so some are refused. This many in a row means that all are.
const MOST_DRAWS: usize = 100;

impl Start {
    /// Real setup one time in three, and otherwise a position.
    pub(crate) fn draw(roster: Roster, variants: &[&str], dice: &mut Dice) -> Self {
        let table = RandomSeating::draw(roster, &turn_to(stacked(variants).as_ref()), dice);
        let mut start = Self { keys: table.keys(dice), is_position: !dice.one_in(3) };
        if !variants.is_empty() {
            start.keys["variant"] = json!(variants);
        }
        let plain = start.keys.clone();
        for _ in 0..if start.is_position { MOST_DRAWS } else { 0 } {
            start.keys = plain.clone();
            position::draw(&table, &mut start.keys, dice);
            // A panic is left for the game itself to meet and report.
            if !matches!(crate::hunt::catching(|| Game::start(&start.setup()).is_ok()), Ok(false)) {
                break;
            }
        }
        start
    }

    /// The position of a game that began here, at the start of a phase.
    pub(crate) fn resumed_at(&self, game: &Game) -> Option<Self> {
        let mut keys = game.to_setup().ok().filter(|_| game.phase() != Phase::Setup)?.keys;
        if let Some(variants) = self.keys.get("variant") {
            keys["variant"] = variants.clone();
        }
        Some(Self { keys, is_position: true })
    }

    pub(crate) fn setup(&self) -> Setup {
        let names: Vec<&str> = self.keys["variant"].as_array().into_iter().flatten().filter_map(Json::as_str).collect();
        let variant = stacked(&names);
        turn_to(variant.as_ref());
        let setup = if self.is_position { Setup::position } else { Setup::new_game };
        variant.into_iter().fold(setup(self.keys.clone()), Setup::with_variant)
    }
}

fn stacked(variants: &[&str]) -> Option<Variant> {
    (!variants.is_empty()).then(|| bundled_variant(variants))
}

/// Puts a game's catalog in force and leaves it so, since a thread hunts through one game at a time.
fn turn_to(variant: Option<&Variant>) -> Catalog {
    let catalog = variant.map_or(Catalog::PRINTED, |variant| variant.catalog().clone());
    catalog.leave_in_force();
    catalog
}
