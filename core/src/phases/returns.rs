//! Forces that go back to reserves without being revived.

use crate::catalog::rulings::EmperorReturns;
use crate::rules::prelude::*;

/// The transfers that take forces home. If their owner has yet to pick the world, they go to `Place::Reserves`.
pub(crate) fn route(t: &Table, faction: Faction, groups: Groups, rule: Rule) -> Vec<Transfer> {
    if t.rules.has_homeworlds() && !groups.total().is_empty() {
        why_applied!(t, Rule::HOMEWORLD_RETURNS, "{faction} forces return to {}, unrevived", t.rules.homes(faction));
    }
    match t.rules.rulings.emperor_returns {
        EmperorReturns::EmperorPicks if t.rules.homes(faction).len() > 1 => {
            groups.sent(faction, Place::Reserves, rule).collect()
        }
        EmperorReturns::Kaitain => groups.sent(faction, t.rules.home(faction), rule).collect(),
        EmperorReturns::ByType | EmperorReturns::EmperorPicks => t.homeward(faction, groups, rule),
    }
}

fn is_undecided(t: &Table, transfer: &Transfer) -> bool {
    transfer.to == Place::Reserves && t.rules.has_homeworlds()
}

/// Makes a group of transfers. If some are returns with no world yet, it first asks their owner to pick.
pub(crate) fn make(e: &mut Engine, group: Vec<Transfer>) {
    match group.iter().find(|transfer| is_undecided(&e.table(), transfer)) {
        Some(transfer) => {
            e.ask(transfer.faction, Question::Return);
            e.returning = group;
        }
        None if group.is_empty() => {}
        None => e.transfer(group),
    }
}

/// Adds a group of transfers to an action's quote. If a world has yet to be picked, the group cannot be quoted and is
/// returned instead, for the action's effect to pass to [`make`].
pub(crate) fn draft(t: &Table, f: &mut Form, mut group: Vec<Transfer>) -> Vec<Transfer> {
    if !group.iter().any(|transfer| is_undecided(t, transfer)) {
        f.draft.transfers.extend(group.drain(..));
    }
    group
}

/// The owner says which of its returning forces go to its second world. The rest go to its first.
pub(super) fn divide(v: &SeatView, f: &mut Form) -> Quoted {
    let home = v.rules.home(v.seat);
    let second_home = v.rules.elite_home(v.seat);
    let all: Forces = v.returning.iter().filter(|it| is_undecided(v, it)).map(|it| it.forces).sum();
    let mut left = f.given_forces(Key::Value, Groups::one(second_home, all), 0..=all.total(), f.draft.rule)?.total();
    does!(f, "returns {left} to {second_home} and {} to {home}", all - left);
    for transfer in v.returning.iter().copied() {
        if is_undecided(v, &transfer) {
            let forces = transfer.forces.within(left);
            left = left - forces;
            f.draft.transfers.push(Transfer { to: second_home, forces, ..transfer });
            f.draft.transfers.push(Transfer { to: home, forces: transfer.forces - forces, ..transfer });
        } else {
            f.draft.transfers.push(transfer);
        }
    }
    f.then(|e| e.returning.clear())
}
