//! Checking a game's additions, and turning them into the rows that its catalog reads.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{PoisonError, RwLock};

use super::additions::{AddedCard, AddedFaction, AddedPlace, AddedSpiceCard, AddedToken, Additions};
use super::board::{Shelter, Terrain};
use super::card::CardFacts;
use super::faction::FactionSheet;
use super::{
    Area, Card, Faction, Leader, Listed, Location, Named, Piece, Place, Rule, Set, SpiceCard, Territory, Token,
    UnknownName, Word, WorldCard, ensure, same_name,
};

/// The most Treachery cards that a game can have.
pub(crate) const MOST_CARDS: usize = 128;
const MOST_LEADERS: usize = 5;
const MOST_COPIES: u8 = 8;
const MOST_TOKENS: usize = 24;
const LONGEST_NAME: usize = 40;
const TOO_MANY_IDS: &str = "this program has been given too many different homebrew ids";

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
    /// Each kind of token, with the id under which the state keeps it and the letters that stand for it on a map.
    pub(super) tokens: Vec<CatalogRow<(Rule, &'static str)>>,
    /// The id and the new name of each thing that is renamed.
    pub(super) names: Vec<(&'static str, &'static str)>,
    /// What the rule of each added thing says.
    pub(super) texts: Vec<(Rule, String)>,
}

/// The spelling of every id and name that some catalog has added. Which row each stands for is its catalog's business.
static SPELLINGS: RwLock<BTreeSet<&'static str>> = RwLock::new(BTreeSet::new());

