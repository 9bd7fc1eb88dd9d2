//! What a game is made from, and the keys that every game has.

pub(super) mod position;
pub(super) mod rulesets;
pub(super) mod typed;

use std::sync::Arc;
use std::{fmt, mem};

use serde_json::Value as Json;

use super::acting::run;
use super::variant::{self, HomebrewWorker};
use super::{Game, Variant};
use crate::rules::SetupKeys;
use crate::rules::prelude::*;
use crate::rules::{ComponentKey, Config, Log, Params, Patch};
use crate::state::input::{Brief, Read, list, named, text};
use crate::{phases, powers};

/// The keys of `new_game` or `position`, as a script gave them. They may be nonsense; starting a game checks them.
///
/// ```
/// use sandtable_core::{Faction, Game, Mode, Phase, Setup, Territory};
///
/// let setup = Setup::position_of([Faction::Emperor, Faction::Fremen])
///     .with_mode(Mode::Advanced)
///     .at(4, Phase::Battle)
///     .with_forces(Faction::Emperor, Territory::Carthag, 5);
/// assert_eq!(Game::start(&setup)?.forces(Faction::Emperor, Territory::Carthag.into()).total(), 5);
///
/// let alone = Setup::new_game_of([Faction::Emperor]);
/// assert_eq!(Game::start(&alone).unwrap_err().faults(), ["seats: a game seats 2 to 6 factions"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Setup {
    /// The map that `new_game` or `position` is given.
    pub keys: Json,
    pub(super) is_position: bool,
    pub(super) variant: Option<Arc<Variant>>,
    pub(super) catalog: Catalog,
}

/// Everything that is wrong with a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupFaults(Vec<String>);

impl SetupFaults {
    /// Each fault, naming its key.
    pub fn faults(&self) -> &[String] {
        &self.0
    }
}

impl fmt::Display for SetupFaults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.as_slice() {
            [fault] => fault.fmt(f),
            faults => write!(f, "{} faults:\n- {}", faults.len(), faults.join("\n- ")),
        }
    }
}

impl std::error::Error for SetupFaults {}

impl Setup {
    /// The keys that `new_game` takes. Whoever reads `variant` passes it to [`Self::with_variant`].
    pub const GAME_KEYS: &[&str] =
        &["seats", "mode", "modules", "card_sets", "seed", "rulings", "patch", "variant", "params"];

    /// The further keys that `position` takes.
    pub fn position_keys() -> &'static [&'static str] {
        position::keys()
    }

    /// Those of them that belong to one faction, card or module, each with its help.
    pub fn component_keys() -> impl Iterator<Item = &'static ComponentKey> {
        position::component_keys()
    }

    /// A game that starts at real setup.
    pub fn new_game(keys: Json) -> Self {
        Self { keys, is_position: false, variant: None, catalog: Catalog::PRINTED }
    }

    /// A game that rests at the very start of a phase, with no past.
    pub fn position(keys: Json) -> Self {
        Self { keys, is_position: true, variant: None, catalog: Catalog::PRINTED }
    }

    /// The same, with homebrew rules, and with whatever factions, cards and places the variant adds.
    #[must_use]
    pub fn with_variant(self, variant: Variant) -> Self {
        Self { variant: Some(Arc::new(variant)), ..self }
    }

    /// The same, with a catalog whose added factions, cards and places its keys may name.
    #[must_use]
    pub fn with_catalog(self, catalog: Catalog) -> Self {
        Self { catalog, ..self }
    }

    pub(super) fn build(&self, log: &Log) -> Result<Game, SetupFaults> {
        let catalog = self.catalog_with_variant().map_err(|fault| SetupFaults(vec![fault]))?;
        let _catalog = catalog.in_force();
        let Json::Object(map) = &self.keys else {
            return Err(SetupFaults(vec![format!(
                "expected a map such as #{{ seats: [...] }}, not {}",
                Brief(&self.keys)
            )]));
        };
        let keys = &mut SetupKeys::new(map);
        self.check_names(keys);
        let seats = read_seats(keys, catalog);
        let config = read_config(keys, seats.into_iter().collect(), self.variant.as_deref());
        let Seed(seed) = keys.one("seed", |json| Seed::try_from(json.clone())).unwrap_or_default();
        let renamed = keys.note("patch", catalog.renamed(&config.patch.names).map_err(|bad| bad.to_string()));
        let catalog = renamed.as_ref().unwrap_or(catalog);
        let _renamed = catalog.in_force();
        if seats.len() < 2 {
            return Err(SetupFaults(keys.take_faults()));
        }
        let rules = rulesets::ruleset(catalog, config, seats.into_iter().collect(), self.variant.as_ref());
        let hidden = Hidden { chance: Chance::new(seed), ..Hidden::default() };
        let state = State { public: Public::new(seats), secrets: BySeat::new(seats), hidden, declared: Vec::new() };
        let mut game = Game { rules, variant: self.variant.clone(), version: 0, state };
        let e = &mut Engine::new(&mut game.state, &game.rules, log);
        phases::setup::open_box(e);
        powers::open_box(e);
        if self.is_position {
            position::lay_out(e, keys)
        } else {
            phases::setup::begin(e)
        }
        if keys.is_faultless() {
            run::run_with(e, if self.is_position { HomebrewWorker::idle() } else { HomebrewWorker::default() });
        }
        if self.is_position && keys.is_faultless() {
            position::carry_on(e, keys);
        }
        if let Some((rule, fault)) = log.take_fault() {
            keys.fault(format_args!("{rule}: {fault}"));
        }
        if !keys.is_faultless() {
            return Err(SetupFaults(keys.take_faults()));
        }
        e.start_memory(!self.is_position);
        // Each key is checked as it is read, but some faults lie only in several together.
        if self.is_position {
            game.check_invariants().map_err(|fault| SetupFaults(vec![fault]))?;
        }
        Ok(game)
    }

    /// The variant's catalog if it has one, and otherwise its own.
    fn catalog_with_variant(&self) -> Read<&Catalog> {
        let Some(catalog) = self.variant.as_deref().map(Variant::catalog).filter(|it| it.additions().is_some()) else {
            let _catalog = self.catalog.in_force();
            return powers::additions::check(&self.catalog).map(|()| &self.catalog);
        };
        let agree = self.catalog.has_the_rows_of(&Catalog::PRINTED) || self.catalog.has_the_rows_of(catalog);
        ensure!(agree, "the variant adds other factions, cards or places than the game has");
        Ok(catalog)
    }

    fn check_names(&self, keys: &mut SetupKeys) {
        let known = || Self::GAME_KEYS.iter().chain(position::keys()).copied();
        for key in keys.names() {
            if !known().any(|known| known == key) {
                keys.fault(UnknownName::new("key", key, known()));
            } else if !self.is_position && !Self::GAME_KEYS.contains(&key.as_str()) {
                keys.fault(format_args!("`{key}` is a key of `position`; a new game starts at real setup"));
            }
        }
    }
}

