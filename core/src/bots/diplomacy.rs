//! Making and leaving alliances.

use super::player::ThinkingBot;
use super::worth::{self, Price};
use crate::rules::prelude::*;

impl ThinkingBot<'_> {
    /// It leaves an ally that it can win without. Alone, it takes the best offer, or makes two of its own.
    pub(super) fn negotiate(&self) -> Option<Action> {
        let seat = self.seat;
        if self.ally(seat).is_some() {
            return if self.strongholds(seat) >= 3 { self.legal(Verb::BreakAlliance.into()) } else { None };
        }
        let has_offered = |by, to| self.remembers(Rule::ALLIANCE_NEXUS, by, Memo::Faction(to));
        let mut partners: Vec<_> =
            self.foes().iter().filter(|it| self.ally(*it).is_none() && self.would_ally(*it)).collect();
        partners.sort_by(|one, other| self.appeal(*other).total_cmp(&self.appeal(*one)));
        let offers = partners.iter().filter(|it| has_offered(**it, seat));
        let mut wanted = offers.chain(partners.iter().take(2).filter(|it| !has_offered(seat, **it)));
        wanted.find_map(|partner| self.legal(Action::ally(*partner)))
    }

    /// Allies need one stronghold more than a faction alone, so a partner must bring at least that.
    pub(super) fn would_ally(&self, partner: Faction) -> bool {
        let own = self.strongholds(self.seat);
        own < 2 || (own == 2 && self.strongholds(partner) > 0)
    }

    fn appeal(&self, partner: Faction) -> Price {
        let living = self.forces_in(partner, Places::all() - Place::Tanks).total();
        6.0 * self.strongholds(partner) as Price + 0.3 * Price::from(living) + worth::of_ally(partner)
    }

    /// Those that a faction would hold if it had no ally.
    fn strongholds(&self, faction: Faction) -> usize {
        self.v.strongholds().filter(|place| self.occupants(place.into()) == faction.into()).len()
    }
}
