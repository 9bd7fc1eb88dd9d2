//! Checking a game's additions, and turning them into the rows that its catalog reads.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{PoisonError, RwLock};

use super::additions::{AddedCard, AddedFaction, AddedPlace, Additions};
use super::board::{Shelter, Terrain};
use super::card::CardFacts;
use super::faction::FactionSheet;
use super::{
    Area, Card, Class, Faction, Leader, Named, Piece, Rule, Set, SpiceCard, Territory, Token, Word, World, WorldCard,
    ensure, same_name,
};

/// The most Treachery cards that a game can have.
pub(crate) const MOST_CARDS: usize = 128;
const MOST_LEADERS: usize = 5;
const MOST_COPIES: u8 = 8;
const LONGEST_NAME: usize = 40;

/// Why some additions make no catalog.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadAddition {
    /// The id of the faction, card or place that is at fault.
    pub id: String,
    /// What is wrong with it.
    pub problem: String,
}

impl fmt::Display for BadAddition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.LONGEST_NAME$}: {}", self.id, self.problem)
    }
}

impl std::error::Error for BadAddition {}

/// One added thing, with the column of facts that a printed one of its kind has.
#[derive(Clone, Copy)]
pub(super) struct CatalogRow<Facts> {
    pub(super) id: &'static str,
    pub(super) name: &'static str,
    pub(super) facts: Facts,
}

/// The rows that follow the printed ones in each table, in the order in which the additions list them.
#[derive(Default)]
pub(super) struct Rows {
    pub(super) additions: Additions,
    pub(super) factions: Vec<CatalogRow<FactionSheet>>,
    pub(super) leaders: Vec<CatalogRow<(Option<Faction>, u8)>>,
    pub(super) worlds: Vec<CatalogRow<WorldCard>>,
    pub(super) cards: Vec<CatalogRow<CardFacts>>,
    pub(super) territories: Vec<CatalogRow<(Terrain, Shelter)>>,
    pub(super) pieces: Vec<CatalogRow<(Territory, u8, u128)>>,
    pub(super) spice_cards: Vec<CatalogRow<Option<(Piece, u16)>>>,
    /// What the rule of each added thing says.
    pub(super) texts: Vec<(Rule, String)>,
}

/// The spelling of every id and name that some catalog has added. Which row each stands for is its catalog's business.
static SPELLINGS: RwLock<BTreeSet<&'static str>> = RwLock::new(BTreeSet::new());

fn spelling(text: &str) -> &'static str {
    let mut spellings = SPELLINGS.write().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = spellings.get(text) {
        return known;
    }
    let kept = text.to_owned().leak();
    spellings.insert(kept);
    kept
}

/// Whether some catalog has added a thing of this name.
pub(crate) fn is_an_added_name(text: &str) -> bool {
    SPELLINGS.read().unwrap_or_else(PoisonError::into_inner).iter().any(|known| same_name(known, text))
}

impl Rows {
    pub(super) fn new(additions: Additions) -> Result<Self, BadAddition> {
        let mut rows = Self::default();
        let blame = |id: &str, problem| BadAddition { id: id.into(), problem };
        for faction in &additions.factions {
            rows.add_faction(faction).map_err(|problem| blame(&faction.id, problem))?;
        }
        for card in &additions.cards {
            rows.add_card(card).map_err(|problem| blame(&card.id, problem))?;
        }
        for place in &additions.places {
            rows.add_place(place).map_err(|problem| blame(&place.id, problem))?;
        }
        Ok(Self { additions, ..rows })
    }

    fn add_faction(&mut self, added: &AddedFaction) -> Result<(), String> {
        let AddedFaction { id, name, forces, elites, spice, free_revival, start, leaders, world, .. } = added;
        let faction: Faction = next_slot(&self.factions)?;
        ensure!((1..=Faction::FORCES).contains(forces), "a faction has 1 to {} forces", Faction::FORCES);
        let placed: usize = start.iter().map(|(_, count)| usize::from(*count)).sum();
        ensure!(
            placed + usize::from(*elites) <= usize::from(*forces),
            "it has {forces} forces, which is too few for {elites} elites and {placed} others on Arrakis"
        );
        for (piece, _) in start {
            ensure!(piece.is_on_the_map(), "it cannot start in {piece}, which is not on the printed map");
        }
        ensure!(*free_revival <= Faction::FORCES, "its free revival is at most {}", Faction::FORCES);
        ensure!((1..=MOST_LEADERS).contains(&leaders.len()), "a faction has 1 to {MOST_LEADERS} leaders");

        self.check_names(id, name)?;
        let text = format!("{name} has {forces} forces, starts with {spice} spice, and revives {free_revival} free.");
        let start = self.declare(&format!("{id}.start"), text)?;
        let sheet = FactionSheet {
            start,
            spice: (*spice).into(),
            free_revival: *free_revival,
            forces: *forces,
            elites: *elites,
        };
        self.factions.push(row(id, name, sheet));

        for leader in leaders {
            self.check_names(&leader.id, &leader.name)?;
            ensure!(leader.strength <= 20, "the strength of {} is at most 20", leader.name);
            self.leaders.push(row(&leader.id, &leader.name, (Some(faction), leader.strength)));
        }

        self.check_names(&world.id, &world.name)?;
        ensure!((1..=*forces).contains(&world.high_from), "{} must turn high at 1 to {forces} forces", world.name);
        let numbers = [world.high_battle, world.low_battle, world.occupied_spice];
        ensure!(numbers.iter().all(|number| *number <= 21), "the numbers of {} are at most 21", world.name);
        let mut face = |face: &str| {
            self.declare(&format!("{}.{face}", world.id), format!("The {face} face of {} has no text.", world.name))
        };
        let faces = [face("high")?, face("low")?, face("occupied")?];
        let battle = (world.high_battle, world.low_battle);
        let card = WorldCard::new(faction, world.high_from, battle, world.occupied_spice, faces);
        self.worlds.push(row(&world.id, &world.name, WorldCard { high_to: *forces, ..card }));
        Ok(())
    }

