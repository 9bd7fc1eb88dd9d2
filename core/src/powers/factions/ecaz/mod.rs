//! Ecaz: its start, its leaders and its special Karama. Ambassadors and Occupy have files of their own.

mod ambassador_component;
mod ambassadors;
mod embassies;
pub(in crate::powers) mod occupy;

use crate::catalog::Faction::Ecaz;
use crate::catalog::Leader::DukePradVidal;
use crate::phases::battle::{self, resolver};
use crate::phases::setup;
use crate::powers::components::Components;
use crate::powers::{deploy, first_step, may_play_special_karama, on_reveal};
use crate::rules::prelude::*;

pub(in crate::powers) const COMPONENTS: Components = &[&ambassador_component::Ambassadors];

const STARTING_FORCES: u8 = 6;

/// Ecaz may revive leaders once this many of them are in the Tanks, counting the Duke.
const DEAD_TO_OPEN: usize = 5;

pub(super) fn write(book: &mut Book) {
    book.does_not_lend(&["ambassador.", "ecaz.alliance"], "the game has only one set of Ambassadors");
    book.does_not_lend(&["duke.", "ecaz.revival"], "it belongs to the Duke's disc");
    book.does_not_lend(
        &["ecaz."],
        "it is part of Occupy, and a battle has room for only one pair of allies who fight as one",
    );

    book.advantage(Ecaz, Rule::ECAZ_START)
        .ranked(deploy::ECAZ)
        .on(|e, _: Deploying| e.then(first_step(Rule::ECAZ_START, Ecaz)))
        .demands(Stage::USE, |v, f, step| {
            let to: Place = f.pick(Key::To, Territory::ImperialBasin.places())?;
            does!(f, "starts in {to}");
            f.send(v.reserves(Ecaz).take(Forces::normals(STARTING_FORCES)), to, step.rule);
            f.done()
        });

    ambassadors::write(book);
    embassies::write(book);
    occupy::write(book);

    book.advantage(Ecaz, Rule::ECAZ_REVIVAL)
        .ranked(Rank::SET)
        .amends_about(Ecaz, LEADER_REVIVAL, |_, terms| {
            if terms.leader == DukePradVidal {
                terms.allowed = true;
                terms.spice = super::duke::PRICE;
            }
        })
        .on(|e, _: LeadersChanged| review_revival(e));

    // It comes just before the Traitor cards are dealt, and so after whatever a game does earlier than those.
    book.lendable(Ecaz, Rule::ECAZ_LOYALTY)
        .only_advanced()
        .on_for(|e, user, _: Seated| {
            if !setup::deals_cards_first(&e.table()) {
                draw_loyal_leader(e, user);
            }
        })
        .ranked(Rank::LAST)
        .on_for(|e, user, _: CardsDealt| draw_loyal_leader(e, user));

    let rule = Rule::ECAZ_SPECIAL_KARAMA;
    book.lendable(Ecaz, rule)
        .costs_a_karama()
        .ranked(on_reveal::ECAZ_KARAMA)
        .on_for(|e, user, _: PlansRevealed| offer_special_karama(e, user))
        .offers(Stage::USE, |v, f, step| {
            if has_two_leaders(battle::current(v, f)?) {
                does!(f, "adds the gap between the two leaders");
            } else {
                does!(f, "spends its Karama and adds nothing, since there is a gap only between two leaders");
            }
            f.then(move |e| e.note(step.rule, step.seat, Span::Battle))
        })
        .amends(BATTLE_TOTAL, move |t, side| {
            let Some(battle) = &t.battle else { return };
            if !t.marked(rule, side.faction) {
                return;
            }
            if !has_two_leaders(battle) {
                term!(t, rule, "a plan has no leader, so there is no gap to add");
                return;
            }
            let [one, other] = battle.sides.map(|side| resolver::leader_worth(&t.quiet(), battle, &side));
            term!(t, rule, "the leaders are worth {one} and {other}, a gap of {}", one.abs_diff(other));
            side.total += Strength::whole(one.abs_diff(other));
        });
}

/// A Cheap Hero counts as a leader of strength 0.
fn has_two_leaders(battle: &Battle) -> bool {
    battle.sides.iter().all(|side| side.plan.leader.is_some())
}

pub(in crate::powers) fn review_revival(e: &mut Engine) {
    let dead = e.view(Ecaz).known_dead() & Leader::of(Ecaz);
    if dead.len() >= DEAD_TO_OPEN && e.plays(Ecaz) && !e.seats[Ecaz].leader_revival_open {
        why_applied!(e, Rule::ECAZ_REVIVAL, "{DEAD_TO_OPEN} of its leaders are in the Tanks, counting the Duke");
        e.seats[Ecaz].leader_revival_open = true;
    }
}

fn offer_special_karama(e: &mut Engine, user: Faction) {
    let rule = Rule::ECAZ_SPECIAL_KARAMA;
    let Some(battle) = e.battle.filter(|battle| battle.fighters().contains(user)) else { return };
    let Plan { weapon, defense, .. } = battle.side(user).plan;
    if [weapon, defense].into_iter().flatten().any(|card| card.class() != Class::Special && !card.fills_slot()) {
        why_not!(e, rule, "the {user} plan has a weapon or a defense");
    } else if may_play_special_karama(e, user) {
        e.then(first_step(rule, user));
    }
}

fn draw_loyal_leader(e: &mut Engine, user: Faction) {
    let Some(loyal) = e.draw_one(Leader::regulars(user).iter()) else { return };
    e.hidden().traitor_deck.remove(loyal);
    e.remember(Rule::ECAZ_LOYALTY, user, Span::Game, Memo::Leader(loyal));
    tell!(e, Rule::ECAZ_LOYALTY, user, "The Traitor card of {loyal} is set aside for the game");
}
