//! What a game's own factions, worlds, cards and places do beyond the general rules.

pub(crate) use super::borrowing::{check_borrowed, check_elites};
use super::order::deploy;
use crate::phases::setup;
use crate::rules::component_prelude::*;

pub(super) fn write(book: &mut Book) {
    let catalog = book.catalog();
    for (faction, added) in catalog.added_factions() {
        let place = |id: &str| Location::parse(id).ok()?.places().only()?.piece();
        let start: Vec<(Piece, u8)> = added.start.iter().filter_map(|(id, count)| Some((place(id)?, *count))).collect();
        book.advantage(faction, faction.start_rule()).ranked(deploy::FIXED).on(move |e, _: Deploying| {
            for &(piece, count) in &start {
                setup::place_start(e, faction, piece, e.table().reserves(faction).total().first(count));
            }
        });
    }
    // These do nothing of their own. They are written so that `why` can say when each is in force.
    for world in Set::<World>::added() {
        for face in Face::VALUES {
            book.face(world, face);
        }
    }
    for card in Set::<Card>::added().filter(|card| card.rule().is_homebrew()) {
        book.card(card);
    }
}

/// Refuses a catalog in which a faction borrows what would not work for it.
pub(crate) fn check(catalog: &Catalog) -> Checked {
    for (_, added) in catalog.added_factions() {
        for &rule in &added.borrows {
            check_borrowed(rule)
                .and_then(|()| check_elites(rule, added.elites))
                .map_err(|fault| format!("{}: {fault}", added.name))?;
        }
    }
    Ok(())
}

/// Refuses a card that an added one cannot be like.
pub(crate) fn check_like(like: Card) -> Checked {
    like.check_as_a_model()
}

/// The places that a game's catalog adds. Each is on the map from the start, unless its faction is not playing.
pub(super) struct AddedPlaces;

fn doors<'a>(t: &Table<'a>) -> impl Iterator<Item = (Piece, Piece)> + use<'a> {
    let seated = t.seated();
    let is_brought = move |id: &String| Faction::parse(id).is_ok_and(|faction| seated.contains(faction));
    let in_game =
        t.rules.catalog.added_places().filter(move |(_, added)| added.faction.as_ref().is_none_or(is_brought));
    in_game.map(|(piece, added)| (piece, added.inside))
}

impl Component for AddedPlaces {
    fn open_box(&self, e: &mut Engine) {
        for (piece, door) in doors(&e.table()).collect::<Vec<_>>() {
            e.set_door(piece, door);
        }
    }

    fn check(&self, t: &Table, _: &State) -> Checked {
        let added = t.tokens.doors.into_iter().filter(|(inner, _)| !Piece::ALL.contains(inner));
        ensure!(doors(t).eq(added), "the added places are not where the catalog puts them");
        Ok(())
    }
}
