//! The facts of a game as one flat list of things to draw, each with its own words.
//!
//! A card or leader is named only by a fact that the reader saw, so no secret can get into the list.

use sandtable_core::{
    Area, Fact, Faction, Forces, Game, Leader, Named, Piece, PieceFace, Place, Presence, Rule, ShownPiece,
};
use sandtable_play::wording::holdings::Holding;
use sandtable_play::wording::memory::traitors_title;
use sandtable_scripting::{listed, sentence};
use serde::Serialize;
use ts_rs::TS;

use super::discoveries;
use crate::id::Id;

/// One thing on the table.
#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct BoardItem {
    /// The same from one moment to the next, so that the page can tell what has changed.
    key: String,
    /// Where it is: the id of a place, `seat/` and the id of a faction, or `table`.
    holder: String,
    title: String,
    words: String,
    rules: Vec<Id<Rule>>,
    look: ItemLook,
}

#[derive(Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum ItemLook {
    /// A piece that stands in a place.
    Counter {
        shape: CounterShape,
        faction: Option<Id<Faction>>,
        mark: &'static str,
        count: u16,
        elite: u8,
    },
    /// Words in a panel.
    Entry {
        secret: bool,
    },
    Storm {
        sector: u8,
    },
    /// The Shield Wall is destroyed.
    Breach,
    /// The mobile stronghold points at a place.
    Mobile {
        place: Id<Piece>,
    },
    /// Its holder is a Discovery location, which is on the map from now on.
    Location,
    Battlefield {
        places: Vec<Id<Place>>,
    },
    /// Which side of its card a world shows.
    Side {
        high: bool,
    },
    Victory,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum CounterShape {
    Forces,
    /// Forces that are in a place without occupying it.
    Bystanders,
    Spice,
    Token,
}

pub(super) const OPEN: ItemLook = ItemLook::Entry { secret: false };
pub(super) const SECRET: ItemLook = ItemLook::Entry { secret: true };
pub(super) const TABLE: &str = "table";

pub(super) fn seat_holder(faction: Faction) -> String {
    format!("seat/{}", faction.id())
}

impl BoardItem {
    /// The only item of this title that its holder has.
    pub(super) fn sole(holder: &str, title: &str, words: impl ToString, look: ItemLook) -> BoardItem {
        let (key, words) = (format!("{holder}/{title}"), words.to_string());
        BoardItem { key, holder: holder.into(), title: title.into(), words, rules: Vec::new(), look }
    }

    /// One of several under the same title, such as a card of a hand.
    pub(super) fn among(holder: &str, title: &str, words: impl ToString, look: ItemLook) -> BoardItem {
        let item = BoardItem::sole(holder, title, words, look);
        BoardItem { key: format!("{}/{}", item.key, item.words), ..item }
    }

    pub(super) fn citing(mut self, rule: Rule) -> BoardItem {
        self.rules.push(Id(rule));
        self
    }

    pub(crate) fn rules(&self) -> &[Id<Rule>] {
        &self.rules
    }
}

/// What these facts put on the table. The game supplies only its rulebook and its worlds' cards.
pub(crate) fn items(game: &Game, facts: &[Fact]) -> Vec<BoardItem> {
    let (mut items, seats) = (Vec::new(), game.seats());
    for &fact in facts {
        add_place_item(game, fact, &mut items);
        items.extend(seat_item(game, fact));
        items.extend(added_token(fact, facts));
        items.extend(discoveries::item(fact, facts));
        items.extend(Holding::of(fact, facts, &seats).map(|holding| held_item(fact, holding)));
    }
    let is_drawn = |fact: &Fact| matches!(fact, Fact::Token { .. } | Fact::Discovery { .. } | Fact::Location { .. });
    let pieces = ShownPiece::among(&Vec::from_iter(facts.iter().copied().filter(|fact| !is_drawn(fact))));
    items.extend(pieces.chunk_by(|one, other| one.place == other.place && one.name == other.name).map(stack));
    let winners =
        facts.iter().filter_map(|fact| if let Fact::Winner { faction } = fact { Some(faction) } else { None });
    let winners = listed(winners);
    if !winners.is_empty() {
        items.push(BoardItem::sole(TABLE, "Won by", winners, ItemLook::Victory));
    }
    // Facts arrive in the order in which they came about, which may depend on a secret.
    items.sort_by(|one, other| one.key.cmp(&other.key));
    items
}