fn read_seats(keys: &mut SetupKeys, catalog: &Catalog) -> Order {
    let mut seats = Order::new();
    keys.each("seats", |json| match named(json)? {
        faction if seats.contains(&faction) => Err(format!("{faction} is seated twice")),
        faction if catalog.playing_as(faction) != faction => {
            Err(format!("this variant has {:?} in place of {faction}", catalog.playing_as(faction).id()))
        }
        faction if seats.len() == CIRCLES => {
            Err(format!("{}; leave out {faction} or another", phases::setup::NO_SEVENTH_SEAT))
        }
        faction => {
            seats.push(faction);
            Ok(())
        }
    });
    if keys.get("seats").is_none_or(|json| list(json).is_ok_and(|seats| seats.len() < 2)) {
        keys.fault("seats: a game seats 2 to 6 factions");
    }
    seats
}

fn read_set<T: Named>(keys: &mut SetupKeys, key: &str, default: Set<T>, read: impl Fn(&Json) -> Read<T>) -> Set<T> {
    let mut set = if keys.get(key).is_some() { Set::EMPTY } else { default };
    keys.each(key, |json| read(json).map(|member| set.insert(member)));
    set
}

fn read_modules(keys: &mut SetupKeys, mode: Mode) -> Set<Module> {
    read_set(keys, "modules", Module::Homeworlds.into(), |json| {
        let module: Module = named(json)?;
        ensure!(module.suits(mode), "{module} need the Advanced game, so add `mode: \"advanced\"` [{}]", module.rule());
        Ok(module)
    })
}

fn read_config(keys: &mut SetupKeys, seated: Factions, variant: Option<&Variant>) -> Config {
    let mut rulings = variant.map(Variant::rulings).unwrap_or_default();
    keys.entries("rulings", |_, ruling, option| rulings.set(ruling, text(option)?).map_err(|error| error.to_string()));
    let mut patch = Patch::default();
    keys.entries("patch", |_, subject, json| patch.add(subject, json, variant::instead_of_a_patch));
    if !patch.numbers.0.is_empty() {
        let checked = variant.map_or_else(|| patch.numbers.check(), |variant| variant.check_patch(&patch.numbers));
        if keys.note("patch", checked).is_none() {
            patch = Patch::default();
        }
    }
    let params = read_params(keys, variant);

    let card_sets = read_set(keys, "card_sets", Set::all(), named);
    let in_game = |card: Card| {
        seated.contains(Faction::Richese) || position::copies_named(keys, card) > card.copies(card_sets).into()
    };
    let cache_cards = Set::<Card>::all().filter(|card| card.in_cache() && in_game(card));
    let mode = keys.one("mode", named).unwrap_or(Mode::Basic);
    Config { cache_cards, mode, modules: read_modules(keys, mode), card_sets, rulings, patch, params }
}

/// The values that differ from the variant's own.
fn read_params(keys: &mut SetupKeys, variant: Option<&Variant>) -> Params {
    let mut params = Params::new();
    keys.entries("params", |_, name, json| {
        let declared = variant.ok_or("only a variant has parameters, and this game has no variant")?.params();
        let Some((name, usual)) = declared.iter().find(|(own, _)| same_name(own, name)) else {
            return Err(format!("the variant has no such parameter; its `params` are {}", Listed(declared.keys())));
        };
        ensure!(
            mem::discriminant(usual) == mem::discriminant(json),
            "expected a value like {}, not {}",
            Brief(usual),
            Brief(json)
        );
        if usual != json {
            params.insert(name.clone(), json.clone());
        }
        Ok(())
    });
    params
}
