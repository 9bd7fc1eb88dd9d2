//! Spice is accounted for.

use sandtable_core::{Game, Location, Named, Piece, Purse, What};

use super::{CheckedAction, Property, PropertyResult, ensure, read};

/// Every purse but the bank changes by exactly the payments in the log, and none is ever overdrawn.
pub const SPICE: Property = Property::new("spice", check);

fn purses(game: &Game) -> Vec<(Purse, i64)> {
    let held = read(game, "held_spice");
    let mut purses = Vec::new();
    for seat in game.seats() {
        purses.push((Purse::Seat(seat), game.spice(seat).into()));
        purses.push((Purse::Held(seat), held[seat.id()].as_i64().unwrap_or_default()));
    }
    let on_board = |piece: Piece| (Purse::Board(piece), game.read().spice_at(Location::Place(piece.into())).into());
    purses.extend(Piece::known().iter().map(on_board));
    purses
}

fn check(step: &CheckedAction) -> PropertyResult {
    let mut books = purses(step.before);
    for event in step.events.iter().filter(|event| event.is_for(None)) {
        let What::Paid(payment) = event.what else { continue };
        let (spice, rule) = (i64::from(payment.spice), payment.rule);
        for (purse, change) in [(payment.from, -spice), (payment.to, spice)] {
            let balance = books.iter_mut().find(|(of, _)| *of == purse).map(|(_, balance)| {
                *balance += change;
                *balance
            });
            let is_sound = purse == Purse::Bank || balance.is_some_and(|balance| balance >= 0);
            ensure!(is_sound, "{rule} pays only with spice that is there, to a purse that is", "{payment}");
        }
    }
    for ((purse, due), (_, found)) in books.into_iter().zip(purses(step.after())) {
        ensure!(
            found == due,
            "spice changes only by a cited payment",
            "{purse} has {found}, where the log leaves {due}",
            "print([g.spice, g.held_spice, g.board_spice]);"
        );
    }
    Ok(())
}