/// The same text, kept for as long as the program runs.
pub(crate) fn spelling(text: &str) -> &'static str {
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
            rows.add_faction(faction, &additions).map_err(|problem| blame(&faction.id, problem))?;
        }
        for card in &additions.cards {
            rows.add_card(card).map_err(|problem| blame(&card.id, problem))?;
        }
        for place in &additions.places {
            rows.add_place(place, &additions).map_err(|problem| blame(&place.id, problem))?;
        }
        for card in &additions.spice_cards {
            rows.add_spice_card(card).map_err(|problem| blame(&card.id, problem))?;
        }
        for token in &additions.tokens {
            rows.add_token(token).map_err(|problem| blame(&token.id, problem))?;
        }
        for (id, name) in &additions.names {
            rows.rename(id, name).map_err(|problem| blame(id, problem))?;
        }
        Ok(Self { additions, ..rows })
    }

    fn add_faction(&mut self, added: &AddedFaction, all: &Additions) -> Result<(), String> {
        let AddedFaction { id, name, forces, elites, spice, free_revival, start, leaders, world, .. } = added;
        let faction: Faction = next_slot(&self.factions)?;
        ensure!((1..=Faction::FORCES).contains(forces), "a faction has 1 to {} forces", Faction::FORCES);
        let placed: usize = start.iter().map(|(_, count)| usize::from(*count)).sum();
        ensure!(elites <= forces, "it has {forces} forces, which is too few for {elites} elites");
        ensure!(
            placed <= usize::from(*forces),
            "it has {forces} forces, which is too few to start with {placed} on Arrakis"
        );
        let mut posts = Vec::new();
        for (place, count) in start {
            posts.push(format!("{count} in {}", name_of_start(place, id, all)?));
        }
        check_replacement(added, all)?;
        let is_a_colour =
            |text: &str| text.len() == 7 && text.starts_with('#') && text[1..].bytes().all(|it| it.is_ascii_hexdigit());
        ensure!(added.colour.as_deref().is_none_or(is_a_colour), "a colour is # and six digits, such as \"#b5651d\"");
        ensure!(*free_revival <= Faction::FORCES, "its free revival is at most {}", Faction::FORCES);
        ensure!((1..=MOST_LEADERS).contains(&leaders.len()), "a faction has 1 to {MOST_LEADERS} leaders");

        self.check_names(id, name)?;
        let starred = if *elites > 0 { format!(", {elites} of them elite") } else { String::new() };
        let posts = if posts.is_empty() { "none on Arrakis".into() } else { Listed(&posts).to_string() };
        let text = format!(
            "This faction has {forces} forces{starred}, and starts with {posts}. It starts with {spice} spice, and its free \
             revival is {free_revival}."
        );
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
        like.map_or(Ok(()), Card::check_as_a_model)?;
        let printed: u8 = Card::ALL.iter().map(|card| card.copies(Set::all()) + u8::from(card.in_cache())).sum();
        let added: usize = self.cards.iter().map(|card| usize::from(card.facts.base_copies())).sum();
        let total = usize::from(printed) + added + usize::from(*copies);
        ensure!(total <= MOST_CARDS, "that makes {total} Treachery cards, and {MOST_CARDS} is the most");

        let text = like.map_or_else(|| format!("{name} has no text."), |like| format!("{name} works as {like} does."));
        let rule = match like.filter(|like| like.has_rules_of_its_own()) {
            Some(like) => like.rule(),
            None => self.declare(&format!("card.{id}"), text)?,
        };
        self.cards.push(row(id, name, Card::added_print(*like, rule, *copies)));
        Ok(())
    }

    fn add_place(&mut self, added: &AddedPlace, all: &Additions) -> Result<(), String> {
        let AddedPlace { id, name, inside, is_stronghold, income, faction } = added;
        let territory: Territory = next_slot(&self.territories)?;
        self.check_names(id, name)?;
        ensure!(inside.is_on_the_map(), "it must lie in a piece of the printed map, and {inside} is none");
        ensure!(*income == 0 || *is_stronghold, "only a stronghold pays an income");
        ensure!(*income <= 20, "its income is at most 20");
        if let Some(faction) = faction.as_ref().filter(|id| all.factions.iter().all(|added| added.id != **id)) {
            let known = Faction::ALL.iter().map(|it| it.id()).chain(self.factions.iter().map(|row| row.id));
            Faction::parse(faction).map_err(|_| UnknownName::new("faction", faction, known).to_string())?;
        }
        let terrain = if *is_stronghold { Terrain::Stronghold } else { Terrain::Rock };
        self.territories.push(row(id, name, (terrain, Shelter::Always)));
        self.pieces.push(row(id, name, (territory, 0, 0)));
        Ok(())
    }

    fn add_spice_card(&mut self, AddedSpiceCard { id, name, place, spice }: &AddedSpiceCard) -> Result<(), String> {
        next_slot::<SpiceCard, _>(&self.spice_cards)?;
        // A Spice card may go by the name of its territory, as the printed ones do.
        let others = printed_names::<SpiceCard>().chain(added_names(&self.spice_cards));
        check_spelling(id, name)?;
        check_apart(&[id], others.collect())?;
        ensure!(Place::SAND.contains((*place).into()), "spice blows only in sand, and {place} is not sand");
        self.spice_cards.push(row(id, name, Some((*place, (*spice).into()))));
        Ok(())
    }

    fn add_token(&mut self, AddedToken { id, name }: &AddedToken) -> Result<(), String> {
        ensure!(self.tokens.len() < MOST_TOKENS, "a game can add at most {MOST_TOKENS} of this kind");
        self.check_names(id, name)?;
        // No rule's id has a colon, so a token's cannot clash with one.
        let rule = Rule::declare(&format!("token:{id}")).ok_or(TOO_MANY_IDS)?;
        let mark: String = name.chars().filter(|letter| letter.is_alphanumeric()).take(2).collect();
        self.tokens.push(row(id, name, (rule, spelling(&mark))));
        Ok(())
    }

    fn rename(&mut self, id: &str, name: &str) -> Result<(), String> {
        check_spelling(id, name)?;
        let mut others = self.names_in_use();
        others.retain(|(other, _)| *other != id);
        check_apart(&[name], others)?;
        self.names.push((spelling(id), spelling(name)));

        // Each sector of a territory goes by the territory's name and its number.
        let Some(&territory) = Territory::ALL.iter().find(|territory| territory.id() == id) else { return Ok(()) };
        for piece in Piece::among(territory.places()) {
            self.names.push((piece.id(), spelling(&piece.name().replace(territory.name(), name))));
        }
        Ok(())
    }

    /// A script may write a thing by its id or by its name, so neither may be another thing's.
    fn check_names(&self, id: &str, name: &str) -> Result<(), String> {
        check_spelling(id, name)?;
        check_apart(&[id, name], self.names_in_use())
    }

    fn names_in_use(&self) -> Vec<IdAndName> {
        let mut names = vec![("bank", "the bank")];
        names.extend(printed_names::<Faction>().chain(printed_names::<Leader>()).chain(printed_names::<Card>()));
        names.extend(printed_names::<Area>().chain(printed_names::<SpiceCard>()).chain(printed_names::<Word>()));
        names.extend(Token::all().map(|token| (token.id(), token.name())));
        names.extend(added_names(&self.factions).chain(added_names(&self.leaders)).chain(added_names(&self.worlds)));
        names.extend(added_names(&self.cards).chain(added_names(&self.territories)).chain(added_names(&self.tokens)));
        names.extend(&self.names);
        names
    }

    fn declare(&mut self, id: &str, text: String) -> Result<Rule, String> {
        ensure!(Rule::parse_among(id, &[]).is_err(), "its rule would have the id of the printed rule {id}");
        let rule = Rule::declare(id).ok_or(TOO_MANY_IDS)?;
        self.texts.push((rule, text));
        Ok(rule)
    }
}

