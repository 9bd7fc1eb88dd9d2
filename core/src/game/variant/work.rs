//! Doing what a variant's functions have asked for, through the operations that printed rules use.

use crate::phases::{revival, turn};
use crate::rules::prelude::*;

/// Far more effects than one action leads to, unless rules set each other off without end.
const MOST_EFFECTS: usize = 2000;

/// Does the steps of homebrew rules during one run of the agenda.
#[derive(Default)]
pub(in crate::game) struct HomebrewWorker {
    effects: usize,
    is_idle: bool,
}

impl HomebrewWorker {
    /// A worker that does nothing. Homebrew rules must not react while a position is being laid out.
    pub(in crate::game) fn idle() -> Self {
        Self { effects: 0, is_idle: true }
    }

    pub(in crate::game) fn work(&mut self, e: &mut Engine, rule: Rule, work: Work) {
        if self.is_idle {
            return;
        }
        let rules = e.rules;
        let Some(power) = rules.power(rule) else { return };
        let Some(homebrew) = rules.homebrew_of(rule) else { return };
        match work {
            Work::React(moment) => {
                // An advantage that is used in a battle has already had its Karama window, before the plans.
                let may_be_stopped = power.gate.stoppable.is_some() && power.in_battle.is_none();
                homebrew.react(e, moment, may_be_stopped);
            }
            Work::Proceed(_) if e.is_stopped(rule) => {}
            Work::Proceed(moment) => homebrew.react(e, moment, false),
            Work::ReopenPhaseEnd => turn::reopen_phase_end(e),
            Work::Make(_) if self.effects == MOST_EFFECTS => {
                let fault =
                    format!("one action led to {MOST_EFFECTS} effects; do its rules react to their own effects?");
                e.log.fail(rule, homebrew.blame_effects(&fault));
            }
            Work::Make(alteration) => {
                self.effects += 1;
                make(e, rule, alteration);
            }
        }
    }
}

/// The index of the lowest step of the agenda that counts on forces, cards or leaders that this alteration could move.
/// The alteration has to wait until that step is done.
pub(super) fn blocker(t: &Table, alteration: Alteration) -> Option<usize> {
    let moves_forces = match alteration {
        Alteration::Pay { .. }
        | Alteration::ShowHand { .. }
        | Alteration::SetSlot { .. }
        | Alteration::Offer { .. } => {
            return None;
        }
        other => matches!(other, Alteration::Transfer(_)),
    };
    t.agenda.iter().position(|step| match *step {
        Step::Do(Task::DealCards) => true,
        Step::Do(Task::Battle) => t.battle.is_some_and(|it| it.is_revealed() && it.stage != BattleStage::Close),
        Step::Ask { question: Question::Casualties { .. } | Question::Return | Question::HandLimit(_), .. } => true,
        Step::Do(Task::Power(step)) | Step::Ask { question: Question::Power(step), .. } => {
            let between_actions = t.rules.prompt(step).is_some_and(|prompt| prompt.between_actions);
            !moves_forces && !between_actions && t.rules.homebrew_of(step.rule).is_none()
        }
        _ => false,
    })
}

/// Puts a step back beneath its [`blocker`], if it has one, after any that wait there already.
pub(in crate::game) fn postpone(e: &mut Engine, rule: Rule, work: Work) -> bool {
    let Work::Make(alteration) = work else { return false };
    let Some(blocker) = blocker(&e.table(), alteration) else { return false };
    let waits = |step: &&Step| matches!(step, Step::Do(Task::Homebrew { work: Work::Make(_), .. }));
    let index = blocker - e.agenda[..blocker].iter().rev().take_while(waits).count();
    e.insert_step(index, Task::Homebrew { rule, work }.into());
    true
}

/// The transfers that move as many of a passage's forces as are there, or the reason that they cannot go. Forces that
/// the transfers in `taken` already move are not counted.
pub(super) fn route(
    t: &Table,
    passage: ForceTransfer,
    taken: &[Transfer],
    rule: Rule,
) -> Result<Vec<Transfer>, String> {
    let ForceTransfer { faction, from, to, forces } = passage;
    let places = |at: Location| if at.area() == Area::Reserves { t.rules.homes(faction) } else { at.places() };
    let open = places(to) & t.places_for(faction);
    // In a territory of several sectors, prefer a sector clear of the storm, and one where the faction has forces.
    let sectors = [open & t.presence(faction) & t.clear(), open & t.clear(), open];
    let Some(place) = sectors.into_iter().find_map(Places::first).filter(|it| !t.allys_worlds(faction).contains(*it))
    else {
        return Err(format!("{faction} forces cannot go to its ally's world"));
    };
    let gone = taken.iter().filter(|it| it.faction == faction).map(|it| (it.from, it.forces)).collect();
    let there = t.groups(faction, places(from)).without(&gone);
    let groups = there.take(match forces {
        Count::Number(count) => there.total().first(count),
        Count::Typed(forces) => forces,
    });
    let mut transfers = match to.area() {
        Area::Reserves => t.homeward(faction, groups, rule),
        _ => groups.sent(faction, place, rule).collect(),
    };
    transfers.retain(|transfer| transfer.from != transfer.to);
    Ok(transfers)
}

