//! The frame of a turn: each phase's start and end, and the rollover.

use super::{mentat, shipping_order, spice_blow};
use crate::rules::prelude::*;

/// Starts a phase with a window in which any seat may act before the phase itself runs.
pub(super) fn begin_phase(e: &mut Engine, phase: Phase) {
    e.phase = phase;
    e.expire(Span::Phase);
    e.to_act = e.seated();
    e.row = Row::default();
    for secrets in e.state.secrets.values_mut() {
        secrets.pledged = 0;
        secrets.promised = 0;
    }
    e.write(Rule::GAME_LENGTH, None, || What::Began);
    e.lastly([Task::RunPhase]);
    e.ask(e.seated(), Question::PhaseStart);
}

pub(super) fn run_phase(e: &mut Engine) {
    let phase = e.phase;
    match phase.next() {
        Some(next) => e.lastly([Task::ClosePhase, Task::BeginPhase(next)]),
        None => e.lastly([Task::ClosePhase, Task::CheckVictory, Task::Rollover]),
    }
    e.announce_lastly(PhaseEnding { phase });
    if phase == Phase::Mentat {
        mentat::release_held_spice(e);
    }
    e.announce(PhaseBegan { phase });
    match phase {
        Phase::Setup | Phase::Mentat => {}
        Phase::Storm => e.then(Task::SetStormDistance),
        Phase::SpiceBlow => spice_blow::begin(e),
        Phase::Charity => e.ask(e.seated(), Question::Charity),
        Phase::Bidding => e.then(Task::CountRow),
        Phase::Revival => e.then(Task::NextReviver),
        Phase::Shipment => shipping_order::begin(e),
        Phase::Battle => e.then(Task::NextBattle),
        Phase::Collection => e.then(Task::Gather),
    }
}

/// The factions that have something that they may do as a phase ends.
fn closers(t: &Table) -> Factions {
    t.peek(PhaseClosers { phase: t.phase, seats: Factions::EMPTY }).seats & t.seated()
}

pub(super) fn close_phase(e: &mut Engine) {
    let waiting = closers(&e.table());
    e.announce_lastly(PhaseEnded { phase: e.phase });
    e.ask(waiting, Question::PhaseEnd);
}

pub(crate) fn is_phase_end(t: &Table) -> bool {
    t.question() == Some(&Question::PhaseEnd)
}

pub(crate) fn is_end_of(t: &Table, phase: Phase) -> bool {
    t.phase == phase && is_phase_end(t)
}

/// A phase's end stays open until all have passed since the last thing was done in it.
pub(crate) fn reopen_phase_end(e: &mut Engine) {
    let closers = closers(&e.table());
    for step in &mut e.agenda {
        if let Step::Ask { question: Question::PhaseEnd, waiting } = step {
            *waiting = closers;
        }
    }
}

pub(super) fn roll_over(e: &mut Engine) {
    e.expire(Span::Turn);
    e.commitments.clear();
    for seat in e.seats.values_mut() {
        seat.this_turn = Activity::default();
    }
    e.watch(None, &[], |observer| observer.roll_over());
    e.phase = Phase::Storm;
    e.announce(TurnBegan {});
    e.then(Task::BeginPhase(Phase::Storm));
}

pub(super) fn trim_hands(e: &mut Engine) {
    for faction in e.storm_order() {
        if e.hand_size(faction) > e.table().hand_limit(faction) {
            e.ask(faction, Question::HandLimit(Rule::BIDDING_HAND_LIMIT));
        }
    }
}

pub(super) fn discard_down(v: &SeatView, f: &mut Form, rule: Rule) -> Quoted {
    let seat = v.seat;
    let limit = v.cited_hand_limit(v.seat);
    let over = v.hand_size(seat).saturating_sub(limit);
    let cards = f.cards(Key::Value, v.secrets.hand, over..=over)?;
    does!(f, "discards {} to come down to {limit}", Listed(cards));
    f.then(move |e| e.discard(seat, cards, rule))
}
