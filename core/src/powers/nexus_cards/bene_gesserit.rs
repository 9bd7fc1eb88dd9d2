//! The Bene Gesserit Nexus card: the Voice stopped or lent, and a late flip of advisors.

use super::{betray, effect, in_use, might_use, objects_to, offer, play};
use crate::phases::battle::{self, under_way};
use crate::powers::factions::bene_gesserit::{self, advisors};
use crate::powers::{before_own_move, before_plans};
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_BENE_GESSERIT_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_BENE_GESSERIT_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_BENE_GESSERIT_SECRET_ALLY;
const VOICE: &[Rule] = &[Rule::BENE_GESSERIT_VOICE, Rule::BENE_GESSERIT_ALLIANCE];

pub(super) fn write(book: &mut Book) {
    objects_to(effect(book, BETRAYAL), BETRAYAL, VOICE).usable(
        |t, seat| might_use(t, BETRAYAL).contains(seat) && in_use(t, VOICE).is_some(),
        |v, f| betray(v, f, VOICE),
    );

    effect(book, CUNNING)
        .usable(|t, seat| might_use(t, CUNNING).contains(seat) && before_own_move(t, seat), flip)
        .on(|e, TurnTaken { faction }| {
            if !e.seats[faction].bystanders.is_empty() {
                offer(e, CUNNING, faction, |step| step);
            }
        })
        .offers(Stage::USE, |v, f, _| flip(v, f))
        .between_actions();

    effect(book, SECRET_ALLY)
        .ranked(before_plans::VOICE)
        .on(|e, _: BattleBegan| offer(e, SECRET_ALLY, under_way(e).fighters(), |step| step))
        .offers(Stage::USE, |v, f, step| {
            let opponent = battle::current(v, f)?.against(step.seat).fighter;
            let command = bene_gesserit::command(v, f, step.faction(opponent))?;
            play(f, command)
        })
        .between_actions();
}

fn flip(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let advised: Set<Area> = v.seats[seat].bystanders.iter().map(Area::Territory).collect();
    let named = f.several(Key::Place, true, advised, 1..=advised.len() as u16)?;
    let areas = named.unwrap_or(advised.filter(|area| advisors::obstacles_to_flip(v, area).next().is_none()));
    if areas.is_empty() {
        check!(f, advised.is_empty(), Rule::ADVISOR_NO_FLIP, "something keeps each group of advisors as it is");
        refuse!(f, CUNNING, "{seat} has no advisors that can become fighters");
    }
    for area in areas {
        for obstacle in advisors::obstacles_to_flip(v, area) {
            fault!(f, Rule::ADVISOR_NO_FLIP, "the advisors in {area} cannot become fighters: {obstacle}");
        }
    }
    does!(f, "turns its advisors in {areas} into fighters");
    play(f, move |e| {
        for territory in areas.iter().filter_map(Area::territory) {
            e.seats[seat].bystanders.remove(territory);
        }
    })
}
