//! The Suk Graduate, who spares some of a winner's losses.

use std::ops::RangeInclusive;

use super::{battle_user, passive_fighter, skill_power};
use crate::phases::battle::{self, dialed, sparing};
use crate::powers::first_step;
use crate::rules::prelude::*;

const IN_FRONT: Rule = Rule::SKILL_SUK_GRADUATE;
const FIGHTING: Rule = Rule::SKILL_SUK_GRADUATE_BATTLE;
/// How many forces the Suk Graduate spares when he leads the plan.
const MOST_SPARED: u8 = 3;

pub(super) fn write(book: &mut Book) {
    skill_power(book, IN_FRONT)
        .amends(FORCES_SPARED, |t, spared| spared.number += u16::from(spared.faction == user_in_front(t)))
        .on(|e, LossesNamed { winner, forces }| {
            if user_in_front(e) == Some(winner) {
                cite(e, winner);
                if forces.normal > 0 && forces.elite > 0 {
                    e.then(first_step(IN_FRONT, winner).forces(forces));
                }
            }
        })
        .offers(Stage::USE, |v, f, step| {
            let spared = read_spared(v, f, step, 1..=1)?;
            does!(f, "spares {spared}");
            f.then(move |e| spare(e, step.seat, spared, Forces::NONE))
        });
    skill_power(book, FIGHTING)
        .amends(FORCES_SPARED, |t, spared| {
            if spared.faction == battle_user(t, Skill::SukGraduate) {
                spared.number += u16::from(MOST_SPARED);
            }
        })
        .on(|e, LossesNamed { winner, forces }| {
            if battle_user(e, Skill::SukGraduate) == Some(winner) {
                cite(e, winner);
                e.then(first_step(FIGHTING, winner).forces(forces));
            }
        })
        .offers(Stage::USE, choose_spared)
        .if_declined(|e, step| {
            let spared = sparing::dearest(step.about.forces, MOST_SPARED);
            spare(e, step.seat, spared, sparing::dearest(spared, 1));
        });
}

/// When he leads the plan, only his battle part works.
fn user_in_front(p: &Public) -> Option<Faction> {
    passive_fighter(p, Skill::SukGraduate).filter(|_| battle_user(p, Skill::SukGraduate).is_none())
}

fn cite(e: &Engine, winner: Faction) {
    why_applied!(e, Rule::SKILL_SAVED_FORCES, "the forces that {winner} is spared are never lost");
}

/// Reads how many of the dialed forces are spared. Their sectors are no part of the choice.
fn read_spared(v: &SeatView, f: &mut Form, step: PowerStep, count: RangeInclusive<u8>) -> Result<Forces, Halt> {
    let places = dialed::groups(v, battle::current(v, f)?, step.seat).places();
    let names_sectors = places.len() > 1 && matches!(f.action.get(Key::Forces), Some(Value::ByPlace(_)));
    require!(f, !names_sectors, step.rule, "give only the number of forces to spare, and not their sectors");
    Ok(f.forces(Groups::one(places.first().unwrap_or_default(), step.about.forces), count)?.total())
}

fn choose_spared(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let spared = read_spared(v, f, step, 0..=MOST_SPARED)?;
    let types = Set::of_if(Word::Normal, spared.normal > 0) | Set::of_if(Word::Elite, spared.elite > 0);
    let staying = match f.maybe(Key::Choice, types)? {
        Some(Word::Normal) => Forces::normals(1),
        _ => sparing::dearest(spared, 1),
    };
    does!(f, "spares {spared}");
    f.then(move |e| spare(e, step.seat, spared, staying))
}

fn spare(e: &mut Engine, winner: Faction, spared: Forces, staying: Forces) {
    battle::update(e, |battle| {
        battle.side_mut(winner).spared = Some(spared);
        battle.side_mut(winner).staying = staying;
    });
}
