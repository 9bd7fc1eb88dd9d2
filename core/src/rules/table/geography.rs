//! The storm's reach, and how far forces can travel.

use std::sync::LazyLock;

use super::Table;
use crate::catalog::{Faction, Named, Piece, Place, Places, Sector, Shelter, Territory};
use crate::rules::ruleset::general_points::FACTION_LIMIT;
use crate::state::{CIRCLES, Order, Public};

const FACTIONS_IN_A_STRONGHOLD: u16 = 2;

/// The whole of each territory that one of `places` is in.
#[inline]
pub(crate) fn whole_territories(places: Places) -> Places {
    Piece::among(places).iter().map(|piece| piece.territory().places()).collect()
}

impl Public {
    /// The places of Arrakis that exist: the map, and whatever lies inside it.
    #[inline]
    pub(crate) fn arrakis(&self) -> Places {
        // Forces start in the mobile stronghold before it has a door.
        let mut places = Place::MAP | self.plays(Faction::Ixians).then_some(Place::MOBILE_STRONGHOLD);
        for &(inner, _) in &self.tokens.doors {
            places.insert(inner.into());
        }
        places
    }

    /// The strongholds that exist.
    #[inline]
    pub(crate) fn strongholds(&self) -> Places {
        let mut strongholds = Place::PRINTED_STRONGHOLDS & self.arrakis();
        for &(inner, _) in &self.tokens.doors {
            strongholds.set(inner.into(), inner.territory().is_stronghold());
        }
        strongholds
    }

    /// Puts a place inside a piece of the map. It then exists, if it did not before.
    pub(crate) fn set_door(&mut self, inner: Piece, door: Piece) {
        if inner == Piece::HiddenMobileStronghold {
            self.tokens.mobile_stronghold = Some(door);
        } else {
            self.tokens.doors.retain(|(other, _)| *other != inner);
            let place = self.tokens.doors.partition_point(|(other, _)| *other < inner);
            self.tokens.doors.insert(place, (inner, door));
        }
    }

    /// The places under the storm. A place inside another is, while its door is.
    #[inline]
    pub(crate) fn stormbound(&self) -> Places {
        let sector = self.storm.map_or(Places::EMPTY, Sector::places);
        let mut covered = sector;
        self.tokens.for_each_door(|inner, door| covered.set(inner, sector.contains(door)));
        for open in self.tokens.open_in_storm {
            covered = covered - open.places();
        }
        covered
    }

    /// The places of Arrakis that are out of the storm.
    #[inline]
    pub(crate) fn clear(&self) -> Places {
        self.arrakis() - self.stormbound()
    }

    pub(crate) fn shelters(&self, territory: Territory) -> bool {
        match territory.shelter() {
            Shelter::Always => true,
            Shelter::WhileWallStands => !self.shield_wall_destroyed,
            Shelter::Never => false,
        }
    }

    /// The places that border any of `places`.
    pub(crate) fn around(&self, places: Places) -> Places {
        let mut around: Places = Piece::among(places).iter().map(Piece::neighbours).collect();
        self.tokens.for_each_door(|inner, door| {
            around = around | places.contains(door).then_some(inner) | places.contains(inner).then_some(door);
        });
        around
    }

    /// `places`, with all that they join through `open` places without leaving a territory.
    pub(crate) fn joined(&self, places: Places, open: Places) -> Places {
        let mut joined = places;
        loop {
            let wider = joined | (Place::beside(joined) & open);
            if wider == joined {
                return joined;
            }
            joined = wider;
        }
    }

    /// Whether the storm lies between some places of one territory that are themselves clear.
    pub(crate) fn storm_divides(&self, places: Places) -> bool {
        if places.only().is_some() {
            return false;
        }
        let clear = self.clear();
        let own = places & clear;
        own.only().is_none() && !(own - self.joined(own.first().into(), clear)).is_empty()
    }

    /// The places that a group enters by crossing one more border from `edge`, through `open` places.
    fn cross_a_border(&self, edge: Places, open: Places, reached: Places) -> Places {
        self.joined((self.around(edge) & open) - reached, open) - reached
    }

