//! A dial in words, force by force, with the powers that set what each force is worth.

use crate::rules::prelude::*;
use crate::state::{Worth, Worths};

/// What follows the number of a dial that has been revealed.
#[cold]
pub(super) fn revealed(t: &Table, battle: &Battle, side: &Combatant) -> String {
    let army = side.dialed.unwrap_or_else(|| t.forces_in(side.army, battle.field));
    of(t, battle, side, &side.plan, army)
}

/// What follows the number of a plan's dial: ": 3 forces with spice at 1 each and 2 forces without at 0.5 each".
/// Where several parts of the army could make the dial, it gives the smallest.
#[cold]
pub(super) fn of(t: &Table, battle: &Battle, side: &Combatant, plan: &Plan, army: Forces) -> String {
    let Plan { worths, dial, spice, .. } = *plan;
    let sets: Vec<Forces> = worths.sets_by_rank(army, dial, spice).collect();
    let Some(&set) = sets.iter().min_by_key(|set| set.total()) else { return String::new() };
    let Some(on_elites) = worths.spice_on_elites(set, dial, spice).filter(|_| !set.is_empty()) else {
        return String::new();
    };
    let elite = if worths.promoted > 0 { "promoted force" } else { "elite" };
    let mut parts = items(worths.elite, set.elite, on_elites, elite);
    parts.extend(items(worths.normal, set.normal, spice - on_elites, "force"));
    let lead = if sets.len() > 1 { ", which could be" } else { ":" };
    let mut words = format!("{lead} {}", Listed(&parts));
    for rule in powers_behind(t, battle, side, set, worths) {
        words += &format!(" [{rule}]");
    }
    words
}

/// The counters of one type, those that spice supports first.
fn items(worth: Worth, count: u8, supported: u8, noun: &'static str) -> Vec<String> {
    let half = Strength::from_halves(worth.full.halves() / 2);
    let groups = match worth.needs_spice {
        true => vec![(supported, " with spice", worth.full), (count - supported, " without spice", half)],
        false => vec![(count, "", worth.full)],
    };
    let mut items = Vec::new();
    for (count, support, each) in groups.into_iter().filter(|(count, ..)| *count > 0) {
        items.push(format!("{}{support} at {each}{}", Counted(count, noun), if count > 1 { " each" } else { "" }));
    }
    items
}

/// The powers that give the dialed forces these worths. There are none to name if the plan was sealed under others.
fn powers_behind(t: &Table, battle: &Battle, side: &Combatant, dialed: Forces, worths: Worths) -> Vec<Rule> {
    let against = battle.against(side.fighter).members;
    let of_dialed = |it: Worths| ((dialed.normal > 0).then_some(it.normal), (dialed.elite > 0).then_some(it.elite));
    let counters = if worths.promoted > 0 { Forces::normals(dialed.total()) } else { dialed };
    let question = ForceWorth::of(side.army, against, counters, t.rules.is_advanced());
    let (answer, rules) = t.shapers(question, |it| (of_dialed(it.worths), it.worths.promoted));
    if of_dialed(answer.worths) == of_dialed(worths) { rules } else { Vec::new() }
}
