//! Reading a Homeworld: its population, side, faces and occupier.

use super::Table;
use crate::catalog::rulings::{OccupiedSide, SalusaAtTwo};
use crate::catalog::{Area, Face, Faction, Factions, Set, Side, World};
use crate::state::{FaceSet, Public};

impl Public {
    pub(crate) fn population(&self, world: World) -> u8 {
        let natives = self.forces(world.native(), world.into());
        if world.card().elites_only { natives.elite } else { natives.total() }
    }

    pub(crate) fn is_high(&self, world: World) -> bool {
        self.worlds[world].side == Side::High
    }

    pub(crate) fn occupier(&self, world: World) -> Option<Faction> {
        self.worlds[world].occupier()
    }

    /// The occupier with its ally.
    pub(crate) fn occupying_side(&self, world: World) -> Factions {
        self.occupier(world).map_or(Factions::EMPTY, |occupier| self.alliance(occupier))
    }

    /// Whether a face applies.
    pub(crate) fn shows(&self, world: World, face: Face) -> bool {
        self.worlds.faces().covers(FaceSet::of(world, face))
    }
}

impl Table<'_> {
    /// The side that a world's population calls for, leaving occupation aside.
    pub(crate) fn side_by_population(&self, world: World) -> Side {
        self.side_with(world, self.population(world))
    }

    /// The same, if its population became this.
    #[inline]
    pub(crate) fn side_with(&self, world: World, population: u8) -> Side {
        let card = &self.rules.world_cards[world];
        match (population >= card.high_from, population <= card.low_to, self.rules.rulings.salusa_at_two) {
            (true, true, SalusaAtTwo::Unchanged) => self.worlds[world].side,
            (true, true, SalusaAtTwo::Low) | (false, ..) => Side::Low,
            (true, ..) => Side::High,
        }
    }

    /// The side that should be up.
    pub(crate) fn due_side(&self, world: World) -> Side {
        let forced = self.rules.rulings.occupied_side == OccupiedSide::ForcedLow && self.occupier(world).is_some();
        if forced { Side::Low } else { self.side_by_population(world) }
    }

    pub(crate) fn battle_number(&self, world: World) -> u8 {
        let card = &self.rules.world_cards[world];
        if self.is_high(world) { card.high_battle } else { card.low_battle }
    }

    /// What a faction adds to a battle in `area`: the battle number, on a world of its own.
    pub(crate) fn home_advantage(&self, faction: Faction, area: Area) -> u8 {
        area.world().filter(|world| world.native() == faction).map_or(0, |world| self.battle_number(world))
    }

    pub(crate) fn worlds_of(&self, faction: Faction) -> Set<World> {
        World::among(self.rules.homes(faction))
    }

    /// The world whose low side gives a faction its low bonuses, if it is low.
    pub(crate) fn low_home(&self, faction: Faction) -> Option<World> {
        self.rules.home(faction).world().filter(|world| !self.is_high(*world))
    }

    /// How a world stands as far as one face is concerned, with the numbers.
    pub(crate) fn standing_of(&self, world: World, face: Face) -> String {
        let (side, population) = (self.worlds[world].side, self.population(world));
        let numbers = format!("population {population}, high from {}", self.rules.world_cards[world].high_from);
        match (face, self.occupier(world)) {
            (Face::Occupied, Some(occupier)) => format!("{occupier} occupies {world}"),
            (Face::Occupied, None) => format!("{world} has no occupier"),
            (_, Some(occupier)) => format!("{world} is {side} ({numbers}) and {occupier} occupies it"),
            (_, None) => format!("{world} is {side} ({numbers})"),
        }
    }
}
