//! What spice, forces, cards, leaders and worlds are worth to a seat.

use std::ops::Deref;

use super::weights::Weights;
use crate::rules::prelude::*;

/// What something is worth to a bot, in the unit of its weights. Only sums, products and roots are taken, which every machine rounds alike.
pub(super) type Price = f32;

/// A smaller gain is not worth an action.
pub(super) const LEAST_GAIN: Price = 0.25;

/// More spice than this is worth nothing, so a bot that can take spice without limit still stops.
const RICHES: Spice = 99;

/// The share of a hint's worth that a card has in the hand. The rest makes it worth playing.
const UNPLAYED: Price = 0.8;

/// A seat's view, with the weights by which it puts a price on things.
#[derive(Clone, Copy)]
pub(super) struct PriceList<'a> {
    pub(super) v: SeatView<'a>,
    pub(super) weights: &'a Weights,
}

impl<'a> Deref for PriceList<'a> {
    type Target = SeatView<'a>;

    fn deref(&self) -> &SeatView<'a> {
        &self.v
    }
}

impl PriceList<'_> {
    /// The seats that are not on its side.
    pub(super) fn foes(&self) -> Factions {
        self.seated() - self.alliance(self.seat)
    }

    /// The turns that can follow this one.
    pub(super) fn turns_left(&self) -> u8 {
        self.rules.last_turn().saturating_sub(self.turn)
    }

    /// How many turns of an income are worth counting on.
    pub(super) fn horizon(&self) -> Price {
        Price::from(self.turns_left().min(3))
    }

    /// The share of their usual worth that possessions have. Little is left once the game is ending.
    pub(super) fn future(&self) -> Price {
        if self.turns_left() == 0 { self.weights.last_turn } else { 1.0 }
    }

    /// One weight in the first two turns, another from the fifth, and something between in between.
    pub(super) fn by_stage(&self, early: Price, later: Price) -> Price {
        early + (later - early) * Price::from(self.turn.clamp(2, 5) - 2) / 3.0
    }

    /// What one more spice is worth.
    pub(super) fn spice_worth(&self) -> Price {
        let w = self.weights;
        self.future() * (w.spice - w.spice_decline * Price::from(self.secrets.spice)).max(w.spice_floor)
    }

    /// What one spice costs the seat, if whoever has an advantage is paid it.
    pub(super) fn cost_if_paid_under(&self, income: Rule) -> Price {
        let enriches_a_foe = self.rules.users(income).meets(self.foes());
        self.spice_worth() * (1.0 + Price::from(enriches_a_foe) * self.weights.enriching * self.weights.spite)
    }

    /// What a whole purse is worth, which is the sum of that over its spice.
    pub(super) fn purse_worth(&self, spice: Spice) -> Price {
        let (w, spice) = (self.weights, Price::from(spice.min(RICHES)));
        let dear = spice.min((w.spice - w.spice_floor) / w.spice_decline).max(0.0);
        self.future() * (dear * (w.spice - 0.5 * w.spice_decline * dear) + (spice - dear) * w.spice_floor)
    }

    pub(super) fn force_prices(&self) -> ForcePrices {
        let normal = self.future() * self.weights.force;
        ForcePrices { normal, elite: normal * self.weights.elite }
    }

    pub(super) fn forces_worth(&self, forces: Forces) -> Price {
        self.force_prices().of(forces)
    }

    pub(super) fn leader_worth(&self, leader: Leader) -> Price {
        self.future() * self.weights.leader * (1.0 + Price::from(self.rules.strength(leader)))
    }

    /// What a variant's hint of so many spice is worth.
    pub(super) fn hint_worth(&self, spice: i16) -> Price {
        self.weights.spice * Price::from(spice)
    }

    fn card_worth(&self, card: Card) -> Price {
        let w = self.weights;
        if self.rules.homebrew.is_some()
            && let Some(hint) = self.rules.homebrew_of(card.rule()).and_then(|rule| rule.worth_of_use())
        {
            return UNPLAYED * self.hint_worth(hint);
        }
        match (card.works_as(), card.class()) {
            (Card::ShieldSnooper, _) => 1.3 * w.defense,
            (Card::PoisonBlade | Card::Lasgun, _) => 1.3 * w.weapon,
            (Card::StoneBurner | Card::MirrorWeapon | Card::ArtilleryStrike, _) => 0.55 * w.weapon,
            (Card::PortableSnooper, _) => 0.55 * w.defense,
            (_, Class::Weapon) => w.weapon,
            (_, Class::Defense) => w.defense,
            (Card::Ghola | Card::Karama, _) => w.strong_special,
            (Card::Hajr | Card::ResidualPoison | Card::Reinforcements | Card::CheapHero | Card::Truthtrance, _) => {
                w.useful_special
            }
            (_, Class::Worthless) => 0.0,
            _ => 0.4 * w.useful_special,
        }
    }

    /// A card that the seat might gain. A second of one kind adds less.
    pub(super) fn new_card_worth(&self, card: Card) -> Price {
        self.worth_beside_likes(card, 0)
    }

    pub(super) fn held_card_worth(&self, card: Card) -> Price {
        self.worth_beside_likes(card, 1)
    }

    /// What a card adds to the hand, in which it is itself counted `own_copies` times.
    fn worth_beside_likes(&self, card: Card, own_copies: usize) -> Price {
        let is_spare = self.likes_among(&self.secrets.hand, card) > own_copies;
        self.card_worth(card) * if is_spare { self.weights.spare_card } else { 1.0 }
    }

    /// What the whole hand is worth, with the first card of each kind at its full price.
    pub(super) fn hand_worth(&self) -> Price {
        let hand = &self.secrets.hand;
        let share = |index: usize| {
            if self.likes_among(&hand[..index], hand[index]) > 0 { self.weights.spare_card } else { 1.0 }
        };
        self.future() * (0..hand.len()).map(|index| share(index) * self.card_worth(hand[index])).sum::<Price>()
    }

    /// How many of some cards do in a battle just what this one does.
    fn likes_among(&self, cards: &[Card], card: Card) -> usize {
        let role = |card: &Card| (card.weapon(), card.defense());
        if role(&card) == (None, None) { 0 } else { cards.iter().filter(|other| role(other) == role(&card)).count() }
    }

    /// The cards, forces or leader that a key names.
    pub(super) fn value_worth(&self, value: &Value) -> Price {
        let of = |&card: &Card| if self.holds(card) { self.held_card_worth(card) } else { self.new_card_worth(card) };
        match value {
            Value::Card(card) => of(card),
            Value::Cards(cards) => cards.iter().map(of).sum(),
            Value::Forces(Count::Typed(forces)) => self.forces_worth(*forces),
            Value::Forces(Count::Number(count)) => self.forces_worth(Forces::normals(*count)),
            Value::Leader(leader) => self.leader_worth(*leader),
            _ => 0.0,
        }
    }

    /// What a world's high side gives its native over the low one, which has bonuses of its own.
    pub(super) fn high_side_worth(&self, world: World) -> Price {
        let estimate = match world {
            World::Tupile => -2.0,
            World::Kaitain => 8.0,
            World::Junction => 6.0,
            World::Ix | World::Grumman => 4.0,
            World::GiediPrime | World::SalusaSecundus | World::WallachIx | World::Ecaz => 3.0,
            _ => 2.5,
        };
        self.future() * self.weights.high_side * estimate
    }

    /// What a world gives its occupier in the turns that can be counted on: its spice, and its occupied face.
    pub(super) fn occupation_worth(&self, world: World) -> Price {
        let others = (self.seated().len() - 1) as Price;
        let face = match world {
            World::Kaitain => 0.8 * others,
            World::Junction => 0.5 * others,
            World::SouthernHemisphere | World::GiediPrime | World::Richese | World::Ecaz => 1.5,
            _ => 0.5,
        };
        self.horizon() * (Price::from(self.rules.world_cards[world].occupied_spice) + face)
    }

    /// What a stronghold pays in those turns.
    pub(super) fn income_worth(&self, territory: Territory) -> Price {
        let income = if self.rules.is_advanced() { self.rules.income(territory) } else { 0 };
        self.weights.income * self.horizon() * Price::from(income)
    }
}

/// What one counter of each type is worth.
#[derive(Clone, Copy, Default)]
pub(super) struct ForcePrices {
    pub(super) normal: Price,
    elite: Price,
}

impl ForcePrices {
    pub(super) fn of(self, forces: Forces) -> Price {
        self.normal * Price::from(forces.normal) + self.elite * Price::from(forces.elite)
    }
}
