//! How a leader gains a skill, at setup or on a revival, and how its card follows him when he dies or is captured.

use super::{shield, skill_of, skill_power, skills_in_play};
use crate::powers::first_step;
use crate::rules::prelude::*;

/// How many cards a faction chooses between.
const DEALT: usize = 2;
const SHOW: Stage = Stage::named("show");
const REVIVED: Stage = Stage::named("revived");

pub(super) fn write(book: &mut Book) {
    skill_power(book, Rule::SKILL_SETUP).fixed().amends(CARDS_FIRST, |_, first| first.number = 1);
    skill_power(book, Rule::SKILL_ASSIGN)
        .fixed()
        .on(|e, _: CardsDealt| deal_to_all(e))
        .demands(Stage::USE, keep_at_setup)
        .runs(SHOW, |e, _| show_choices(e))
        .demands(REVIVED, keep_for_revived);
    skill_power(book, Rule::SKILL_REVIVAL).ranked(Rank::SET).on(offer_draw).offers(Stage::USE, |_, f, step| {
        does!(f, "draws {DEALT} Leader Skills for {}", step.about.leader);
        f.then(move |e| {
            deal(e, step.seat, step.rule);
            e.then(PowerStep { rule: Rule::SKILL_ASSIGN, ..step.at(REVIVED) });
        })
    });
    skill_power(book, Rule::SKILL_DEATH).fixed().ranked(Rank::SET).on(|e, _: LeadersChanged| follow_leaders(e));
}

fn deal(e: &mut Engine, faction: Faction, rule: Rule) {
    let deck = &mut e.hidden().modules.skills;
    let dealt: Set<Skill> = deck.drain(deck.len().saturating_sub(DEALT)..).collect();
    e.secrets(faction).modules.skills_offered = dealt;
    whisper!(e, rule, faction, "{faction} is dealt {dealt}");
}

fn deal_to_all(e: &mut Engine) {
    why_applied!(e, Rule::SKILL_SETUP, "skills are chosen after the starting cards, and before the traitors");
    for faction in e.seats.order() {
        deal(e, faction, Rule::SKILL_ASSIGN);
    }
    let step = first_step(Rule::SKILL_ASSIGN, e.clerk());
    e.ask(e.seated(), Question::Power(step));
    e.then(step.at(SHOW));
}

fn keep_at_setup(v: &SeatView, f: &mut Form, _: PowerStep) -> Quoted {
    let seat = v.seat;
    let skill = f.pick(Key::Choice, v.secrets.modules.skills_offered)?;
    let leader: Leader = f.given(Key::Leader, || Leader::regulars(seat))?;
    let is_eligible = Leader::regulars(seat).contains(leader);
    require!(f, is_eligible, Rule::SKILL_ELIGIBLE, "{leader} is not one of the ordinary {seat} leaders");
    why_applied!(v, Rule::SKILL_ELIGIBLE, "{leader} is one of the ordinary {seat} leaders");
    f.secret(seat, "chooses a Leader Skill");
    does!(f, "keeps {skill} for {leader}");
    f.then(move |e| e.secrets(seat).modules.skill_kept = Some((skill, leader)))
}

fn show_choices(e: &mut Engine) {
    for faction in e.seats.order() {
        if let Some((skill, leader)) = e.secrets(faction).modules.skill_kept.take() {
            tell!(e, Rule::SKILL_PUBLIC, faction, "{faction} shows {skill}, for {leader}");
            assign(e, faction, skill, leader);
        }
    }
}

/// Gives a leader one of the cards that were dealt, and puts the other back.
fn assign(e: &mut Engine, faction: Faction, skill: Skill, leader: Leader) {
    let dealt = std::mem::take(&mut e.secrets(faction).modules.skills_offered);
    e.modules.skills[skill] = Some(leader);
    shuffle_in(e, dealt - skill);
}

fn shuffle_in(e: &mut Engine, cards: Set<Skill>) {
    let hidden = e.hidden();
    hidden.modules.skills.extend(cards);
    hidden.chance.roll(|dice| dice.shuffle(&mut hidden.modules.skills));
    why_applied!(
        e,
        Rule::SKILL_DECK,
        "a card is shuffled back, and the deck has {}",
        e.state.hidden.modules.skills.len()
    );
}

fn offer_draw(e: &mut Engine, LeaderRevived { leader, faction }: LeaderRevived) {
    let rule = Rule::SKILL_REVIVAL;
    if leader.faction() != Some(faction) {
        why_applied!(e, Rule::SKILL_GHOLA, "{leader} is a ghola, and so has no skill");
    } else if !leader.is_regular() {
        why_not!(e, rule, "{leader} is not one of the ordinary {faction} leaders");
    } else if let Some((skill, skilled)) = skill_of(e, faction) {
        why_not!(e, rule, "{faction} has a skill already, since {skilled} has {skill}");
    } else {
        e.then(first_step(rule, faction).leader(leader));
    }
}

fn keep_for_revived(v: &SeatView, f: &mut Form, PowerStep { seat, about, .. }: PowerStep) -> Quoted {
    let skill = f.pick(Key::Choice, v.secrets.modules.skills_offered)?;
    let leader = f.pick(Key::Leader, about.leader)?;
    does!(f, "gives {skill} to {leader}");
    f.then(move |e| {
        assign(e, seat, skill, leader);
        shield::offer_late(e, seat);
    })
}

/// A card goes back to the deck when its leader dies, and goes with him, openly, to his captor and home again.
fn follow_leaders(e: &mut Engine) {
    for (skill, leader) in skills_in_play(e) {
        let (owner, captor) = (leader.faction(), e.captor_of(leader));
        let was_captive = e.modules.captured_skills.contains(skill);
        e.modules.captured_skills.set(skill, captor.is_some());
        if e.is_dead(leader) {
            return_card(e, skill, leader);
        } else if let Some(captor) = captor.filter(|_| !was_captive) {
            why_applied!(e, Rule::SKILL_AVAILABLE, "{leader} can be captured like any other leader");
            tell!(e, Rule::SKILL_CAPTURE, captor, "{captor} has captured {leader}, who takes {skill} along");
        } else if was_captive && captor.is_none() {
            tell!(e, Rule::SKILL_CAPTURE, owner, "{leader} is home again, in front of the shield with {skill}");
        }
    }
}

fn return_card(e: &mut Engine, skill: Skill, leader: Leader) {
    if !e.dead.contains(leader) {
        e.show_buried(leader, Rule::SKILL_CAPTURE);
    }
    if e.battle
        .iter()
        .flat_map(|battle| battle.sides)
        .any(|side| side.leader_killed && side.plan.leader == Some(leader))
    {
        why_applied!(e, Rule::SKILL_SURVIVE, "{leader} was killed, so {skill} does nothing more in this battle");
    }
    tell!(e, Rule::SKILL_DEATH, leader.faction(), "{leader} is dead, so {skill} goes back to the skill deck");
    e.modules.skills[skill] = None;
    shield::put_in_front(e, leader);
    shuffle_in(e, skill.into());
}
