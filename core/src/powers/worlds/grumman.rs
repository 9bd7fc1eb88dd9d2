//! Grumman, home of Moritani.

use crate::catalog::Faction::Moritani;
use crate::catalog::World::Grumman;
use crate::catalog::rulings::{GrummanPayment, GrummanRemovedToken};
use crate::powers::factions::moritani::terror;
use crate::powers::factions::moritani::terror::MAY_REVEAL_TERROR;
use crate::powers::{after_collection, first_step};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(Grumman, Face::High)
        .ranked(after_collection::GRUMMAN)
        .on(|e, _: Collected| {
            let step = first_step(Rule::GRUMMAN_HIGH, Moritani);
            if e.tokens.terror.is_empty() { do_nothing(e, step) } else { e.then(step) }
        })
        .offers(Stage::USE, add_or_remove)
        .between_actions()
        .if_declined(do_nothing);

    book.face(Grumman, Face::Low).amends(MAY_REVEAL_TERROR, |t, reveal| {
        let needed: u8 = t.rules.figure(Figure::GrummanEntry);
        if reveal.against.is_some() && reveal.count < needed {
            term!(t, Rule::GRUMMAN_LOW, "{} entered, and {needed} are needed", reveal.count);
            reveal.allowed = false;
        }
    });

    book.face(Grumman, Face::Occupied).amends(MAY_REVEAL_TERROR, |t, reveal| {
        reveal.allowed &= !reveal.against.is_some_and(|entrant| t.occupying_side(Grumman).contains(entrant));
    });
}

fn do_nothing(e: &mut Engine, step: PowerStep) {
    match e.rules.rulings.grumman_payment {
        GrummanPayment::Always => {
            e.pay(Purse::Bank, Moritani, e.rules.figure::<Spice>(Figure::GrummanReward), step.rule)
        }
        _ => why_not!(e, step.rule, "no Terror token was added or removed"),
    }
}

/// The token that is picked is added if it is in the supply, and removed if it is on the board.
fn add_or_remove(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let reward: Spice = v.rules.figure(Figure::GrummanReward);
    let token = f.pick(Key::Token, terror::unrevealed(v.secrets))?;
    let Some(from) = terror::site_of(v.secrets, token) else { return add(v, f, token, open_to_more(v)) };
    f.pick(Key::From, Area::Territory(from))?;
    f.secret(Moritani, format_args!("removes a Terror token from {from}"));
    does!(f, "removes {token} from {from}");
    f.pay(Purse::Bank, Moritani, reward, step.rule);
    f.then(move |e| {
        terror::relocate(e, token, None);
        let fate = e.rules.rulings.grumman_removed_token;
        let own = &mut e.secrets(Moritani).own;
        match fate {
            GrummanRemovedToken::Supply => own.terror_supply.insert(token),
            GrummanRemovedToken::OutOfGame => own.terror_removed.insert(token),
        }
    })
}

/// The strongholds that already have a token.
pub(in crate::powers) fn open_to_more(p: &Public) -> Places {
    terror::sites(p) & p.strongholds()
}

/// Adds a token from the supply in a territory that has one of `places`.
pub(in crate::powers) fn add(v: &SeatView, f: &mut Form, token: Terror, places: Places) -> Quoted {
    let to = f.territory(places)?;
    f.secret(Moritani, format_args!("adds a Terror token in {to}"));
    does!(f, "adds {token} in {to}");
    if v.rules.rulings.grumman_payment != GrummanPayment::RemovalOnly {
        f.pay(Purse::Bank, Moritani, v.rules.figure::<Spice>(Figure::GrummanReward), Rule::GRUMMAN_HIGH);
    }
    f.then(move |e| terror::relocate(e, token, Some(to)))
}
