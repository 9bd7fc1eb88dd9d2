//! The winner's losses when a power spares some of them. They are named first, and then all go as one group.

use super::{dialed, losses, under_way, update};
use crate::phases::returns;
use crate::rules::prelude::*;

fn allowance(winner: Faction) -> Quantity {
    FORCES_SPARED.of(winner, 0u8)
}

/// Whether a power spares any of a winner's own losses.
pub(crate) fn spares_any(t: &Table, winner: Faction) -> bool {
    t.peek(allowance(winner)).number > 0
}

/// Up to `count` of some forces, elites first. These are spared unless their owner says otherwise.
pub(crate) fn dearest(forces: Forces, count: u8) -> Forces {
    let elite = forces.elite.min(count);
    Forces::new(forces.normal.min(count - elite), elite)
}

#[cold]
pub(in crate::phases) fn name_losses(e: &mut Engine, rule: Rule) {
    let battle = *under_way(e);
    let Some(winner) = battle.winner else { return };
    dialed::ask_sectors(e, winner, rule);
    let forces = dialed::groups(e, &battle, winner).total();
    if !forces.is_empty() {
        e.announce(LossesNamed { winner, forces });
        e.then(Task::TakeLosses(rule));
    }
}

#[cold]
pub(in crate::phases) fn take_losses(e: &mut Engine, rule: Rule) {
    let battle = *under_way(e);
    let Some(winner) = battle.winner else { return };
    let (t, side) = (e.table(), battle.side(winner));
    let dialed = dialed::groups(e, &battle, winner);
    let allowed = t.peek(allowance(winner));
    let spared = dialed.take(side.spared.unwrap_or(dearest(dialed.total(), allowed.count())));
    let is_at_home = battle.field.meets(t.rules.homes(winner));
    let staying = if is_at_home { spared } else { spared.take(side.staying) };
    let spared_by = allowed.by.unwrap_or(rule);
    why_applied!(e, spared_by, "{winner} is spared {}", spared.total());
    if !staying.total().is_empty() {
        let (area, at) = (battle.area, battle.area.preposition());
        tell!(e, spared_by, winner, "{winner} keeps {} {at} {area}, spared from its losses", staying.total());
    }
    let mut group: Vec<Transfer> = dialed.without(&spared).sent(winner, Place::Tanks, rule).collect();
    let fallen = group.len();
    group.extend(returns::route(&t, winner, spared.without(&staying), spared_by));
    update(e, |battle| losses::count(battle, &group[..fallen]));
    returns::make(e, group);
}