fn add_place_item(game: &Game, fact: Fact, items: &mut Vec<BoardItem>) {
    let counter = |shape, faction: Option<Faction>, count, elite| ItemLook::Counter {
        shape,
        faction: faction.map(Id),
        mark: "",
        count,
        elite,
    };
    let item = match fact {
        Fact::Storm { sector } => {
            let sector = sector.number();
            BoardItem::sole(TABLE, "Storm", format!("sector {sector}"), ItemLook::Storm { sector })
        }
        Fact::ShieldWallDestroyed => BoardItem::sole(TABLE, "Shield Wall", "destroyed", ItemLook::Breach),
        Fact::MobileStronghold { place } => {
            let words = format!("points at {}", place.name());
            BoardItem::sole(TABLE, "Mobile stronghold", words, ItemLook::Mobile { place: Id(place) })
        }
        Fact::Battle { area, aggressor, defender } => {
            let places = area.places().iter().map(Id).collect();
            let words = format!("{aggressor} against {defender}, for {area}");
            BoardItem::sole(TABLE, "Battle", words, ItemLook::Battlefield { places })
        }
        Fact::Forces { faction, place, normal, elite, bystanders } => {
            let presence = Presence::new(Forces::new(normal, elite), bystanders);
            match place.area() {
                Area::Tanks => BoardItem::sole(&seat_holder(faction), "In the Tanks", presence, OPEN),
                Area::Reserves => BoardItem::sole(&seat_holder(faction), "Reserves", presence, OPEN),
                _ => {
                    let shape = if bystanders { CounterShape::Bystanders } else { CounterShape::Forces };
                    let look = counter(shape, Some(faction), presence.total.into(), elite);
                    BoardItem::sole(place.id(), faction.name(), presence, look)
                }
            }
        }
        Fact::BoardSpice { place, spice } => {
            BoardItem::sole(place.id(), "Spice", spice, counter(CounterShape::Spice, None, spice, 0))
        }
        Fact::World { world, side, population, battle_number, occupier } => {
            let high_from = game.rulebook().world_card(world).high_from;
            let words = format!("{population} (high from {high_from})");
            items.push(BoardItem::sole(world.id(), "Population", words, OPEN));
            items.push(BoardItem::sole(world.id(), "Battle number", battle_number, OPEN));
            items.extend(occupier.map(|occupier| BoardItem::sole(world.id(), "Occupied by", occupier, OPEN)));
            let look = ItemLook::Side { high: side == sandtable_core::Side::High };
            BoardItem::sole(world.id(), "Side", sentence(side), look)
        }
        Fact::Face { world, rule } => {
            BoardItem::among(world.id(), "In force", game.rulebook().title(rule), OPEN).citing(rule)
        }
        _ => return,
    };
    items.push(item);
}