    fn add_card(&mut self, AddedCard { id, name, like, copies }: &AddedCard) -> Result<(), String> {
        next_slot::<Card, _>(&self.cards)?;
        self.check_names(id, name)?;
        ensure!((1..=MOST_COPIES).contains(copies), "a card has 1 to {MOST_COPIES} copies");
        let fits =
            Card::ALL.contains(like) && matches!(like.class(), Class::Weapon | Class::Defense | Class::Worthless);
        ensure!(fits, "it can be like only a printed weapon, defense or Worthless card, and {like} is none");

        let printed: u8 = Card::ALL.iter().map(|card| card.copies(Set::all()) + u8::from(card.in_cache())).sum();
        let added: usize = self.cards.iter().map(|card| usize::from(card.facts.base_copies())).sum();
        let total = usize::from(printed) + added + usize::from(*copies);
        ensure!(total <= MOST_CARDS, "that makes {total} Treachery cards, and {MOST_CARDS} is the most");

        let rule = self.declare(&format!("card.{id}"), format!("In a battle {name} works as {like} does."))?;
        self.cards.push(row(id, name, like.reprinted(rule, *copies)));
        Ok(())
    }

    fn add_place(&mut self, added: &AddedPlace) -> Result<(), String> {
        let AddedPlace { id, name, inside, is_stronghold, income } = added;
        let territory: Territory = next_slot(&self.territories)?;
        self.check_names(id, name)?;
        ensure!(inside.is_on_the_map(), "it must lie in a piece of the printed map, and {inside} is none");
        ensure!(*income == 0 || *is_stronghold, "only a stronghold pays an income");
        ensure!(*income <= 20, "its income is at most 20");
        let terrain = if *is_stronghold { Terrain::Stronghold } else { Terrain::Rock };
        self.territories.push(row(id, name, (terrain, Shelter::Always)));
        self.pieces.push(row(id, name, (territory, 0, 0)));
        Ok(())
    }

    /// A script may write a thing by its id or by its name, so neither may be another thing's.
    fn check_names(&self, id: &str, name: &str) -> Result<(), String> {
        let is_in_an_id = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_';
        let is_an_id = id.starts_with(|letter: char| letter.is_ascii_lowercase()) && id.chars().all(is_in_an_id);
        ensure!(is_an_id, "an id is in lower case, such as red_wall, and {id:.LONGEST_NAME$?} is not");
        let is_a_name = name.chars().any(char::is_alphanumeric) && !name.contains(char::is_control);
        ensure!(is_a_name, "{id} needs a name, on one line");
        ensure!(
            id.len().max(name.chars().count()) <= LONGEST_NAME,
            "an id or a name has at most {LONGEST_NAME} letters"
        );

        for (taken_id, taken_name) in self.names_in_use() {
            let clashes = |text: &str| same_name(text, taken_id) || same_name(text, taken_name);
            ensure!(!clashes(id) && !clashes(name), "{name} could not be told from {taken_name}");
        }
        Ok(())
    }

    fn names_in_use(&self) -> Vec<(&'static str, &'static str)> {
        fn printed<T: Named>() -> impl Iterator<Item = (&'static str, &'static str)> {
            T::ALL.iter().map(|value| (value.id(), value.name()))
        }
        fn added<Facts>(rows: &[CatalogRow<Facts>]) -> impl Iterator<Item = (&'static str, &'static str)> {
            rows.iter().map(|row| (row.id, row.name))
        }
        let mut names = vec![("bank", "the bank"), ("elite", "an elite")];
        names.extend(printed::<Faction>().chain(printed::<Leader>()).chain(printed::<Card>()));
        names
            .extend(printed::<Area>().chain(printed::<World>()).chain(printed::<SpiceCard>()).chain(printed::<Word>()));
        names.extend(Token::all().map(|token| (token.id(), token.name())));
        names.extend(added(&self.factions).chain(added(&self.leaders)).chain(added(&self.worlds)));
        names.extend(added(&self.cards).chain(added(&self.territories)));
        names
    }

    fn declare(&mut self, id: &str, text: String) -> Result<Rule, String> {
        ensure!(Rule::parse_among(id, &[]).is_err(), "its rule would have the id of the printed rule {id}");
        let rule = Rule::declare(id).ok_or("this program has been given too many different homebrew ids")?;
        self.texts.push((rule, text));
        Ok(rule)
    }
}

fn row<Facts>(id: &str, name: &str, facts: Facts) -> CatalogRow<Facts> {
    CatalogRow { id: spelling(id), name: spelling(name), facts }
}

/// The value that the next of some rows stands for, if its table has room.
fn next_slot<T: Named, Facts>(rows: &[CatalogRow<Facts>]) -> Result<T, String> {
    let room = T::SLOTS.len() - T::ALL.len();
    T::SLOTS
        .get(T::ALL.len() + rows.len())
        .copied()
        .ok_or_else(|| format!("a game can add at most {room} of this kind"))
}
