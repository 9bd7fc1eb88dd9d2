//! Leaders are neither made nor lost.

use sandtable_core::{Leader, Mode, Named};

use super::{CheckedAction, Property, PropertyResult, ensure, named, read, tally};

/// Every leader is with one faction or in the Tanks, and no Traitor card is held twice.
pub const LEADERS: Property = Property::new("leaders", check);

fn check(step: &CheckedAction) -> PropertyResult {
    let (game, seats) = (step.after(), step.after().seats());
    let reader = game.read();
    let living = seats.iter().filter_map(|seat| reader.seat(*seat)).flat_map(|seat| seat.leaders);
    let discs = tally(living.chain(reader.dead_leaders()));
    let traitors = tally(named::<Leader>(&read(game, "traitors")));
    let is_advanced = reader.mode() == Mode::Advanced;
    for leader in Leader::known() {
        let is_seated = leader.faction().is_some_and(|faction| seats.contains(&faction));
        let due = match leader {
            // Either may be set aside.
            Leader::DukePradVidal | Leader::KwisatzHaderach => 0..=1,
            Leader::Auditor if !is_advanced => 0..=0,
            _ => usize::from(is_seated)..=usize::from(is_seated),
        };
        let (places, holders) = (discs[leader.index()], traitors[leader.index()]);
        ensure!(
            due.contains(&places),
            "every leader is in one place",
            "{leader} is in {places}",
            "for seat in g.seats {{ print(g.seat(seat).leaders); }}\nprint(g.dead_leaders);"
        );
        ensure!(holders <= 1, "a Traitor card has one holder", "that of {leader} has {holders}", "print(g.traitors);");
    }
    Ok(())
}
