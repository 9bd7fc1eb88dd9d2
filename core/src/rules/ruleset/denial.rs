//! Refusals to which a power may add its own reason, so that a phase need not name it.

use crate::catalog::{Card, Leader, Place, Rule};
use crate::rules::form::Form;
use crate::rules::table::seat_view::SeatView;

/// Something that the seat has tried, and may not do.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Denial {
    /// Reviving a leader in the usual way.
    Revival(Leader),
    /// Reviving a leader free, by a card or power.
    FreeRevival(Leader),
    /// Adding a companion to a plan, which may have no leader.
    Companion {
        has_leader: bool,
    },
    /// Playing a card that its own rule keeps out of the plan.
    PlanCard {
        card: Card,
        spare_reserves: u8,
    },
    /// Playing a leader that a power keeps out of the plan.
    Leader(Leader),
    /// Adding spice to the strength of a leader that cannot take it.
    BackedLeader,
    /// Putting a special card in the weapon slot.
    SpecialAsWeapon,
    /// Moving forces from two territories at once.
    TwoOrigins,
    /// Naming a way, or spice to take, for a move that takes none.
    Gleaning,
    /// Sending forces to a location that is not on the board.
    Unrevealed(Place),
    /// Sending forces to a place that has no room for another faction.
    Full(Place),
    /// Sending forces to a place, with the storm in the way.
    Storm(Place),
    /// Shipping to a place that a rule leaves no route to.
    Route {
        to: Place,
        by: Rule,
    },
    /// Playing a Karama as a Truthtrance, or the reverse.
    CardAsTheOther,
    ShipmentOutOfStorm,
    ForcesBesideStandIn,
    /// Stopping this rule with a Karama.
    Karama(Rule),
}

/// Notes in the form each rule of a power that a denial rests on.
pub(crate) type ExplainDenial = fn(&SeatView, &mut Form, Denial);

impl Form<'_> {
    /// Notes that the action cannot be done, with whatever the powers have to say of that, and carries on.
    #[cold]
    pub(crate) fn deny(&mut self, view: &SeatView, denial: Denial) {
        self.is_broken = true;
        for (_, explain) in &view.rules.book.explainers {
            explain(view, self, denial);
        }
    }
}
