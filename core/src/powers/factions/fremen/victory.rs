//! The two ways in which the Fremen win when nobody else has.

use crate::catalog::Faction::{self, Fremen};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.lendable_by(Fremen, Rule::VICTORY_FREMEN, &[Rule::VICTORY_FREMEN, Rule::FREMEN_VICTORY])
        .works(&[Rule::FREMEN_VICTORY, Rule::FREMEN_VICTORY_TEST])
        .beyond_prediction()
        .ranked(Rank::SET)
        .amends_with_users(LAST_TURN_WINNERS, |t, users, end| {
            let winners = users.filter(|user| passes_the_test(t, user));
            if !winners.is_empty() {
                end.seats = winners.iter().map(|winner| t.alliance(winner)).collect();
            }
        });

    book.lendable(Fremen, Rule::VICTORY_FREMEN_DEFAULT).beyond_prediction().ranked(Rank::LAST).amends_with_users(
        LAST_TURN_WINNERS,
        |t, users, end| {
            if end.seats.is_empty() {
                end.seats = users.iter().map(|user| t.alliance(user)).collect();
            }
        },
    );
}

fn passes_the_test(t: &Table, user: Faction) -> bool {
    let sietches = t.occupants(Territory::SietchTabr.places() | Territory::HabbanyaSietch.places());
    let shares = |faction| Some(faction) == t.partner(user) && shares_each_sietch(t, user, faction);
    let houses = [Faction::Atreides, Faction::Harkonnen, Faction::Emperor, Faction::Richese];
    let houses = Factions::from(houses.map(|house| t.rules.catalog.playing_as(house))) - user;
    let at_tueks = t.occupants(Territory::TueksSietch.places()) & houses;
    let spoilers = (sietches - user).filter(|faction| !shares(faction)) | at_tueks;
    if at_tueks.contains(Faction::Richese) {
        why_applied!(t, Rule::RICHESE_FREMEN_VICTORY, "Richese is in Tuek's Sietch");
    }
    if spoilers.is_empty() {
        term!(t, Rule::FREMEN_VICTORY_TEST, "nobody holds a sietch against the {user}");
        why_applied!(t, Rule::FREMEN_VICTORY, "the test is met");
    } else {
        why_not!(t, Rule::FREMEN_VICTORY_TEST, "{spoilers} in a sietch spoils it");
    }
    spoilers.is_empty()
}

/// Whether `user` is beside `partner` in each sietch that the partner is in.
fn shares_each_sietch(t: &Table, user: Faction, partner: Faction) -> bool {
    [Territory::SietchTabr, Territory::HabbanyaSietch]
        .into_iter()
        .all(|it| !t.occupies(partner, it) || t.occupies(user, it))
}
