//! Doing what a variant's functions have asked for, through the operations that printed rules use.

use super::passage;
use crate::phases::{alliance, bidding, casualties, revival, spice_blow, storm, turn};
use crate::powers::foresight;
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
        if self.is_idle || e.log.ignores_homebrew() {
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

fn make(e: &mut Engine, rule: Rule, alteration: Alteration) {
    match alteration {
        Alteration::Pay { from, to, spice } => pay(e, rule, from, to, spice),
        Alteration::Transfer(passage) => passage::make(e, rule, passage),
        Alteration::Arrive { faction, from, to, forces, travel } => {
            passage::arrive(e, faction, (from, to), forces, travel)
        }
        Alteration::Remove { faction, from, forces } => passage::remove(e, rule, faction, from, forces),
        Alteration::Lose { faction, place, among, count } => {
            let there = e.forces(faction, place);
            let among = among.map_or(there, |among| among.within(there));
            passage::reconsider_battles(e);
            casualties::take(e, faction, place, among, count.min(among.total()), rule);
        }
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
        Alteration::SetSlot { slot, faction, place, span, value, name } => {
            let kept =
                Kept { id: slot, span, faction, place, memo: name.or((value > 0).then_some(Memo::Number(value))) };
            e.keep_in_the_open(kept);
            tell!(e, rule, faction, "{}", e.rules.slot_in_words(kept));
        }
        Alteration::Ally(one, other) => ally(e, rule, one, other),
        Alteration::BreakAlliance(faction) => {
            passage::reconsider_battles(e);
            alliance::part(e, faction, rule);
        }
        Alteration::Look { faction, at: Glimpse::Lot } => bidding::show_lot(e, faction.into(), rule),
        Alteration::Look { faction, at: Glimpse::SpiceCard } => spice_blow::show_next_card(e, faction, rule),
        Alteration::Look { faction, at: Glimpse::StormCard } => storm::show_next_card(e, faction, rule),
        Alteration::AskPlan { of, .. } | Alteration::SeePlan { of, .. }
            if !e.battle.is_some_and(|it| !it.is_revealed() && it.fighters().contains(of)) =>
        {
            why_not!(e, rule, "{of} is making no plan")
        }
        Alteration::AskPlan { of, .. } if e.battle.is_some_and(|it| it.side(of).sealed) => {
            why_not!(e, rule, "{of} has sealed its plan already")
        }
        Alteration::AskPlan { faction, of, element } => foresight::ask_element(e, rule, faction, of, element),
        Alteration::SeePlan { faction, of } => {
            let open_prompt = e.agenda.iter().rev().find(|step| matches!(step, Step::Ask { .. }));
            let is_early = open_prompt.is_some_and(|step| step.of_power().is_some());
            foresight::see_plan(e, rule, faction, of, is_early);
        }
        Alteration::Wake(_) if e.holder_of(Leader::COMPANION).is_some() || e.is_dead(Leader::COMPANION) => {
            why_not!(e, rule, "{} has woken already", Leader::COMPANION)
        }
        Alteration::Wake(faction) => e.move_leader(Leader::COMPANION, LeaderPlace::With(faction), rule),
        Alteration::CallWorm(territory) => {
            passage::reconsider_battles(e);
            spice_blow::rise(e, territory);
        }
        Alteration::SendWorm { from, to } => spice_blow::send_worm(e, from.is_some(), to),
        Alteration::Nexus(ride) => {
            passage::reconsider_battles(e);
            spice_blow::nexus_of_called_worm(e, ride);
            turn::reopen_phase_end(e);
        }
        Alteration::SetWinners(winners) => set_winners(e, rule, winners),
        Alteration::Offer { seat, faction, place, number } => {
            offer(e, PowerStep::new(rule, seat, Stage::USE).faction(faction).place(place).number(number));
        }
    }
}

fn ally(e: &mut Engine, rule: Rule, one: Faction, other: Faction) {
    match alliance::obstacle(&e.table(), one, other) {
        _ if e.allied(one, other) => why_not!(e, rule, "{one} and {other} are allies already"),
        Some((_, why)) => tell!(e, rule, one, "{one} and {other} cannot ally: {why}"),
        None => {
            passage::reconsider_battles(e);
            alliance::join(e, one, other, rule);
        }
    }
}

fn set_winners(e: &mut Engine, rule: Rule, winners: Factions) {
    if e.victory.is_some_and(|victory| victory.winners != winners) {
        e.victory = Some(Victory { winners, rule });
        tell!(e, rule, winners.first(), "The game goes to {winners} instead");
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
    let spice = due.min(has).min(room);
    e.pay(from, to, spice, rule);

    // What an occupied face pays its occupier can be shared with an ally, as the printed faces' spice can.
    if let Some((world, Face::Occupied)) = e.rules.power(rule).and_then(|power| power.gate.face)
        && let Some(faction) = to.faction().filter(|payee| e.occupier(world) == Some(*payee))
    {
        e.announce(TributeTaken { faction, spice });
    }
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

/// Whether a seat has used a choice that it may use only `once`.
pub(super) fn is_spent(p: &Public, rule: Rule, seat: Faction) -> bool {
    p.remembers(rule, seat, Memo::Done)
}
