//! Where a random game starts.

use sandtable_core::{CardSet, Dice, Faction, Game, Mode, Module, Named, Phase, Rulings, Set, Setup};
use serde_json::{Map, Value as Json, json};

use super::{Draw, position};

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
    fn draw(roster: Roster, dice: &mut Dice) -> Self {
        let mut seats = dice.shuffled(roster.factions().iter().copied());
        seats.truncate(2 + dice.below(5));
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
    pub(crate) fn draw(roster: Roster, dice: &mut Dice) -> Self {
        let table = RandomSeating::draw(roster, dice);
        let mut start = Self { keys: table.keys(dice), is_position: !dice.one_in(3) };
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

    /// The position of a game at the start of a phase.
    pub(crate) fn resuming(game: &Game) -> Option<Self> {
        let setup = game.to_setup().ok().filter(|_| game.phase() != Phase::Setup)?;
        Some(Self { keys: setup.keys, is_position: true })
    }

    pub(crate) fn setup(&self) -> Setup {
        if self.is_position { Setup::position(self.keys.clone()) } else { Setup::new_game(self.keys.clone()) }
    }
}
