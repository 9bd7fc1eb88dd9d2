//! Counters are neither made nor lost.

use sandtable_core::{Faction, Forces, Game, Location, Named, Place, What, World};

use super::{CheckedAction, Property, PropertyResult, ensure, read};

/// Each faction has its 20 counters, elites and all, and they change place only as the log says.
pub const COUNTERS: Property = Property::new("counters", |step| {
    step.after().seats().into_iter().try_for_each(|faction| all_there(step.after(), faction).and(logged(step, faction)))
});

fn at(game: &Game, faction: Faction, place: Place) -> Forces {
    game.forces(faction, Location::Place(place))
}

fn all_there(game: &Game, faction: Faction) -> PropertyResult {
    // In the Basic game only a Homeworld gives the Fremen's and the Emperor's stars a meaning.
    let has_stars = game.side(World::SouthernHemisphere).or(game.side(World::Kaitain)).is_some()
        || read(game, "mode") == "advanced";
    let printed = match faction {
        Faction::Fremen if has_stars => Forces::new(17, 3),
        Faction::Emperor if has_stars => Forces::new(15, 5),
        Faction::Ixians => Forces::new(13, 7),
        _ => Forces::new(20, 0),
    };
    let found: Forces = Place::ALL.iter().map(|place| at(game, faction, *place)).sum();
    ensure!(
        found == printed,
        "a faction keeps its counters",
        "{faction} has {found}, not {printed}",
        "print(g.forces);"
    );
    Ok(())
}

fn logged(step: &CheckedAction, faction: Faction) -> PropertyResult {
    let mut ledger: Vec<_> = Place::ALL.iter().map(|place| at(step.before, faction, *place)).collect();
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
    for (&place, due) in Place::ALL.iter().zip(ledger) {
        let found = at(step.after(), faction, place);
        ensure!(
            found == due,
            "counters move only by a cited transfer",
            "{faction} has {found} in {place}, where the log leaves {due}",
            "print(g.forces);"
        );
    }
    Ok(())
}
