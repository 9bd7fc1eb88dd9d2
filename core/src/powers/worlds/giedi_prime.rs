//! Giedi Prime, home of Harkonnen.

use super::common;
use crate::catalog::Faction::Harkonnen;
use crate::catalog::World::GiediPrime;
use crate::catalog::rulings::GiediSharedLot;
use crate::powers::factions::harkonnen::MAY_TAKE_BONUS_CARD;
use crate::powers::{after_collection, first_step};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(GiediPrime, Face::High).ranked(after_collection::GIEDI_PRIME).on(|e, _: Collected| pay_bonus(e));

    common::no_penalty(book, GiediPrime);

    book.face(GiediPrime, Face::Occupied)
        .amends_about(Harkonnen, MAY_TAKE_BONUS_CARD, |_, bonus| bonus.allowed = false)
        .on(|e, Diverted { advantage }| {
            if advantage == Rule::HARKONNEN_BONUS_CARD {
                take_bonus_card(e);
            }
        })
        .asks(Stage::USE, |v, f, step| {
            let taker: Faction = f.pick(Key::Value, takers(v))?;
            does!(f, "has the bonus card go to {taker}");
            f.then(move |e| {
                e.draw(CardPlace::Hand(taker), step.rule);
            })
        });
}

fn pay_bonus(e: &mut Engine) {
    let Activity { gathered, occupation_income, .. } = e.seats[Harkonnen].this_turn;
    let shared_a_lot =
        e.rules.rulings.giedi_shared_lot == GiediSharedLot::AnyLot && e.marked(Rule::ECAZ_SHARED_SPICE, Harkonnen);
    if gathered > 0 || occupation_income > 0 || shared_a_lot {
        let reason = if gathered > 0 || occupation_income > 0 {
            "collected from the desert or a world"
        } else {
            "shared a lot, which counts under this game's ruling"
        };
        term!(e, Rule::HOMEWORLD_COLLECTION_ORDER, "Giedi Prime is high, and Harkonnen {reason}");
        e.pay(Purse::Bank, Harkonnen, e.rules.figure::<Spice>(Figure::GiediBonus), Rule::GIEDI_PRIME_HIGH);
    } else {
        why_not!(e, Rule::GIEDI_PRIME_HIGH, "Harkonnen collected 0 from the desert and 0 from occupied worlds");
    }
}

/// Which of the occupier and its ally have room for the bonus card.
fn takers(t: &Table) -> Factions {
    t.occupying_side(GiediPrime).filter(|faction| t.has_room(faction))
}

fn take_bonus_card(e: &mut Engine) {
    let rule = Rule::GIEDI_PRIME_OCCUPIED;
    let takers = takers(&e.table());
    match (takers.only(), e.occupier(GiediPrime)) {
        (Some(taker), _) => {
            e.draw(CardPlace::Hand(taker), rule);
        }
        (None, Some(occupier)) if !takers.is_empty() => e.then(first_step(rule, occupier)),
        _ => tell!(e, rule, None, "Neither the occupier nor its ally has room, so no bonus card is drawn"),
    }
}
