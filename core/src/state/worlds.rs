//! The side and the claims of every Homeworld, and which faces they put in force.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::claims::WorldState;
use crate::catalog::{By, Face, Named, Set, Side, World};

type ByWorld = By<World, WorldState, { World::COUNT }>;

/// Faces of Homeworld cards, as a row of bits for each kind of face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FaceSet(u64);

impl FaceSet {
    pub(crate) fn of(world: World, face: Face) -> Self {
        const { assert!(Face::VALUES.len() * World::COUNT <= u64::BITS as usize) };
        Self(1 << (face.index() * World::COUNT + world.index()))
    }

    #[inline(always)]
    pub(crate) fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    fn set(&mut self, world: World, face: Face, is_member: bool) {
        let Self(bit) = Self::of(world, face);
        self.0 = if is_member { self.0 | bit } else { self.0 & !bit };
    }
}

/// The state of each world. Every question to a power asks which faces apply, so that is kept ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "ByWorld", into = "ByWorld")]
pub(crate) struct WorldStates {
    each: ByWorld,
    faces: FaceSet,
    occupied: Set<World>,
}

impl WorldStates {
    /// The faces that apply.
    #[inline(always)]
    pub(crate) fn faces(&self) -> FaceSet {
        self.faces
    }

    /// The worlds to which anyone has a claim.
    pub(crate) fn occupied(&self) -> Set<World> {
        self.occupied
    }

    pub(crate) fn turn_to(&mut self, world: World, side: Side) {
        self.change(world, |state| state.side = side);
    }

    pub(crate) fn change(&mut self, world: World, change: impl FnOnce(&mut WorldState)) {
        change(&mut self.each[world]);
        self.review(world);
    }

    fn review(&mut self, world: World) {
        let is_high = self.each[world].side == Side::High;
        let is_occupied = self.each[world].occupier().is_some();
        self.faces.set(world, Face::High, is_high);
        self.faces.set(world, Face::Low, !is_high || is_occupied);
        self.faces.set(world, Face::Occupied, is_occupied);
        self.occupied.set(world, is_occupied);
    }
}

impl From<ByWorld> for WorldStates {
    fn from(each: ByWorld) -> Self {
        let mut worlds = Self { each, faces: FaceSet::default(), occupied: Set::EMPTY };
        for &world in World::SLOTS {
            worlds.review(world);
        }
        worlds
    }
}

impl From<WorldStates> for ByWorld {
    fn from(worlds: WorldStates) -> Self {
        worlds.each
    }
}

impl Default for WorldStates {
    fn default() -> Self {
        ByWorld::default().into()
    }
}

impl Deref for WorldStates {
    type Target = ByWorld;

    fn deref(&self) -> &ByWorld {
        &self.each
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Faction;
    use crate::state::Claim;

    fn faces_of(worlds: &WorldStates, world: World) -> Vec<Face> {
        Face::VALUES.into_iter().filter(|face| worlds.faces().covers(FaceSet::of(world, *face))).collect()
    }

    #[test]
    fn the_faces_follow_the_side_and_the_claims_and_are_worked_out_again_on_loading() {
        let mut worlds = WorldStates::default();
        worlds.turn_to(World::Caladan, Side::High);
        worlds.turn_to(World::Kaitain, Side::Low);
        assert_eq!(faces_of(&worlds, World::Caladan), [Face::High]);
        assert_eq!(faces_of(&worlds, World::Kaitain), [Face::Low]);

        worlds.change(World::Caladan, |state| state.claims.push(Claim { faction: Faction::Guild, ..Claim::default() }));
        assert_eq!(faces_of(&worlds, World::Caladan), [Face::High, Face::Low, Face::Occupied]);
        assert_eq!(worlds.occupied(), World::Caladan.into());
        assert_eq!(serde_json::from_value::<WorldStates>(serde_json::json!(worlds)).unwrap(), worlds);

        worlds.change(World::Caladan, |state| state.claims.clear());
        assert_eq!(faces_of(&worlds, World::Caladan), [Face::High]);
        assert!(worlds.occupied().is_empty());
    }
}