fn seat_item(game: &Game, fact: Fact) -> Option<BoardItem> {
    let sole =
        |seat, title, words: &dyn ToString, look| BoardItem::sole(&seat_holder(seat), title, words.to_string(), look);
    let leader_item =
        |seat, title, leader, look| BoardItem::among(&seat_holder(seat), title, rated(game, leader), look);
    Some(match fact {
        Fact::Ally { faction, ally } => sole(faction, "Ally", &ally, OPEN),
        Fact::HandSize { faction, cards } => sole(faction, "Cards", &cards, OPEN),
        Fact::HeldSpice { faction, spice } => sole(faction, "Spice in front of the shield", &spice, OPEN),
        Fact::Removed { faction, normal, elite } => {
            sole(faction, "Out of the game", &Presence::new(Forces::new(normal, elite), false), OPEN)
        }
        Fact::TechToken { faction, token } => BoardItem::among(&seat_holder(faction), "Tech Tokens", token, OPEN),
        Fact::ExtraLeader { faction, leader } => leader_item(faction, "Extra leaders", leader, OPEN),
        Fact::Dead { leader } => match leader.faction().filter(|faction| game.seats().contains(faction)) {
            Some(faction) => leader_item(faction, "Dead leaders", leader, OPEN),
            None => BoardItem::among(TABLE, "Dead leaders", rated(game, leader), OPEN),
        },
        Fact::Spice { seat, spice } => sole(seat, "Spice", &spice, SECRET),
        Fact::Card { seat, card, copies } => {
            let item = BoardItem::among(&seat_holder(seat), "Hand", card, SECRET).citing(card.rule());
            if copies > 1 { BoardItem { words: format!("{card} ×{copies}"), ..item } } else { item }
        }
        Fact::Traitor { seat, leader } => leader_item(seat, traitors_title(seat), leader, SECRET),
        Fact::Captive { seat, leader } => leader_item(seat, "Captives", leader, SECRET),
        Fact::Missing { seat, leader } => leader_item(seat, "Lost to a captor", leader, SECRET),
        Fact::Buried { seat, leader } => leader_item(seat, "Face down in the Tanks", leader, SECRET),
        Fact::Prediction { seat, faction, turn } => {
            sole(seat, "Prediction", &format!("{faction} on turn {turn}"), SECRET)
        }
        _ => return None,
    })
}

fn held_item(fact: Fact, Holding { faction, title, words, rules, is_secret }: Holding) -> BoardItem {
    let item = BoardItem::sole(&seat_holder(faction), title, words, ItemLook::Entry { secret: is_secret });
    // A skill keeps its key when its leader goes behind the shield, so that its history is all in one place.
    let key = match fact {
        Fact::Skill { skill, .. } => format!("{}/{skill}", item.key),
        Fact::StrongholdCard { card, .. } => format!("{}/{card}", item.key),
        _ => item.key,
    };
    BoardItem { key, rules: rules.into_iter().map(Id).collect(), ..item }
}

pub(super) fn rated(game: &Game, leader: Leader) -> String {
    format!("{leader} ({})", game.rulebook().strength(leader))
}

/// A token of a variant. Several factions may each have one of a kind in a place, so these are not stacked.
fn added_token(fact: Fact, facts: &[Fact]) -> Option<BoardItem> {
    let Fact::Token { token, place, faction, number } = fact else { return None };
    let piece = ShownPiece::among(&[fact]).pop()?;
    let own_face = facts.iter().find_map(|fact| match *fact {
        Fact::TokenFace { seat, token: kind, place: at, number } => {
            ((Some(seat), kind, at) == (faction, token, place)).then_some(number)
        }
        _ => None,
    });
    let words = match (number, own_face) {
        (Some(0), _) => "face up".into(),
        (Some(number), _) => format!("face up, showing {number}"),
        (None, Some(number)) => format!("face down, hiding {number}"),
        (None, None) => "face down".into(),
    };
    let title = faction.map_or(piece.name.into(), |owner| format!("{owner} {}", piece.name));
    let look = ItemLook::Counter {
        shape: CounterShape::Token,
        faction: faction.map(Id),
        mark: piece.mark,
        count: 1,
        elite: 0,
    };
    Some(BoardItem::sole(place.id(), &title, words, look))
}

/// The pieces of one name in one place, with as much of their hidden sides as the reader knows.
pub(super) fn stack(alike: &[ShownPiece]) -> BoardItem {
    let top = &alike[0];
    let faces =
        alike.iter().filter_map(|piece| if let PieceFace::Known(face) = &piece.face { Some(face) } else { None });
    let words = match (listed(faces), &top.face) {
        (faces, _) if !faces.is_empty() => faces,
        (_, PieceFace::Unseen) if alike.len() > 1 => format!("{}, face down", alike.len()),
        (_, PieceFace::Unseen) => "face down".into(),
        _ => alike.len().to_string(),
    };
    let (faction, count) = (top.owner.map(Id), alike.len() as u16);
    let look = ItemLook::Counter { shape: CounterShape::Token, faction, mark: top.mark, count, elite: 0 };
    BoardItem::sole(top.place.id(), top.name, words, look)
}
