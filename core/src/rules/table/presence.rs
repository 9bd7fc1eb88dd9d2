//! Who is where. Bystanders, stand-ins and shared territories are all answered for here.

use super::Table;
use crate::catalog::{Area, Faction, Factions, Place, Places, Set, Territory, World};
use crate::rules::ruleset::general_points::PARTNERS;
use crate::state::{Forces, Groups, Public};

impl Public {
    /// Where a faction has counters of any sort, or its stand-in.
    pub(crate) fn presence(&self, faction: Faction) -> Places {
        (self.seats[faction].forces.places() | self.stand_in_of(faction)) - Place::Tanks
    }

    /// Where it has something other than bystanders.
    #[inline]
    pub(crate) fn occupied_by(&self, faction: Faction) -> Places {
        let mut places = self.presence(faction);
        for territory in self.seats[faction].bystanders {
            places = places - territory.places();
        }
        places
    }

    pub(crate) fn present_in(&self, places: Places) -> Factions {
        let places = places - Place::Tanks;
        let mut present = Factions::EMPTY;
        for (faction, seat) in self.seats.iter() {
            present |= Set::of_if(faction, seat.forces.places().meets(places));
        }
        if let Some((owner, place)) = self.tokens.stand_in
            && places.contains(place)
        {
            present.insert(owner);
        }
        present
    }

    pub(crate) fn occupants(&self, places: Places) -> Factions {
        let occupies =
            |faction: Faction| self.seats[faction].bystanders.is_empty() || self.occupied_by(faction).meets(places);
        self.present_in(places).filter(occupies)
    }

    pub(crate) fn occupies(&self, faction: Faction, area: impl Into<Area>) -> bool {
        self.occupied_by(faction).meets(area.into().places())
    }

    pub(crate) fn has_bystanders_in(&self, faction: Faction, area: Area) -> bool {
        area.territory().is_some_and(|territory| self.seats[faction].bystanders.contains(territory))
    }

    pub(crate) fn occupies_a_city(&self, faction: Faction) -> bool {
        self.occupied_by(faction).meets(Territory::CITIES.into_iter().map(Territory::places).collect())
    }

    pub(crate) fn forces(&self, faction: Faction, place: Place) -> Forces {
        self.seats[faction].forces.at(place)
    }

    /// A faction's counters in some places, place by place.
    pub(crate) fn groups(&self, faction: Faction, places: Places) -> Groups {
        let ledger = &self.seats[faction].forces;
        Groups::apart((ledger.places() & places).iter().map(|place| (place, ledger.at(place))))
    }

    pub(crate) fn forces_in(&self, faction: Faction, places: Places) -> Forces {
        let ledger = &self.seats[faction].forces;
        (ledger.places() & places).iter().map(|place| ledger.at(place)).sum()
    }
}

impl Table<'_> {
    pub(crate) fn reserves(&self, faction: Faction) -> Groups {
        self.groups(faction, self.rules.homes(faction))
    }

    /// Everywhere that a faction's counters can be in this game.
    pub(crate) fn places_for(&self, faction: Faction) -> Places {
        self.arrakis() | self.rules.world_places() | self.rules.homes(faction) | Place::Tanks
    }

    /// The foreign worlds on which a faction has forces.
    pub(crate) fn garrisons(&self, faction: Faction) -> Places {
        (self.presence(faction) & Place::WORLDS) - self.rules.homes(faction)
    }

    /// The worlds on which any faction but the native has forces.
    pub(crate) fn invaded_worlds(&self) -> Set<World> {
        let mut garrisons = Places::EMPTY;
        for (faction, seat) in self.seats.iter() {
            garrisons |= seat.forces.places() - self.rules.homes(faction);
        }
        if let Some((owner, _)) = self.tokens.stand_in {
            garrisons |= self.garrisons(owner);
        }
        World::among(garrisons) & self.rules.worlds
    }

    /// The ally with which a faction may share territories, counting as one with it.
    pub(crate) fn partner(&self, faction: Faction) -> Option<Faction> {
        let ally = self.ally(faction)?;
        let sharers = self.peek(PARTNERS.of(None).about(faction));
        sharers.seats.contains(ally).then_some(ally)
    }

    /// How many sides other than `faction`'s own occupy a territory.
    pub(crate) fn rivals_in(&self, faction: Faction, territory: Territory) -> usize {
        let others = self.occupants(territory.places()) - faction;
        if others.len() < 2 {
            return others.len();
        }
        let others = others - self.partner(faction);
        let paired = others.filter(|other| self.partner(other).is_some_and(|partner| others.contains(partner)));
        others.len() - paired.len() / 2
    }
}
