//! Which of the others' advantages touch a seat, so that it is worth asking about its Karama.

use sandtable_core::{Event, Journal, Named, Place, Rule, Territory, View, What};

/// Whether an advantage that is about to apply is used in the seat's own battle, against it, or where it has forces.
/// Only what the seat has been told counts, so being asked gives nothing away.
pub(super) fn touches(view: View, journal: &Journal, advantage: Rule) -> bool {
    let (seat, reader) = (view.seat(), view.read());
    let owner = view.rulebook().owner(advantage);
    if owner.is_some() && (owner == Some(seat) || owner == reader.ally(seat)) {
        return false;
    }
    if let Some(battle) = reader.battle() {
        return (battle.aggressor.members | battle.defender.members).contains(seat);
    }
    let latest = journal.log(Some(seat)).rfind(|event| !matches!(event.what, What::Passed { .. }));
    let Some(Event { what: What::Declared { seat: actor, summary, .. }, .. }) = latest else { return false };
    // A power need not have a key for the place that it acts on, but its declaration always names it.
    let places = reader.arrakis().iter().chain(reader.worlds().into_iter().map(|world| Place::World(world.id)));
    let mut held = places.filter(|place| reader.presence(seat, *place).total > 0).map(Place::area);
    let is_named = held.any(|area| area != Territory::PolarSink.into() && summary.contains(area.name()));
    *actor != seat && (is_named || summary.contains(seat.name()))
}
