//! How likely each of a seat's leaders is to be a foe's traitor.

use super::worth::{Price, PriceList};
use crate::game::Memory;
use crate::phases::setup::{USUAL_TRAITORS, traitor_cards};
use crate::rules::prelude::*;

/// The Traitor cards that one foe may hold without the seat knowing.
pub(super) struct TraitorRisk {
    /// The cards that it may have been dealt.
    unseen: Set<Leader>,
    /// Those of them that it would want, which are not its own leaders.
    foreign: Set<Leader>,
    /// How many of the cards that it was dealt the seat has not seen.
    dealt: u8,
    keeps_all: bool,
}

impl TraitorRisk {
    pub(super) fn of(v: &PriceList, foe: Faction) -> Self {
        let memory = Memory::of(v);
        let placed: Set<Leader> = v.seated().iter().map(|faction| memory.traitors(faction)).collect();
        let unseen = traitor_cards(v) - placed - v.secrets.learned.returned_traitors;
        let (known, has) = (memory.traitors(foe).len() as u8, |rule| v.rules.users(rule).contains(foe));
        let keeps_all = has(Rule::HARKONNEN_TRAITORS);
        let dealt = match known {
            _ if has(Rule::TLEILAXU_FACE_DANCERS) => 0,
            _ if keeps_all => USUAL_TRAITORS.saturating_sub(known),
            0 => USUAL_TRAITORS,
            _ => 0,
        };
        Self { unseen, foreign: unseen - Leader::of(foe), dealt, keeps_all }
    }

    /// The chance that the foe was dealt a leader and kept it. It keeps the strongest of another faction.
    pub(super) fn to(&self, v: &PriceList, leader: Leader) -> Price {
        if self.dealt == 0 || !self.unseen.contains(leader) {
            return 0.0;
        }
        let others = self.unseen.len() as Price - 1.0;
        let was_dealt = (Price::from(self.dealt) / (others + 1.0)).min(1.0);
        if self.keeps_all {
            return was_dealt;
        }
        let preference = |other: Leader| match v.rules.strength(other).cmp(&v.rules.strength(leader)) {
            std::cmp::Ordering::Greater => 1.0,
            std::cmp::Ordering::Equal => 0.5,
            std::cmp::Ordering::Less => 0.0,
        };
        let preferred: Price = (self.foreign - leader).iter().map(preference).sum();
        let is_no_better = |drawn: u8| (1.0 - preferred / (others - Price::from(drawn)).max(1.0)).max(0.0);
        was_dealt * (0..self.dealt - 1).map(is_no_better).product::<Price>()
    }
}
