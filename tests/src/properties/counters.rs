//! Counters are neither made nor lost.

use sandtable_core::{Faction, Forces, Game, Location, Mode, Named, Place, What, World};

use super::{CheckedAction, Property, PropertyResult, ensure};

/// Each faction has its 20 counters, elites and all, and they change place only as the log says.
pub const COUNTERS: Property = Property::new("counters", |step| {
    for faction in step.after().seats() {
        let found = ledger(step.after(), faction);
        all_there(step.after(), faction, found.iter().copied().sum())?;
        logged(step, faction, &found)?;
    }
    Ok(())
});

/// A faction's counters in each of [`Place::ALL`].
fn ledger(game: &Game, faction: Faction) -> Vec<Forces> {
    Place::ALL.iter().map(|place| game.forces(faction, Location::Place(*place))).collect()
}

fn all_there(game: &Game, faction: Faction, found: Forces) -> PropertyResult {
    // In the Basic game only a Homeworld gives the Fremen's and the Emperor's stars a meaning.
    let has_stars = game.side(World::SouthernHemisphere).or(game.side(World::Kaitain)).is_some()
        || game.read().mode() == Mode::Advanced;
    let printed = match faction {
        Faction::Fremen if has_stars => Forces::new(17, 3),
        Faction::Emperor if has_stars => Forces::new(15, 5),
        Faction::Ixians => Forces::new(13, 7),
        _ => Forces::new(20, 0),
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
    let row = |place: Place| Place::ALL.binary_search(&place).expect("these games add no place");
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
    }
    for (index, place) in Place::ALL.iter().enumerate() {
        let (found, due) = (found[index], ledger[index]);
        ensure!(
            found == due,
            "counters move only by a cited transfer",
            "{faction} has {found} in {place}, where the log leaves {due}",
            "print(g.forces);"
        );
    }
    Ok(())
}
