//! The two ways in which the Fremen win when nobody else has.

use crate::catalog::Faction::{self, Fremen};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.advantage(Fremen, Rule::VICTORY_FREMEN)
        .works(&[Rule::FREMEN_VICTORY, Rule::FREMEN_VICTORY_TEST])
        .beyond_prediction()
        .ranked(Rank::SET)
        .amends(LAST_TURN_WINNERS, |t, end| {
            let sietches = t.occupants(Territory::SietchTabr.places() | Territory::HabbanyaSietch.places());
            let shares = |faction| Some(faction) == t.partner(Fremen) && shares_each_sietch(t, faction);
            let houses = [Faction::Atreides, Faction::Harkonnen, Faction::Emperor, Faction::Richese];
            let houses = Factions::from(houses.map(|house| t.rules.catalog.playing_as(house)));
            let at_tueks = t.occupants(Territory::TueksSietch.places()) & houses;
            let spoilers = (sietches - Fremen).filter(|faction| !shares(faction)) | at_tueks;
            if at_tueks.contains(Faction::Richese) {
                why_applied!(t, Rule::RICHESE_FREMEN_VICTORY, "Richese is in Tuek's Sietch");
            }
            if spoilers.is_empty() {
                term!(t, Rule::FREMEN_VICTORY_TEST, "nobody holds a sietch against the Fremen");
                why_applied!(t, Rule::FREMEN_VICTORY, "the test is met");
                end.seats = t.alliance(Fremen);
            } else {
                why_not!(t, Rule::FREMEN_VICTORY_TEST, "{spoilers} in a sietch spoils it");
            }
        });

    book.advantage(Fremen, Rule::VICTORY_FREMEN_DEFAULT).beyond_prediction().ranked(Rank::LAST).amends(
        LAST_TURN_WINNERS,
        |t, end| {
            if end.seats.is_empty() {
                end.seats = t.alliance(Fremen);
            }
        },
    );
}

/// Whether the Fremen are beside `partner` in each sietch that it is in.
fn shares_each_sietch(t: &Table, partner: Faction) -> bool {
    [Territory::SietchTabr, Territory::HabbanyaSietch]
        .into_iter()
        .all(|it| !t.occupies(partner, it) || t.occupies(Fremen, it))
}
