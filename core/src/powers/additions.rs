//! What a game's own factions, worlds, cards and places do beyond the general rules.

use super::order::deploy;
use crate::phases::setup;
use crate::rules::component_prelude::*;

pub(super) fn write(book: &mut Book) {
    let catalog = book.catalog();
    for (faction, added) in catalog.added_factions() {
        let start = added.start.clone();
        book.advantage(faction, faction.start_rule()).ranked(deploy::FIXED).on(move |e, _: Deploying| {
            for &(piece, count) in &start {
                setup::place_start(e, faction, piece, Forces::normals(count));
            }
        });
    }
    // These do nothing of their own. They are written so that `why` can say when each is in force.
    for world in Set::<World>::added() {
        for face in Face::VALUES {
            book.face(world, face);
        }
    }
    for card in Set::<Card>::added() {
        book.card(card);
    }
}

/// Refuses a catalog that borrows an advantage or copies a card whose rules would not work for the addition.
pub(crate) fn check(catalog: &Catalog) -> Checked {
    let Some(additions) = catalog.additions() else { return Ok(()) };
    let printed = &super::every_power().book;
    for added in &additions.factions {
        for &rule in &added.borrows {
            let is_lendable = printed.power(rule).is_some_and(|power| power.is_lendable);
            ensure!(is_lendable, "{} cannot borrow {rule}, which works only for its own faction", added.name);
        }
    }
    for AddedCard { name, like, .. } in &additions.cards {
        ensure!(printed.power(like.rule()).is_none(), "{name} cannot be like {like}, which has rules of its own");
    }
    Ok(())
}

/// The places that a game's catalog adds. Each is on the map from the start.
pub(super) struct AddedPlaces;

impl Component for AddedPlaces {
    fn open_box(&self, e: &mut Engine) {
        for (piece, added) in e.rules.catalog.added_places() {
            e.set_door(piece, added.inside);
        }
    }

    fn check(&self, t: &Table, _: &State) -> Checked {
        let as_added = t.rules.catalog.added_places().map(|(piece, added)| (piece, added.inside));
        ensure!(as_added.eq(t.tokens.doors), "the added places are not where the catalog puts them");
        Ok(())
    }
}
