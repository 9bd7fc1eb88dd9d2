//! Making and leaving alliances.

use super::advice::{Advice, Because};
use super::outlook::expected_spice;
use super::player::ThinkingBot;
use super::worth::Price;
use crate::phases::mentat;
use crate::rules::prelude::*;

/// How many factions it makes an offer to at one Nexus.
const OFFERS: usize = 2;

impl ThinkingBot<'_> {
    /// It leaves an ally that it can win without. Alone, it takes the best offer, or makes some of its own.
    pub(super) fn negotiate(&self) -> Option<Advice> {
        let seat = self.seat;
        if self.ally(seat).is_some() {
            let leaving = self.can_win_alone(seat).then(|| self.legal(Verb::BreakAlliance.into()))?;
            return leaving.because("You hold enough strongholds to win alone, and an alliance needs one more.");
        }
        let has_offered = |by, to| self.remembers(Rule::ALLIANCE_NEXUS, by, Memo::Faction(to));
        let mut partners: Vec<_> = self.foes().iter().filter(|it| self.would_ally(*it)).collect();
        partners.sort_by(|one, other| self.appeal(*other).total_cmp(&self.appeal(*one)));
        let offers = partners.iter().filter(|it| has_offered(**it, seat));
        let mut wanted = offers.chain(partners.iter().take(OFFERS).filter(|it| !has_offered(seat, **it)));
        wanted.find_map(|&partner| {
            self.legal(Action::ally(partner)).because(self.words(|| {
                let strongholds = Counted(self.strongholds_of(partner), "stronghold");
                format!("An alliance needs one stronghold more to win, but {partner}, with its forces and {strongholds}, is worth that.")
            }))
        })
    }

    /// Allies need one stronghold more than a faction alone, which costs most to one that is near a win.
    pub(super) fn would_ally(&self, partner: Faction) -> bool {
        let own = Price::from(self.strongholds_of(self.seat));
        let are_free = self.ally(self.seat).is_none() && self.ally(partner).is_none();
        are_free
            && self.seated().len() > 2
            && !self.can_win_alone(self.seat)
            && self.appeal(partner)
                > self.by_stage(self.weights.early_independence, self.weights.independence) * own * own
    }

    fn can_win_alone(&self, faction: Faction) -> bool {
        self.strongholds_of(faction) >= mentat::needed(self, faction.into()).1
    }

    fn appeal(&self, partner: Faction) -> Price {
        let w = self.weights;
        let living = self.forces_in(partner, Places::all() - Place::Tanks).total();
        let means = expected_spice(self, partner).min(20) + 3 * Spice::from(self.hand_size(partner));
        // Whoever wins by outlasting the last turn is a better ally the nearer that is.
        let is_an_heir = self.peek(LAST_TURN_WINNERS.of(None)).seats.contains(partner);
        let inheritance = if is_an_heir { 0.5 * w.victory / Price::from(1 + self.turns_left()) } else { 0.0 };
        w.allys_stronghold * Price::from(self.strongholds_of(partner))
            + w.allys_force * Price::from(living)
            + w.allys_means * Price::from(means)
            + w.ally
            + inheritance
    }

    /// Those that a faction would hold if it had no ally.
    fn strongholds_of(&self, faction: Faction) -> u8 {
        let occupied = self.occupied_by(faction) & self.strongholds();
        occupied.filter(|place| self.occupants(place.into()).len() == 1).len() as u8
    }
}