type IdAndName = (&'static str, &'static str);

fn printed_names<T: Named>() -> impl Iterator<Item = IdAndName> {
    T::ALL.iter().map(|value| (value.id(), value.name()))
}

fn added_names<Facts>(rows: &[CatalogRow<Facts>]) -> impl Iterator<Item = IdAndName> {
    rows.iter().map(|row| (row.id, row.name))
}

fn check_spelling(id: &str, name: &str) -> Result<(), String> {
    let is_in_an_id = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_';
    let is_an_id = id.starts_with(|letter: char| letter.is_ascii_lowercase()) && id.chars().all(is_in_an_id);
    ensure!(is_an_id, "an id is in lower case, such as red_wall, and {id:.LONGEST_NAME$?} is not");
    let is_a_name = name.chars().any(char::is_alphanumeric) && !name.contains(char::is_control);
    ensure!(is_a_name, "{id} needs a name, on one line");
    ensure!(id.len().max(name.chars().count()) <= LONGEST_NAME, "an id or a name has at most {LONGEST_NAME} letters");
    Ok(())
}

fn check_apart(spellings: &[&str], taken: Vec<IdAndName>) -> Result<(), String> {
    for (taken_id, taken_name) in taken {
        if let Some(text) = spellings.iter().find(|text| same_name(text, taken_id) || same_name(text, taken_name)) {
            return Err(format!("{text:?} could not be told from {taken_name}, so choose another id or name"));
        }
    }
    Ok(())
}

/// The name of a place in which a faction starts, if it can start there.
fn name_of_start(place: &str, faction: &str, all: &Additions) -> Result<String, String> {
    if let Some(added) = all.places.iter().find(|added| added.id == place) {
        let is_there = added.faction.as_ref().is_none_or(|bringer| bringer == faction);
        ensure!(is_there, "it cannot start in {}, which is on the board only with another faction", added.name);
        return Ok(added.name.clone());
    }
    let place = Location::parse(place).map_err(|unknown| format!("start: {unknown}"))?.exact()?;
    ensure!(Place::MAP.contains(place), "it cannot start in {place}, which is not on the printed map");
    Ok(place.to_string())
}

fn check_replacement(added: &AddedFaction, all: &Additions) -> Result<(), String> {
    let Some(replaced) = added.replaces else { return Ok(()) };
    ensure!(Faction::ALL.contains(&replaced), "it can replace only a printed faction");
    let mut earlier = all.factions.iter().take_while(|other| other.id != added.id);
    match earlier.find(|other| other.replaces == added.replaces) {
        Some(other) => Err(format!("{} replaces {replaced} already", other.name)),
        None => Ok(()),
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
