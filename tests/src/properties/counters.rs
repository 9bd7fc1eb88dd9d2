//! Counters are neither made nor lost.

use sandtable_core::{Faction, Forces, Game, Location, Mode, Module, Named, Place, What};

use super::{CheckedAction, Property, PropertyResult, ensure};

/// Each faction has all its counters, elites and all, and they change place only as the log says.
pub const COUNTERS: Property = Property::new("counters", |step| {
    for faction in step.after().seats() {
        let found = ledger(step.after(), faction);
        all_there(
            step.after(),
            faction,
            found.iter().copied().sum::<Forces>() + step.after().read().removed_forces(faction),
        )?;
        logged(step, faction, &found)?;
    }
    Ok(())
});

/// A faction's counters in each place, by its index.
fn ledger(game: &Game, faction: Faction) -> Vec<Forces> {
    let mut ledger = vec![Forces::default(); Place::SLOTS.len()];
    for place in Place::known() {
        ledger[place.index()] = game.forces(faction, Location::Place(place));
    }
    ledger
}

fn all_there(game: &Game, faction: Faction, found: Forces) -> PropertyResult {
    // In the Basic game only a Homeworld gives the Fremen's and the Emperor's stars a meaning.
    let has_stars = game.read().modules().contains(Module::Homeworlds) || game.read().mode() == Mode::Advanced;
    let added =
        game.read().catalog().added_factions().find(|(it, _)| *it == faction).map(|(_, it)| (it.forces, it.elites));
    let (forces, elites) = added.unwrap_or((20, 0));
    let printed = match faction {
        Faction::Fremen if has_stars => Forces::new(17, 3),
        Faction::Emperor if has_stars => Forces::new(15, 5),
        Faction::Ixians => Forces::new(13, 7),
        _ if has_stars => Forces::new(forces - elites, elites),
        _ => Forces::new(forces, 0),
    };
    ensure!(
        found == printed,
        "a faction keeps its counters",
        "{faction} has {found}, not {printed}",
        "print(g.forces);"
    );
    Ok(())
}

fn logged(step: &CheckedAction, faction: Faction, found: &[Forces]) -> PropertyResult {
    let mut ledger = ledger(step.before, faction);
    let row = Place::index;
    for event in step.events.iter().filter(|event| event.is_for(None)) {
        if let What::Transferred(transfer) = event.what
            && transfer.faction == faction
        {
            let (from, forces, rule) = (ledger[row(transfer.from)], transfer.forces, transfer.rule);
            let covered = from.normal >= forces.normal && from.elite >= forces.elite;
            ensure!(covered, "{rule} takes only counters that are there", "{transfer}, out of {from}");
            ledger[row(transfer.from)] = from - forces;
            ledger[row(transfer.to)] += forces;
        }
        if let What::Removed { seat, place, forces } = event.what
            && seat == faction
        {
            ledger[row(place)] = ledger[row(place)] - forces;
        }
    }
    for place in Place::known() {
        let (found, due) = (found[row(place)], ledger[row(place)]);
        ensure!(
            found == due,
            "counters move only by a cited transfer",
            "{faction} has {found} in {place}, where the log leaves {due}",
            "print(g.forces);"
        );
    }
    Ok(())
}
