//! Bystanders are forces that are in a territory without occupying it. They fight no battle, collect no spice and hold
//! no stronghold, but they die like any force.
//!
//! The general rules know only that much. Whose forces can be bystanders, and when they change sides, are for their
//! owner's file to say.

use crate::catalog::{Area, Faction, Place, Places, Rule, Territory};
use crate::rules::engine::Engine;
use crate::rules::form::{Form, Halt};
use crate::rules::table::Table;
use crate::rules::table::seat_view::SeatView;

/// What the owner of the bystanders decides, and the words in which it explains them.
pub(crate) trait BystanderRules: Sync {
    /// What one of them is called.
    fn name(&self) -> &'static str;

    /// The rule by which they neither fight nor collect.
    fn rule_of_peace(&self) -> Rule;

    /// Whether they may use the ornithopters that their faction's other forces give it.
    fn may_fly(&self, t: &Table) -> bool;

    /// Reads which side the seat's bystanders take as they move into another territory.
    fn read_arrival(&self, v: &SeatView, f: &mut Form, to: Place) -> Result<(), Halt>;

    /// Refuses a shipment of bystanders to where they cannot go.
    fn check_shipment(&self, f: &mut Form, to: Place);

    /// Adds to the refusal of forces that would end beside their ally, if bystanders have a part in that.
    fn explain_ally_refusal(&self, t: &Table, f: &mut Form, area: Area);

    /// Refuses a position that gives a faction bystanders in a place, unless it can have them there.
    fn check_position(&self, e: &Engine, faction: Faction, place: Place) -> Result<(), String>;

    /// Notes which side a faction's arriving forces take.
    fn cite_arrival(&self, t: &Table, faction: Faction, to: Place);

    /// Notes that those in some places are about to die.
    fn cite_losses(&self, t: &Table, places: Places);

    /// Tells that a faction's bystanders have been left alone in a territory, and so now occupy it.
    fn tell_left_alone(&self, t: &Table, faction: Faction, territory: Territory);
}
