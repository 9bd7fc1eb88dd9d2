//! Ixians: Cyborgs and Suboids. Their ways with cards and their mobile stronghold have files of their own.

pub(in crate::powers) mod cards;
pub(in crate::powers) mod stronghold;
mod stronghold_component;

use crate::catalog::Faction::Ixians;
use crate::phases::{battle, setup};
use crate::powers::components::Components;
use crate::powers::{ELITE_STRENGTH, deploy, first_step, is_dialed};
use crate::rules::prelude::*;

pub(in crate::powers) const COMPONENTS: Components = &[&stronghold_component::MobileStronghold];

/// How far a group with a Cyborg moves.
const CYBORG_RANGE: u16 = 2;

pub(super) fn write(book: &mut Book) {
    book.does_not_lend(&["hms.", "ixians.special_karama"], "the game has only one Hidden Mobile Stronghold");

    book.advantage(Ixians, Rule::IXIANS_START)
        .ranked(deploy::FIXED)
        .on(|e, _: Deploying| setup::place_start(e, Ixians, Piece::HiddenMobileStronghold, Forces::new(3, 3)));

    cards::write(book);
    stronghold::write(book);

    book.lendable(Ixians, Rule::IXIANS_CYBORG_STRENGTH).stoppable_for(is_dialed).amends_with_users(
        FORCE_WORTH,
        |_, users, army| {
            if users.contains(army.faction) && army.army.elite > 0 {
                army.worths.elite.full = ELITE_STRENGTH;
            }
        },
    );

    book.lendable(Ixians, Rule::IXIANS_SUBOID_STRENGTH).ranked(Rank::SET).amends_with_users(
        FORCE_WORTH,
        |_, users, army| {
            if users.contains(army.faction) {
                army.worths.normal = Worth { full: Strength::from_halves(1), needs_spice: false };
            }
        },
    );

    book.lendable(Ixians, Rule::IXIANS_CYBORG_MOVEMENT).stoppable(Span::Use).amends_for_users(
        MOVE_RANGE,
        |_, range| {
            if range.forces.elite > 0 {
                range.number = range.number.max(CYBORG_RANGE);
            }
        },
    );

    book.lendable(Ixians, Rule::IXIANS_CYBORG_COLLECTION).amends_for_users(HAUL, |t, haul| {
        let each: Spice = t.rules.figure(Figure::CyborgHarvest);
        haul.spice += Spice::from(haul.forces.elite) * each.saturating_sub(haul.rate);
    });

    book.lendable(Ixians, Rule::IXIANS_CYBORG_REVIVAL)
        .ranked(Rank::SET)
        .amends_with_users(REVIVAL_PRICE, |t, users, price| {
            if users.contains(price.faction) {
                price.elite = t.rules.figure(Figure::CyborgPrice);
            }
        })
        .amends_for_users(ELITE_REVIVALS, |t, cap| {
            cap.number = cap.faction.map_or(0, |user| t.rules.starred(user)).into()
        });

    book.lendable(Ixians, Rule::IXIANS_SUBSTITUTION)
        .stoppable(Span::Use)
        .on_for(offer_substitution)
        .offers(Stage::USE, substitute);
}

fn offer_substitution(e: &mut Engine, user: Faction, LossesTaken { winner }: LossesTaken) {
    let rule = Rule::IXIANS_SUBSTITUTION;
    let Some(battle) = e.battle.filter(|battle| battle.side(winner).army == user) else {
        let whose = if user == Ixians { "Ixian" } else { user.name() };
        why_not!(e, rule, "{whose} forces did not win this battle");
        return;
    };
    let cyborgs = battle.side(winner).lost.elite;
    let suboids = e.forces_in(user, battle.field).normal;
    match cyborgs.min(suboids) {
        0 => why_not!(e, rule, "it lost {}, and has {} left", Counted(cyborgs, "Cyborg"), Counted(suboids, "Suboid")),
        most => e.then(first_step(rule, user).number(most)),
    }
}

/// Each Cyborg takes the place of the Suboid that dies for it.
fn substitute(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let rule = step.rule;
    let most = step.about.number as u8;
    let survivors = v.groups(step.seat, battle::current(v, f)?.field);
    let pool = survivors.take(Forces::normals(Faction::FORCES));
    let suboids = f.forces_or_most(pool, 1..=most)?;
    does!(f, "gives up {} to keep as many Cyborgs", Counted(suboids.total().normal, "Suboid"));
    f.send(suboids, Place::Tanks, rule);
    for (to, fallen) in suboids.iter() {
        let forces = Forces::elites(fallen.normal);
        f.draft.transfers.push(Transfer { faction: step.seat, from: Place::Tanks, to, forces, rule });
    }
    f.done()
}
