//! All that a variant adds, set out as the pieces that a table would need: sheets, cards, discs and tokens.

use sandtable_core::sheet::{SheetEntry, SheetPart};
use sandtable_core::{AddedFaction, Card, Face, Faction, Game, Leader, Location, Named, Rule, SpiceCard, World};
use sandtable_scripting::{listed, printable, sentence};
use serde::Serialize;
use ts_rs::TS;

use crate::board::Livery;

#[derive(Serialize, TS)]
pub(crate) struct Sheets {
    factions: Vec<PrintedFaction>,
    /// Treachery cards, and then Spice cards.
    cards: Vec<PrintedCard>,
    places: Vec<PrintedPlace>,
    /// The name of each kind of token.
    tokens: Vec<&'static str>,
    /// The rules that are on no sheet or card.
    house_rules: Vec<PrintedRule>,
    /// What each parameter is set to.
    params: Vec<String>,
}

#[derive(Serialize, TS)]
struct PrintedFaction {
    livery: Livery,
    /// Starred ones included.
    forces: u8,
    elites: u8,
    spice: u16,
    free_revival: u8,
    start: String,
    /// Each heading, with the advantages under it.
    advantages: Vec<(&'static str, Vec<PrintedRule>)>,
    /// Each name, with its strength.
    leaders: Vec<(&'static str, u8)>,
    world: PrintedWorld,
}

#[derive(Serialize, TS)]
struct PrintedRule {
    title: String,
    text: String,
    /// When it holds, and what a Karama does to it.
    terms: String,
}

#[derive(Serialize, TS)]
struct PrintedWorld {
    name: &'static str,
    high: WorldSide,
    low: WorldSide,
    occupied: Vec<String>,
    occupied_spice: u16,
}

#[derive(Serialize, TS)]
struct WorldSide {
    /// The least and the most forces at which it is up.
    population: (u8, u8),
    battle: u8,
    texts: Vec<String>,
}

#[derive(Serialize, TS)]
struct PrintedCard {
    name: &'static str,
    kind: String,
    texts: Vec<String>,
    copies: u8,
}

#[derive(Serialize, TS)]
struct PrintedPlace {
    name: &'static str,
    is_stronghold: bool,
    text: String,
}

impl Sheets {
    pub(crate) fn of(game: &Game) -> Sheets {
        let params = game.read().get("params").unwrap_or_default();
        let param = |(name, value): (&String, _)| printable(&format!("{}: {value}", sentence(name.replace('_', " "))));
        Sheets {
            factions: game.catalog().added_factions().map(|(it, added)| PrintedFaction::of(game, it, added)).collect(),
            cards: cards(game),
            places: places(game),
            tokens: game.declared_tokens().into_iter().map(|[_, name, _]| name).collect(),
            house_rules: house_rules(game),
            params: params.as_object().into_iter().flatten().map(param).collect(),
        }
    }
}

fn text(game: &Game, rule: Rule) -> String {
    printable(&game.rulebook().text(rule))
}

fn added<T: Named>() -> impl Iterator<Item = T> {
    T::known().into_iter().filter(|it| !T::ALL.contains(it))
}

impl PrintedFaction {
    fn of(game: &Game, faction: Faction, added_as: &AddedFaction) -> PrintedFaction {
        let book = game.rulebook();
        let section = |entries: &[SheetEntry]| {
            (heading(entries[0].part), entries.iter().map(|entry| PrintedRule::of(game, entry)).collect())
        };
        let leaders = added::<Leader>().filter(|leader| leader.faction() == Some(faction));
        let world = added::<World>().find(|world| world.native() == faction).unwrap_or_default();
        PrintedFaction {
            livery: Livery::of(faction),
            forces: book.forces(faction),
            elites: book.starred(faction),
            spice: book.starting_spice(faction),
            free_revival: book.free_revival(faction),
            start: start(game, faction, added_as),
            advantages: game.sheet(faction).chunk_by(|one, other| one.part == other.part).map(section).collect(),
            leaders: leaders.map(|leader| (leader.name(), book.strength(leader))).collect(),
            world: PrintedWorld::of(game, world),
        }
    }
}

fn start(game: &Game, faction: Faction, added: &AddedFaction) -> String {
    if game.variant().is_some_and(|variant| variant.rules().any(|rule| rule == faction.start_rule())) {
        return text(game, faction.start_rule());
    }
    let post = |(place, count): &(String, u8)| Some(format!("{count} in {}", Location::parse(place).ok()?));
    let placed: u8 = added.start.iter().map(|(_, count)| count).sum();
    let reserves = format!("{} in reserve", game.rulebook().forces(faction).saturating_sub(placed));
    format!("{}.", listed(added.start.iter().filter_map(post).chain([reserves])))
}

fn heading(part: SheetPart) -> &'static str {
    match part {
        SheetPart::Basic => "Advantages",
        SheetPart::Borrowed => "Borrowed advantages",
        SheetPart::Advanced => "Advanced game",
        SheetPart::Alliance => "Alliance",
        SheetPart::SpecialKarama => "Special Karama power",
    }
}

impl PrintedRule {
    fn of(game: &Game, entry: &SheetEntry) -> PrintedRule {
        let book = game.rulebook();
        let condition = match (entry.part, book.owner(entry.rule)) {
            (SheetPart::Borrowed, Some(owner)) => format!("It works for this faction as it does for {owner}. "),
            (SheetPart::SpecialKarama, _) => "Only in the Advanced game. ".into(),
            (SheetPart::Alliance, _) if entry.is_advanced => "Only in the Advanced game. ".into(),
            _ => String::new(),
        };
        let karama = entry.karama.map_or("No Karama stops it.".into(), |span| format!("A Karama stops it {span}."));
        PrintedRule {
            title: printable(&book.title(entry.rule)),
            text: text(game, entry.rule),
            terms: format!("{condition}{karama}"),
        }
    }
}

impl PrintedWorld {
    fn of(game: &Game, world: World) -> PrintedWorld {
        let card = game.rulebook().world_card(world);
        let texts = |face| face_rules(game, world, face).into_iter().map(|rule| text(game, rule));
        let low_bonuses = [Rule::HOMEWORLD_LOW_REVIVAL, Rule::HOMEWORLD_LOW_CHARITY].map(|rule| text(game, rule));
        PrintedWorld {
            name: world.name(),
            high: WorldSide {
                population: (card.high_from, card.high_to),
                battle: card.high_battle,
                texts: texts(Face::High).collect(),
            },
            low: WorldSide {
                population: (card.low_from, card.low_to),
                battle: card.low_battle,
                texts: texts(Face::Low).chain(low_bonuses).collect(),
            },
            occupied: texts(Face::Occupied).collect(),
            occupied_spice: card.occupied_spice.into(),
        }
    }
}

/// The face's own rule if the variant has written it, and any others that stand on that face.
fn face_rules(game: &Game, world: World, face: Face) -> Vec<Rule> {
    let written = game.variant().into_iter().flat_map(|variant| variant.rules()).filter(|it| *it == world.face(face));
    written.chain(game.rules_on_a_face(world, face)).collect()
}

fn cards(game: &Game) -> Vec<PrintedCard> {
    let described = game.catalog().additions().into_iter().flat_map(|additions| &additions.cards);
    let treachery = added::<Card>().zip(described).map(|(card, added)| PrintedCard {
        name: card.name(),
        kind: format!("Treachery: {}", card.class()),
        texts: [card].into_iter().chain(added.like).map(|it| text(game, it.rule())).collect(),
        copies: added.copies,
    });
    let spice = added::<SpiceCard>().filter_map(|card| {
        let (piece, spice) = game.rulebook().blow(card)?;
        let texts = vec![format!("{spice} spice blows in {piece}.")];
        Some(PrintedCard { name: card.name(), kind: "Spice blow".into(), texts, copies: 1 })
    });
    treachery.chain(spice).collect()
}

fn places(game: &Game) -> Vec<PrintedPlace> {
    let mut places = Vec::new();
    for (piece, added) in game.catalog().added_places() {
        let income = game.rulebook().income(piece.territory());
        let income = if income > 0 { format!(" Income {income}.") } else { String::new() };
        let text = format!("Inside {}.{income}", added.inside);
        places.push(PrintedPlace { name: piece.territory().name(), is_stronghold: added.is_stronghold, text });
    }
    places
}

fn house_rules(game: &Game) -> Vec<PrintedRule> {
    let mut elsewhere: Vec<Rule> = game.catalog().rules().collect();
    elsewhere.extend(added::<Faction>().flat_map(|faction| game.sheet(faction)).map(|entry| entry.rule));
    for world in added::<World>() {
        elsewhere.extend(Face::ALL.iter().flat_map(|face| game.rules_on_a_face(world, *face)));
    }
    let entries: Vec<_> = Faction::ALL.iter().flat_map(|faction| game.sheet(*faction)).collect();
    let printed = |rule: Rule| match entries.iter().find(|entry| entry.rule == rule) {
        Some(entry) => PrintedRule::of(game, entry),
        None => {
            PrintedRule { title: printable(&game.rulebook().title(rule)), text: text(game, rule), terms: String::new() }
        }
    };
    let rules = game.variant().into_iter().flat_map(|variant| variant.rules());
    rules.filter(|rule| !elsewhere.contains(rule)).map(printed).collect()
}
