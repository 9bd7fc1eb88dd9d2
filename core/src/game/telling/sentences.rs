//! One event as a sentence. The log has payments and transfers as a ledger would, and a story needs their verbs.

use crate::catalog::sentence;
use crate::rules::prelude::*;

pub(super) fn of(event: &Event) -> String {
    let words = match event.what {
        What::Paid(payment) => of_payment(payment),
        What::Transferred(transfer) => Some(of_transfer(transfer)),
        What::CardMoved { card, from, to } => of_card(card.map_or("a card", Named::name), from, to),
        _ => None,
    };
    sentence(words.unwrap_or_else(|| event.to_string()))
}

fn of_payment(Payment { from, to, spice, rule, .. }: Payment) -> Option<String> {
    Some(match (from, to) {
        _ if from == to => return None,
        (Purse::Seat(from), Purse::Held(to)) => {
            format!("{from} pays {to} {spice} spice, to be taken in the Mentat Pause")
        }
        (Purse::Bank, Purse::Held(to)) => {
            format!("{to} gets {spice} spice from the bank, to be taken in the Mentat Pause")
        }
        (Purse::Seat(from), Purse::Seat(_) | Purse::Bank) => format!("{from} pays {to} {spice} spice"),
        (Purse::Bank, Purse::Seat(to)) => format!("{to} gets {spice} spice from the bank"),
        (Purse::Bank, Purse::Board(piece)) => format!("{spice} spice appears in {piece}"),
        (Purse::Board(piece), Purse::Bank) => format!("{spice} spice in {piece} goes back to the bank"),
        (Purse::Board(piece), Purse::Seat(to)) => match rule.chapter() {
            Chapter::LeaderSkills => format!("{to} takes {spice} spice from {piece}"),
            Chapter::Discoveries => format!("{to} takes {spice} of the spice collected in {piece}"),
            _ => format!("{to} collects {spice} spice in {piece}"),
        },
        _ => return None,
    })
}

fn of_transfer(Transfer { faction, from, to, forces, .. }: Transfer) -> String {
    let is_home = to == Place::Reserves || to.world().is_some_and(|world| world.native() == faction);
    match (from, to) {
        (Place::Reserves, Place::Tanks) => format!("{faction} loses {forces} from its reserves"),
        (_, Place::Tanks) => format!("{faction} loses {forces} {} {from}", from.area().preposition()),
        _ if is_home => format!("{faction} returns {forces} from {from} to {to}"),
        _ => format!("{faction} sends {forces} from {from} to {to}"),
    }
}

fn of_card(card: &str, from: CardPlace, to: CardPlace) -> Option<String> {
    match (from, to) {
        (CardPlace::Deck, CardPlace::Hand(seat)) => Some(format!("{seat} draws {card}")),
        (CardPlace::Lot, CardPlace::Hand(seat)) => Some(format!("{seat} takes {card}")),
        (CardPlace::Hand(seat), CardPlace::Discards) => Some(format!("{seat} discards {card}")),
        _ => None,
    }
}
