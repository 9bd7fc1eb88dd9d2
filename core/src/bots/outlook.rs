//! How strong the factions are in a battle, as one seat can judge it.

use super::weights::Weights;
use super::worth::{Price, PriceList};
use crate::game::{Memory, likely_spice};
use crate::rules::prelude::*;

impl Weights {
    /// The chance of winning a battle with a lead of so much. Cards and traitors can upset any lead.
    pub(super) fn chance(&self, lead: Price) -> Price {
        0.5 + 0.47 * lead / (lead * lead + self.upset).sqrt()
    }
}

/// What a faction brings to any battle.
#[derive(Clone, Copy, Default)]
pub(super) struct FightingStrength {
    pub(super) worths: Worths,
    /// The spice that it has for support.
    pub(super) spice: Price,
    /// What its leader, cards and advantages add.
    pub(super) edge: Price,
}

impl FightingStrength {
    pub(super) fn of(v: &PriceList, faction: Faction) -> Self {
        let (w, army) = (v.weights, Forces::new(1, v.rules.elites(faction)));
        let worths = v.peek(ForceWorth::of(faction, v.seat.into(), army, v.rules.is_advanced())).worths;
        let (leaders, spice, cards) = if faction == v.seat {
            (v.leaders(), v.secrets.spice, own_cards(v))
        } else {
            let cards = w.foe_card * Price::from(v.hand_size(faction).min(4));
            (v.seats[faction].leaders, expected_spice(v, faction), cards)
        };
        let strongest_of = |leaders: Set<Leader>| leaders.iter().map(|leader| v.rules.strength(leader)).max();
        let strongest = strongest_of(leaders & Leader::DISCS);
        let is_undermined =
            faction != v.seat && strongest.is_some() && strongest_of(leaders & v.secrets.traitors) == strongest;
        // Without a leader it plays no cards.
        let leader = strongest.map_or(0.0, |strength| w.leader_strength * Price::from(strength) + cards);
        let has = |rule: Rule| Price::from(v.rules.users(rule).contains(faction));
        let advantages = w.prescience * has(Rule::ATREIDES_PRESCIENCE)
            + w.voice * has(Rule::BENE_GESSERIT_VOICE)
            + w.traitors * has(Rule::HARKONNEN_TRAITORS);
        Self { worths, spice: spice.into(), edge: leader + advantages - w.own_traitor * Price::from(is_undermined) }
    }

    pub(super) fn with_spice(&self, spice: Price) -> Self {
        Self { spice, ..*self }
    }

    /// The most that these forces can dial.
    pub(super) fn dial(&self, forces: Forces) -> Price {
        let (mut spice, mut dial, forces) = (self.spice, 0.0, self.worths.ranks(forces));
        for (worth, count) in [(self.worths.elite, forces.elite), (self.worths.normal, forces.normal)] {
            let (half, count) = (Price::from(worth.full.halves()) / 4.0, Price::from(count));
            let mut supported = count;
            if worth.needs_spice {
                supported = count.min(spice);
                spice -= supported;
            }
            dial += half * (count + supported);
        }
        dial
    }

    /// The same, with its leader and cards.
    pub(super) fn total(&self, forces: Forces) -> Price {
        self.dial(forces) + self.edge
    }
}

/// Another faction's spice: what the seat has counted or, within that, what such a faction usually has.
pub(super) fn expected_spice(v: &SeatView, faction: Faction) -> Spice {
    let range = Memory::of(v).spice(faction);
    range.exact().unwrap_or_else(|| range.nearest(likely_spice(v, faction)))
}

fn own_cards(v: &PriceList) -> Price {
    let count = |class| v.secrets.hand.iter().filter(|card| card.class() == class).count().min(2);
    let share = [0.0, 1.0, 1.3];
    v.weights.own_weapon * share[count(Class::Weapon)] + v.weights.own_defense * share[count(Class::Defense)]
}

/// A faction's counters in some places. A No-Field that the seat cannot see into counts as the middle token.
pub(super) fn army(v: &SeatView, faction: Faction, places: Places) -> Forces {
    if !v.conceals_in(faction, places) {
        return v.forces_in(faction, places);
    }
    let concealed = if faction == v.seat { v.secrets.own.stand_in } else { Some(v.rules.stand_in().values()[1]) };
    v.forces_in(faction, places) + Forces::normals(concealed.unwrap_or(0))
}

/// The seat's own counters in an area, unless they are only bystanders.
pub(super) fn own_army(v: &SeatView, area: Area) -> Forces {
    if v.has_bystanders_in(v.seat, area) { Forces::NONE } else { army(v, v.seat, area.places()) }
}
