//! The game that the REPL starts with.

use sandtable_core::{Faction, Journal, Named, Setup};
use sandtable_scripting::Settings;
use sandtable_scripting::simulation::newcomers;
use serde_json::json;

use crate::Error;

/// The six base factions, each with its usual forces in one place.
const BASE: [(Faction, Option<(&str, u8)>); 6] = [
    (Faction::Atreides, Some(("arrakeen", 10))),
    (Faction::Harkonnen, Some(("carthag", 10))),
    (Faction::Fremen, Some(("sietch_tabr", 10))),
    (Faction::Emperor, None),
    (Faction::Guild, Some(("tueks_sietch", 5))),
    (Faction::BeneGesserit, Some(("polar_sink", 1))),
];

/// A position at the phase in which there is most to try. The factions that a variant adds take the last seats, or
/// those of the factions that they replace.
pub(super) fn game(settings: &Settings) -> Result<Journal, Error> {
    let sample = settings.sample_game()?;
    let (catalog, book) = (sample.catalog(), sample.rulebook());
    catalog.leave_in_force();
    let mut seats: Vec<_> = BASE.iter().map(|(faction, _)| catalog.playing_as(*faction)).collect();
    seats.truncate(BASE.len() - newcomers(catalog).count());
    seats.extend(newcomers(catalog));

    let mut keys = json!({ "seats": seats, "forces": {} });
    for seat in seats {
        let start: Vec<(&str, u8)> = match catalog.added_factions().find(|(faction, _)| *faction == seat) {
            Some((_, added)) => added.start.iter().map(|(place, count)| (place.as_str(), *count)).collect(),
            None => BASE.iter().filter(|(faction, _)| *faction == seat).filter_map(|(_, start)| *start).collect(),
        };
        // A patch may have left the faction fewer forces than it usually starts with.
        let mut elites_left = book.starred(seat);
        let mut normal_left = book.forces(seat) - elites_left;
        for (place, count) in start {
            let normal = count.min(normal_left);
            let elite = (count - normal).min(elites_left);
            normal_left -= normal;
            elites_left -= elite;
            keys["forces"][seat.id()][place] =
                if elite == 0 { json!(normal) } else { json!({ "normal": normal, "elite": elite }) };
        }
    }
    Ok(Journal::start(&settings.changed(Setup::position(keys))?)?)
}
