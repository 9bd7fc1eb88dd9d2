//! The articles of what comes in the box: factions, worlds, leaders, territories and Spice cards.

use sandtable_core::{
    AddedPlace, Chapter, Discovery, DiscoverySite, Face, Faction, Game, Leader, Listed, Named, Piece, Place, Rule,
    Rulebook, Set, Shelter, SpiceCard, Terrain, Territory, World,
};

use super::{Article, ArticleKind, ArticleLink};

/// The game's catalog must be in force.
pub(super) fn all(game: &Game) -> Vec<Article> {
    let book = game.rulebook();
    let mut articles: Vec<_> = World::known().iter().map(|world| of_world(book, world)).collect();
    articles.extend(Faction::known().iter().map(|faction| of_faction(game, faction)));
    articles.extend(Leader::known().iter().map(|leader| of_leader(book, leader)));
    // The mobile stronghold and the locations have no place on the map, and have rules of their own.
    let unmapped = Discovery::territories() | Territory::HiddenMobileStronghold;
    let on_the_map = Territory::ALL.iter().filter(|territory| !unmapped.contains(**territory));
    articles.extend(on_the_map.map(|&territory| of_territory(game, territory)));
    articles.extend(game.catalog().added_places().map(|(piece, added)| of_added_place(game, piece.territory(), added)));
    articles.extend(SpiceCard::known().iter().filter_map(|card| of_spice_card(book, card)));
    articles.extend(game.declared_tokens().into_iter().map(|[id, name, _]| of_token(game, id, name)));
    articles
}

fn of_faction(game: &Game, faction: Faction) -> Article {
    let book = game.rulebook();
    let leaders = Leader::known().iter().filter(|leader| leader.faction() == Some(faction) && leader.is_regular());
    let leaders = Listed(Vec::from_iter(leaders.map(|leader| format!("{leader} ({})", strength(book, leader)))));
    let homes: Vec<_> = World::known().iter().filter(|world| world.native() == faction).collect();
    let text = format!(
        "{}\nThe faction's leaders are {leaders}. With the Homeworlds module, its reserves are on {}.",
        book.text(faction.start_rule()),
        Listed(homes),
    );
    let is_an_advantage = |rule: &Rule| book.owner(*rule) == Some(faction) && rule.chapter() != Chapter::Homeworlds;
    let advantages = Rule::all().filter(|rule| *rule != faction.start_rule()).filter(is_an_advantage);
    let advantages = advantages.chain(game.sheet(faction).into_iter().map(|entry| entry.rule));
    Article {
        related: ArticleLink::to_rules(book, advantages),
        keywords: "faction advantages leaders play".into(),
        ..Article::new(faction.id(), ArticleKind::Faction, faction, text)
    }
}

fn of_world(book: Rulebook, world: World) -> Article {
    let card = book.world_card(world);
    let counted = if card.elites_only { "Sardaukar" } else { "forces" };
    let text = format!(
        "{world} is a Homeworld of the {} faction.\n\
         High: {} to {} {counted}, battle number {}.\n\
         Low: {} to {} {counted}, battle number {}.\n\
         Its occupier collects {} spice a turn.",
        card.native,
        card.high_from,
        card.high_to,
        card.high_battle,
        card.low_from,
        card.low_to,
        card.low_battle,
        card.occupied_spice,
    );
    Article {
        related: ArticleLink::to_rules(book, Face::ALL.iter().map(|&face| world.face(face))),
        keywords: format!("homeworld threshold population {}", card.native),
        ..Article::new(world.id(), ArticleKind::World, world, text)
    }
}

fn strength(book: Rulebook, leader: Leader) -> String {
    if leader == Leader::Zoal { "that of the opposing leader".into() } else { book.strength(leader).to_string() }
}

fn of_leader(book: Rulebook, leader: Leader) -> Article {
    let text = match leader.faction() {
        Some(faction) if leader.is_regular() => {
            format!("{leader} is a leader of the {faction} faction, whose strength is {}.", strength(book, leader))
        }
        _ => format!(
            "{leader} is not one of a faction's five leaders, and has rules of its own. The printed strength is {}.",
            strength(book, leader)
        ),
    };
    Article::new(leader.id(), ArticleKind::Leader, leader, text)
}