    /// Where a group at `start` gets through `open` places by crossing at most `range` borders.
    pub(crate) fn reach(&self, start: Places, range: u8, open: Places) -> Places {
        let mut reached = self.joined(start, open);
        let mut edge = reached;
        for _ in 0..range {
            edge = self.cross_a_border(edge, open, reached);
            reached |= edge;
        }
        reached
    }

    /// Its reach with each range in turn, from 0 up to `range`.
    pub(crate) fn reaches(&self, start: Places, range: u8, open: Places) -> Vec<Places> {
        let mut reached = self.joined(start, open);
        let mut edge = reached;
        let mut reaches = Vec::with_capacity(usize::from(range) + 1);
        reaches.push(reached);
        for _ in 0..range {
            edge = self.cross_a_border(edge, open, reached);
            reached |= edge;
            reaches.push(reached);
        }
        reaches
    }

    /// The fewest borders that it must cross to get to `to`, if that is at most `range`.
    pub(crate) fn distance(&self, start: Places, to: Place, range: u8, open: Places) -> Option<u8> {
        let mut reached = self.joined(start, open);
        if reached.contains(to) {
            return Some(0);
        }
        if !open.contains(to) {
            return None;
        }
        // The way ends with the border that leads into the destination's own part of its territory.
        let doorstep = self.around(self.joined(to.into(), open));
        let mut edge = reached;
        for borders in 1..=range {
            if edge.meets(doorstep) {
                return Some(borders);
            }
            edge = self.cross_a_border(edge, open, reached);
            reached |= edge;
        }
        None
    }
}

impl Table<'_> {
    /// The places that have no room for a faction.
    pub(crate) fn full_strongholds(&self, faction: Faction) -> Places {
        if self.is_homebrewed(&FACTION_LIMIT.of(faction, 0u8)) {
            let rivals: Places = (self.seated() - faction).iter().map(|other| self.occupied_by(other)).collect();
            let peopled = Territory::holding(rivals);
            return peopled
                .filter(|it| self.is_full(faction, it.first_place()))
                .iter()
                .map(Territory::places)
                .collect();
        }
        // Rivals are counted only where two others have anything at all, which is seldom.
        let mut once = Places::from(self.tokens.stand_in.map(|(_, place)| place));
        let mut twice = Places::EMPTY;
        for (other, seat) in self.seats.iter() {
            if other != faction {
                twice |= once & seat.forces.places();
                once |= seat.forces.places();
            }
        }
        (twice & Place::ENCLOSED).filter(|place| self.is_full(faction, place))
    }

    /// Whether so many other factions occupy a place's territory that it has no room for one more.
    pub(crate) fn is_full(&self, faction: Faction, place: Place) -> bool {
        let Some(territory) = place.territory() else { return false };
        let usual = if Place::ENCLOSED.contains(place) { FACTIONS_IN_A_STRONGHOLD } else { CIRCLES as u16 };
        let limit = usize::from(self.peek(FACTION_LIMIT.of(faction, usual).at(territory.into())).number.max(1));
        limit < CIRCLES && self.rivals_in(faction, territory) >= limit
    }

    /// The territories that a faction must keep out of because its ally is there.
    pub(crate) fn allys_ground(&self, faction: Faction) -> Places {
        let Some(ally) = self.ally(faction).filter(|_| self.partner(faction).is_none()) else { return Places::EMPTY };
        whole_territories(self.presence(ally) - Place::POLAR_SINK)
    }

    /// The worlds on which a faction's forces may never arrive.
    pub(crate) fn allys_worlds(&self, faction: Faction) -> Places {
        self.ally(faction).map_or(Places::EMPTY, |ally| self.rules.homes(ally) & Place::WORLDS)
    }
}

impl Piece {
    /// The places that are at most `steps` borders away on the printed map, up to 3.
    pub(crate) fn within(self, steps: u8) -> Places {
        static WITHIN: LazyLock<[[Places; 4]; Piece::COUNT]> = LazyLock::new(|| {
            let map = Public::new(Order::new());
            let near =
                |piece: Piece| [0, 1, 2, 3].map(|steps| map.reach(Place::from(piece).into(), steps, Place::ARRAKIS));
            std::array::from_fn(|index| near(Piece::SLOTS[index]))
        });
        WITHIN[self as usize][usize::from(steps)]
    }
}
