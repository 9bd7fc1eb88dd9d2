//! What things are worth to a bot, in spice. The numbers are judgement, adjusted by playing one set against another.

use crate::rules::prelude::*;

/// An amount of spice, or its like. Only sums, products and roots are taken, which every machine rounds alike.
pub(super) type Price = f32;

/// A living counter. Some of the dead come back free, so it is less than a revival costs.
pub(super) const FORCE: Price = 1.3;

/// The share of a foe's loss that is one's own gain.
pub(super) fn spite(t: &Table) -> Price {
    if t.seated().len() == 2 { 1.0 } else { 0.3 }
}

/// The turns that can follow this one.
pub(super) fn turns_left(t: &Table) -> u8 {
    t.rules.figure::<u8>(Figure::Turns).saturating_sub(t.turn)
}

/// How many turns of an income are worth counting on.
pub(super) fn horizon(t: &Table) -> Price {
    Price::from((turns_left(t) + 1).min(3))
}

/// What each spice is worth to a seat: less when it has plenty, and little once the game is ending.
pub(super) fn of_spice(v: &SeatView) -> Price {
    if turns_left(v) == 0 { 0.2 } else { (1.2 - 0.04 * Price::from(v.secrets.spice)).max(0.3) }
}

pub(super) fn of_forces(forces: Forces) -> Price {
    FORCE * (Price::from(forces.normal) + 1.5 * Price::from(forces.elite))
}

pub(super) fn of_leader(v: &SeatView, leader: Leader) -> Price {
    1.0 + Price::from(v.rules.strength(leader))
}

fn of_card(card: Card) -> Price {
    match (card.works_as(), card.class()) {
        (Card::ShieldSnooper | Card::PoisonBlade | Card::Lasgun, _) => 7.0,
        (Card::StoneBurner | Card::MirrorWeapon | Card::ArtilleryStrike | Card::PortableSnooper, _) => 3.0,
        (_, Class::Weapon | Class::Defense) => 5.5,
        (Card::Ghola | Card::Karama, _) => 4.0,
        (Card::Hajr | Card::ResidualPoison | Card::Reinforcements | Card::CheapHero | Card::Truthtrance, _) => 2.5,
        (_, Class::Worthless) => 0.0,
        _ => 1.0,
    }
}

/// A card that the seat might gain. A second of one kind adds less.
pub(super) fn of_new_card(v: &SeatView, card: Card) -> Price {
    beside_likes(v, card, 0)
}

pub(super) fn of_held_card(v: &SeatView, card: Card) -> Price {
    beside_likes(v, card, 1)
}

/// What a card adds to the hand, in which it is itself counted `own_copies` times.
fn beside_likes(v: &SeatView, card: Card, own_copies: usize) -> Price {
    let is_armed = card.weapon().is_some() || card.defense().is_some();
    let is_like = |other: &&Card| (other.weapon(), other.defense()) == (card.weapon(), card.defense());
    let is_spare = is_armed && v.secrets.hand.iter().filter(is_like).count() > own_copies;
    if is_spare { 0.45 * of_card(card) } else { of_card(card) }
}

/// The card, cards or leader that a key names.
pub(super) fn of_value(v: &SeatView, value: &Value) -> Price {
    let of = |card: &Card| if v.holds(*card) { of_held_card(v, *card) } else { of_new_card(v, *card) };
    match value {
        Value::Card(card) => of(card),
        Value::Cards(cards) => cards.iter().map(of).sum(),
        Value::Leader(leader) => of_leader(v, *leader),
        _ => 0.0,
    }
}

/// What a world's high side gives its native over the low one, which has bonuses of its own.
pub(super) fn of_high_side(world: World) -> Price {
    match world {
        World::Tupile => -2.0,
        World::Kaitain => 8.0,
        World::Junction => 6.0,
        World::Ix | World::Grumman => 4.0,
        World::GiediPrime | World::SalusaSecundus | World::WallachIx | World::Ecaz => 3.0,
        _ => 2.5,
    }
}

/// What a world gives its occupier in a turn: its spice, and its occupied face.
pub(super) fn of_occupation(t: &Table, world: World) -> Price {
    let others = (t.seated().len() - 1) as Price;
    let face = match world {
        World::Kaitain => 0.8 * others,
        World::Junction => 0.5 * others,
        World::SouthernHemisphere | World::GiediPrime | World::Richese | World::Ecaz => 1.5,
        _ => 0.5,
    };
    Price::from(t.rules.world_cards[world].occupied_spice) + face
}

/// What a faction does for its ally.
pub(super) fn of_ally(faction: Faction) -> Price {
    match faction {
        Faction::Guild | Faction::Emperor => 5.0,
        Faction::Fremen | Faction::Atreides | Faction::BeneGesserit | Faction::Harkonnen | Faction::Ecaz => 4.0,
        _ => 2.0,
    }
}