fn of_territory(game: &Game, territory: Territory) -> Article {
    let book = game.rulebook();
    let pieces = || territory.places().iter().filter_map(Place::piece);
    let terrain = match territory.terrain() {
        Terrain::Sand => "a sand territory",
        Terrain::Rock => "a rock territory",
        Terrain::Stronghold => "a stronghold",
        _ => "a territory at the middle of the map",
    };
    let sectors: Vec<_> = pieces().filter_map(Piece::sector).map(|sector| sector.number()).collect();
    let sectors = match sectors.as_slice() {
        [] => "no sector".into(),
        [only] => format!("sector {only}"),
        several => format!("sectors {}", Listed(several)),
    };
    let bordering = pieces().flat_map(|piece| piece.neighbours().iter()).filter_map(Place::piece);
    let neighbours = bordering.map(Piece::territory).collect::<Set<Territory>>() - territory;
    let shelter = match territory.shelter() {
        Shelter::Never => "The storm kills forces there.",
        Shelter::WhileWallStands => "Forces there are safe from the storm until the Shield Wall is destroyed.",
        Shelter::Always => "Forces there are safe from the storm.",
    };
    let mut text =
        format!("{territory} is {terrain}, in {sectors}. Its neighbours are {}. {shelter}", Listed(neighbours));
    let blows = SpiceCard::known().iter().filter(|card| DiscoverySite::of_card(*card).is_none());
    let blows = blows.filter_map(|card| book.blow(card));
    for (piece, spice) in blows.filter(|(piece, _)| piece.territory() == territory) {
        text += &format!(" Its Spice card blows {spice} spice{}.", in_sector(piece));
    }
    for (piece, _) in game.catalog().added_places().filter(|(_, added)| added.inside.territory() == territory) {
        text += &format!(" {piece} lies inside it.");
    }
    of_any_territory(book, territory, text)
}

fn of_added_place(game: &Game, territory: Territory, added: &AddedPlace) -> Article {
    let kind = if added.is_stronghold { "a stronghold" } else { "a territory of its own" };
    let mut text = format!(
        "{territory} is {kind} inside {}, and is entered from there. Forces there are safe from the storm and the worms.",
        added.inside
    );
    if let Some(faction) = added.faction.as_ref().and_then(|id| Faction::parse(id).ok()) {
        text += &format!(" It is on the board only in a game with the {faction} faction.");
    }
    of_any_territory(game.rulebook(), territory, text)
}

/// Adds its income to the text, and the rules that bear on it.
fn of_any_territory(book: Rulebook, territory: Territory, mut text: String) -> Article {
    let mut related = vec![Rule::STORM_SHELTER];
    if territory.is_stronghold() {
        related.extend([Rule::GAME_STRONGHOLDS, Rule::STRONGHOLD_LIMIT]);
    }
    if book.income(territory) > 0 {
        text += &format!(" In the Advanced game it pays its occupier {} spice a turn.", book.income(territory));
        related.push(Rule::COLLECTION_INCOME);
    }
    Article {
        related: ArticleLink::to_rules(book, related),
        ..Article::new(territory.id(), ArticleKind::Territory, territory, text)
    }
}

fn of_spice_card(book: Rulebook, card: SpiceCard) -> Option<Article> {
    let (piece, spice) = book.blow(card)?;
    let (text, related) = match DiscoverySite::of_card(card) {
        Some(site) => (
            format!(
                "This card is in the Spice deck only with the Discoveries module. It destroys all forces and spice in {}, \
                 and then blows {spice} spice there{}. It also puts a {} token face down in {site}{}.",
                piece.territory(),
                in_sector(piece),
                site.kind(),
                in_sector(site.piece()),
            ),
            [Rule::DISCOVERY_BLOW, Rule::DISCOVERY_PLACE],
        ),
        None => (
            format!("The Spice card of {card} blows {spice} spice there{}.", in_sector(piece)),
            [Rule::BLOW_TERRITORY, Rule::SPICE_DECK],
        ),
    };
    Some(Article {
        related: ArticleLink::to_rules(book, related),
        ..Article::new(card.id(), ArticleKind::SpiceCard, format!("Spice card: {card}"), text)
    })
}

fn of_token(game: &Game, id: &'static str, name: &str) -> Article {
    let book = game.rulebook();
    let names_it = |rule: &Rule| book.text(*rule).to_lowercase().contains(&name.to_lowercase());
    let rules = game.variant().into_iter().flat_map(|variant| variant.rules()).filter(names_it);
    let text = format!(
        "{name} is a token that the rules of this variant put on the board. While one lies face down, only its owner \
         knows the number on it."
    );
    Article { related: ArticleLink::to_rules(book, rules), ..Article::new(id, ArticleKind::Token, name, text) }
}

fn in_sector(piece: Piece) -> String {
    piece.sector().map(|sector| format!(", in sector {}", sector.number())).unwrap_or_default()
}
