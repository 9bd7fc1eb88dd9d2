//! A stand-in is a face-down token that is shipped and moved in place of forces.
//!
//! The general rules know only that it counts as one force where it stands, and that it is turned over before anything
//! harms it. Who may have one, what it can be worth and what it brings are for its owner's file to say.

use crate::catalog::{Area, Faction, Place, Places};
use crate::rules::engine::Engine;
use crate::rules::form::{Form, Halt};
use crate::rules::table::seat_view::SeatView;
use crate::state::{Battle, Forces, Groups, Public};

/// A stand-in that is being shipped.
#[derive(Clone, Copy)]
pub(crate) struct ShippedStandIn {
    pub(crate) value: u8,
    /// Whether its forces land in its place.
    pub(crate) revealed_at_once: bool,
    /// Whether other forces may come too.
    pub(crate) with_forces: bool,
    /// How many may come even if not.
    pub(crate) escort: u8,
    /// The value of a second token that is revealed as it lands. Its forces pay no fare.
    pub(crate) twin: Option<u8>,
}

/// What the owner of the stand-in decides.
pub(crate) trait StandInRules: Sync {
    /// What the token is called.
    fn name(&self) -> &'static str;

    /// Reads whether a shipment has the token, and which.
    fn read_shipped(&self, v: &SeatView, f: &mut Form, from: Area, to: Place) -> Result<Option<ShippedStandIn>, Halt>;

    /// Reads the forces that land with it, or in its place.
    fn read_forces(&self, v: &SeatView, f: &mut Form, token: ShippedStandIn) -> Result<Groups, Halt>;

    /// Says what such a shipment does, and keeps its value from the other seats.
    fn draft_shipment(&self, f: &mut Form, token: ShippedStandIn, forces: Forces, to: Place);

    /// Notes the value of a token that has landed.
    fn land(&self, e: &mut Engine, faction: Faction, token: ShippedStandIn);

    /// Reads whether the seat's token moves out of `from`, and gives where it stands if so.
    fn read_moved(&self, v: &SeatView, f: &mut Form, from: Area) -> Result<Option<Place>, Halt>;

    /// Turns over the token that is on the board.
    fn reveal(&self, e: &mut Engine);

    /// Turns it over, or not, as the plans are shown in a battle that it takes part in.
    fn reveal_with_plans(&self, e: &mut Engine, battle: &Battle, owner: Faction);

    /// Tells a fighter what it needs to know to dial the forces of its ally, `army`, if a token is among them.
    fn show_to_fighter(&self, e: &mut Engine, fighter: Faction, army: Faction);

    /// Refuses to tell in advance the dial of an army that the token is part of.
    fn check_dial_can_be_told(&self, v: &SeatView, f: &mut Form, battle: &Battle, army: Faction) -> Result<(), Halt>;

    /// Every value that the token can have.
    fn values(&self) -> &'static [u8];
}

impl Public {
    pub(crate) fn stand_in_of(&self, faction: Faction) -> Option<Place> {
        self.tokens.stand_in.filter(|(owner, _)| *owner == faction).map(|(_, place)| place)
    }

    /// Whether a faction's stand-in is in one of `places`.
    pub(crate) fn conceals_in(&self, faction: Faction, places: Places) -> bool {
        self.stand_in_of(faction).is_some_and(|place| places.contains(place))
    }

    /// The faction whose stand-in takes part in a battle.
    pub(crate) fn stand_in_at(&self, battle: &Battle) -> Option<Faction> {
        let (owner, at) = self.tokens.stand_in?;
        (battle.field.contains(at) && battle.sides.iter().any(|side| side.members.contains(owner))).then_some(owner)
    }
}

impl crate::rules::Table<'_> {
    /// The values that the next stand-in to be revealed may have, as far as the table can tell.
    pub(crate) fn possible_stand_ins(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        let last = self.tokens.last_stand_in;
        self.rules.stand_in().values().iter().copied().filter(move |value| Some(*value) != last)
    }
}

impl Engine<'_> {
    /// Turns over the stand-in if it is in one of `places`.
    pub(crate) fn reveal_stand_in_among(&mut self, places: Places) {
        if self.tokens.stand_in.is_some_and(|(_, place)| places.contains(place)) {
            self.rules.stand_in().reveal(self);
        }
    }

    /// Lets a stand-in that takes part in a battle be turned over with the plans.
    pub(crate) fn reveal_stand_in_with_plans(&mut self) {
        if let Some(owner) = self.battle.as_ref().and_then(|battle| self.stand_in_at(battle))
            && let Some(battle) = self.battle
        {
            self.rules.stand_in().reveal_with_plans(self, &battle, owner);
        }
    }
}
