//! The Diplomat: a Worthless card as a copy of the opposing defense, and a retreat from a lost battle.

use super::{battle_user, passive_fighter, skill_power};
use crate::phases::battle::{self, dialed, resolver, under_way};
use crate::powers::{first_step, on_result, on_reveal};
use crate::rules::prelude::*;

const COPY: Rule = Rule::SKILL_DIPLOMAT;
const RETREAT: Rule = Rule::SKILL_DIPLOMAT_BATTLE;
const SECTORS: Stage = Stage::named("sectors");
const OFFER: Stage = Stage::named("offer");

pub(super) fn write(book: &mut Book) {
    skill_power(book, COPY)
        .ranked(on_reveal::DIPLOMAT)
        .on(|e, _: PlansRevealed| offer_copy(e))
        .offers(Stage::USE, copy_defense)
        .marked_amends(MUST_DISCARD, |t, played| {
            played.must |= t.remembers(COPY, played.faction, Memo::Card(played.card))
        });
    skill_power(book, RETREAT)
        .works(&[Rule::SKILL_RETREAT])
        .ranked(on_result::RETREAT)
        .on(|e, _: BattleDecided| prepare_retreat(e))
        .runs(SECTORS, |e, step| {
            dialed::ask_sectors(e, step.seat, step.rule);
            e.then(step.at(OFFER));
        })
        .runs(OFFER, |e, step| match undialed(e, step.seat).len() {
            0 => why_not!(e, RETREAT, "{} has no undialed force", step.seat),
            _ => e.then(step.at(Stage::USE)),
        })
        .offers(Stage::USE, retreat);
}

fn worthless_cards(side: &Combatant) -> Set<Card> {
    side.on_table.into_iter().filter(|card| card.is_worthless()).collect()
}

fn offer_copy(e: &mut Engine) {
    let Some(user) = passive_fighter(e, Skill::Diplomat) else { return };
    let battle = under_way(e);
    if worthless_cards(battle.side(user)).is_empty() || battle.side(user).defense().is_some() {
        why_not!(e, COPY, "the {user} plan needs a Worthless card and no defense");
    } else if battle.against(user).defense().is_none() {
        why_not!(e, COPY, "the opposing plan has no defense to copy");
    } else {
        e.then(first_step(COPY, user));
    }
}

fn copy_defense(v: &SeatView, f: &mut Form, PowerStep { seat, .. }: PowerStep) -> Quoted {
    let battle = battle::current(v, f)?;
    let Some(defense) = battle.against(seat).defense() else { refuse!(f, COPY, "there is no defense to copy") };
    let cards = worthless_cards(battle.side(seat));
    let card = f.maybe(Key::Card, cards)?.or(cards.first()).unwrap_or_default();
    does!(f, "makes {card} a copy of the opposing {defense}");
    f.then(move |e| {
        e.remember(COPY, seat, Span::Battle, Memo::Card(card));
        battle::update(e, |battle| battle.side_mut(seat).copied_defense = Some(defense));
    })
}

/// The fighter's own forces in the battle that its side has not put in.
fn undialed(p: &Public, fighter: Faction) -> Groups {
    let battle = under_way(p);
    p.groups(fighter, battle.field).without(&dialed::groups(p, battle, fighter))
}

/// The sectors that forces in `start` can retreat to.
fn refuges(p: &Public, start: Places) -> Places {
    let peopled: Places = p.seated().iter().map(|faction| p.presence(faction)).collect();
    p.reach(start & p.clear(), 1, p.clear()) - whole_territories(peopled | start) - p.strongholds()
}

fn prepare_retreat(e: &mut Engine) {
    let Some(user) = battle_user(e, Skill::Diplomat) else { return };
    let battle = under_way(e);
    if battle.loser() != Some(user) {
        why_not!(e, RETREAT, "{user} did not lose");
    } else if resolver::leader_worth(&e.table().quiet(), battle, battle.side(user)) == 0 {
        why_not!(e, RETREAT, "a Diplomat of strength 0 can take no force along");
    } else if refuges(e, battle.field).is_empty() {
        why_not!(
            e,
            RETREAT,
            "no empty territory that is not a stronghold lies beside {}, clear of the storm",
            battle.area
        );
    } else {
        dialed::ask_types(e, user);
        e.then(PowerStep::new(RETREAT, user, SECTORS));
    }
}

fn retreat(v: &SeatView, f: &mut Form, PowerStep { seat, .. }: PowerStep) -> Quoted {
    let battle = battle::current(v, f)?;
    let to: Place = f.given(Key::To, || refuges(v, battle.field))?;
    let is_a_refuge = refuges(v, battle.field).contains(to);
    require!(
        f,
        is_a_refuge,
        RETREAT,
        "a retreat goes to an empty territory beside {} that is no stronghold, clear of the storm",
        battle.area
    );
    let strength = resolver::leader_worth(&v.quiet(), battle, battle.side(seat));
    why_applied!(v, Rule::SKILL_DISC_STRENGTH, "the Diplomat's own strength is {strength}");
    let able = undialed(v, seat).iter().filter(|(place, _)| refuges(v, (*place).into()).contains(to)).collect();
    let forces = f.forces(able, 1..=strength)?;
    why_applied!(v, Rule::SKILL_RETREAT, "undialed forces retreat, which is neither a move nor an entry");
    does!(f, "retreats {} to {to}", forces.total());
    f.send(forces, to, RETREAT);
    f.done()
}