/// Forces have moved, so whoever was to name a battle may have none. The next to have one is asked afresh.
pub(super) fn reconsider_battles(e: &mut Engine) {
    for step in &mut e.agenda {
        if let Step::Ask { question: Question::Fight, waiting } = step {
            *waiting = Factions::EMPTY;
        }
    }
}

fn make(e: &mut Engine, rule: Rule, alteration: Alteration) {
    match alteration {
        Alteration::Pay { from, to, spice } => pay(e, rule, from, to, spice),
        Alteration::Transfer(passage) => match route(&e.table(), passage, &[], rule) {
            Ok(transfers) if transfers.is_empty() => {
                why_not!(e, rule, "{} has no such forces in {}", passage.faction, passage.from.area())
            }
            Ok(transfers) => {
                e.transfer(transfers);
                reconsider_battles(e);
            }
            Err(why) => tell!(e, rule, passage.faction, "{why}"),
        },
        Alteration::Draw { faction, count } => {
            for _ in 0..count {
                if !e.table().has_room(faction) {
                    tell!(e, rule, faction, "{faction} has a full hand, and draws no more");
                    return;
                }
                e.draw(CardPlace::Hand(faction), rule);
            }
        }
        Alteration::Discard { faction, cards } => {
            let mut hand = e.state.secrets[faction].hand;
            let is_held = |card: &Card| take_copy(&mut hand, *card);
            e.discard(faction, cards.into_iter().filter(is_held), rule);
        }
        Alteration::DiscardAtRandom { faction, .. } | Alteration::GiveCard { from: faction, .. }
            if e.hand_size(faction) == 0 =>
        {
            why_not!(e, rule, "{faction} has no card")
        }
        Alteration::DiscardAtRandom { faction, count } => e.discard_at_random(faction, count.into(), rule),
        Alteration::GiveCard { from, to, .. } if !e.table().has_room(to) => {
            tell!(e, rule, to, "{to} has a full hand, so {from} gives it no card");
        }
        Alteration::GiveCard { from, to, card } => {
            let hand = e.state.secrets[from].hand;
            let given = card.or_else(|| e.draw_one(hand.iter().copied())).filter(|card| hand.contains(card));
            if let Some(card) = given {
                e.give_card(card, from, to, rule);
            }
        }
        Alteration::ShowHand { faction, to } => {
            tell!(e, rule, faction, "{faction} shows {to} its hand");
            e.reveal_hand(to, faction);
            whisper!(e, rule, to, "{to} sees the {faction} hand: {}", Listed(e.state.secrets[faction].hand));
        }
        Alteration::KillLeader(leader) if e.holder_of(leader).is_some() && !e.is_dead(leader) => {
            e.kill_leader(leader, rule)
        }
        Alteration::KillLeader(leader) => tell!(e, rule, None, "{leader} is not in play, and so does not die"),
        Alteration::ReviveLeader(leader) => match leader.faction().filter(|_| e.dead.contains(leader)) {
            Some(faction) => revival::restore(e, faction, leader, rule),
            None => why_not!(e, rule, "{leader} is not known to be in the Tanks"),
        },
        Alteration::SetSlot { slot, faction, span, value } => {
            e.forget(slot, faction);
            if value > 0 {
                e.remember(slot, faction, span, Memo::Number(value));
            }
            let name = e.rules.variant_slots().iter().find(|it| it.id == slot).map_or("", |it| &it.name);
            tell!(e, rule, faction, "The {} of {faction} is now {value}", name.replace('_', " "));
        }
        Alteration::Offer { seat, faction, place, number } => {
            offer(e, PowerStep::new(rule, seat, Stage::USE).faction(faction).place(place).number(number));
        }
    }
}

/// The most that a purse can take in.
pub(super) fn room_in(held: Spice) -> Spice {
    MOST_SPICE.saturating_sub(held)
}

fn pay(e: &mut Engine, rule: Rule, from: Purse, to: Purse, due: Spice) {
    let has = if let Purse::Seat(payer) = from { e.view(payer).spendable() } else { e.spice_in(from) };
    let room = if to == Purse::Bank { due } else { room_in(e.spice_in(to)) };
    if due == 0 {
        why_not!(e, rule, "no spice is due");
    } else if has < due {
        term!(e, rule, "{due} is due from {from}, which has only {has} to give");
    }
    e.pay(from, to, due.min(has).min(room), rule);
}

/// Offers a rule's choice. A Homeworld face still offers it if the face's own effects have turned the card over.
fn offer(e: &mut Engine, step: PowerStep) {
    let rule = step.rule;
    let seat = step.seat;
    if e.rules.prompt(step).is_none() || e.victory.is_some() || e.is_stopped(rule) {
        why_not!(e, rule, "its choice is not offered, since the game is over or a Karama has stopped it");
        return;
    }
    if is_spent(e, rule, seat) {
        why_not!(e, rule, "{seat} has had its one use");
        return;
    }
    e.ask(seat, Question::Power(step));
    why_applied!(e, rule, "it gives {seat} its choice");
}

/// Whether a seat has used a choice that it may use only `once`. Nothing else marks a variant's rule.
pub(super) fn is_spent(p: &Public, rule: Rule, seat: Faction) -> bool {
    p.marked(rule, seat)
}
