//! The Storm phase.

use std::ops::RangeInclusive;

use super::casualties;
use crate::rules::prelude::*;

/// What each of the two dialers may dial, for the first storm and for a later one.
const FIRST_DIAL: RangeInclusive<u16> = 0..=20;
const LATER_DIAL: RangeInclusive<u16> = 1..=3;

/// The storm deck has one card for each distance from 1 to this.
const STORM_CARDS: usize = 6;

/// The distance on a storm card, from a deck that is shuffled each time.
pub(crate) fn draw_card(dice: &mut Dice) -> u8 {
    1 + dice.below(STORM_CARDS) as u8
}

/// Shows a seat the storm card that has been drawn for the next storm.
pub(crate) fn show_next_card(e: &mut Engine, seat: Faction, rule: Rule) {
    let Some(sectors) = e.state.hidden.next_storm else { return why_not!(e, rule, "no storm card has been drawn") };
    e.secrets(seat).learned.next_storm = Some(sectors);
    whisper!(e, rule, seat, "{seat} sees that the next storm card is {sectors}");
}

fn dial_rule(p: &Public) -> Rule {
    if p.storm.is_none() { Rule::STORM_FIRST } else { Rule::STORM_DIAL }
}

/// Whether it is the Storm phase, and the storm has yet to move.
pub(crate) fn is_coming(p: &Public) -> bool {
    let leads_to_the_move = |step: &Step| {
        matches!(step, Step::Do(Task::RunPhase | Task::SetStormDistance | Task::ReadyStorm | Task::MoveStorm))
    };
    p.phase == Phase::Storm && p.agenda.iter().any(leads_to_the_move)
}

pub(super) fn set_distance(e: &mut Engine) {
    for secrets in e.state.secrets.values_mut() {
        secrets.learned.next_storm = None;
    }
    let drawn = e.hidden().next_storm.take();
    if e.storm_distance.is_some() {
        why_not!(e, dial_rule(e), "a card has already set the distance");
    } else if let Some(sectors) = drawn {
        e.storm_distance = Some(sectors);
        let by_card = e.storm.is_some() && e.table().in_force(Rule::STORM_CARDS);
        let rule = if by_card { Rule::STORM_CARDS } else { dial_rule(e) };
        tell!(e, rule, None, "The storm is to move {}", Counted(sectors, "sector"));
    } else {
        e.ask(e.dialers, Question::StormDial);
        e.then(Task::ShowStormDials);
    }
    e.then(Task::ReadyStorm);
}

pub(super) fn dial(v: &SeatView, f: &mut Form) -> Quoted {
    f.draft.rule = dial_rule(v);
    let seat = v.seat;
    let range = if v.storm.is_none() { FIRST_DIAL } else { LATER_DIAL };
    let sectors = f.number(Key::Sectors, range)? as u8;
    f.secret(seat, "dials for the storm");
    does!(f, "dials {sectors} for the storm");
    f.then(move |e| e.secrets(seat).sealed.storm_dial = Some(sectors))
}

pub(super) fn show_dials(e: &mut Engine) {
    let mut dials: List<(Faction, u8), 2> = List::new();
    for dialer in e.dialers.iter().take(2) {
        let dial = e.secrets(dialer).sealed.storm_dial.take().unwrap_or(0);
        dials.push((dialer, dial));
    }
    if e.storm_distance.is_some() {
        why_not!(e, dial_rule(e), "a card has already set the distance");
        return;
    }
    let sectors = dials.iter().fold(0u8, |sum, (_, dial)| sum.saturating_add(*dial));
    e.storm_distance = Some(sectors);
    let shown = Listed(dials.iter().map(|(faction, dial)| format!("{faction} {dial}")));
    tell!(e, dial_rule(e), None, "The dials show {shown}: {sectors} in all");
}

pub(super) fn ready(e: &mut Engine) {
    e.announce(StormMeasured {});
    if e.storm.is_some() {
        why_applied!(e, Rule::STORM_WINDOW, "the distance is known, and the storm has not yet moved");
        e.ask(e.card_holders(), Question::StormWindow);
    }
    e.announce(StormComing {});
    e.then(Task::MoveStorm);
    e.announce(StormMoved {});
}

/// The sectors that the coming storm will hit, in order. The first storm hits only the one that it lands on.
pub(crate) fn path(p: &Public) -> impl Iterator<Item = Sector> + use<> {
    let from = p.storm.unwrap_or(Sector::STORM_START);
    let distance = p.storm_distance.unwrap_or(0);
    let steps = if p.storm.is_some() { 1..=distance.min(Sector::COUNT) } else { distance..=distance };
    steps.map(move |step| from.after(step))
}

pub(super) fn advance(e: &mut Engine) {
    let path = path(e);
    let first = e.storm.is_none();
    let from = e.storm.unwrap_or(Sector::STORM_START);
    let distance = e.storm_distance.take().unwrap_or(0);
    let to = from.after(distance);
    e.storm = Some(to);
    if first {
        tell!(e, Rule::STORM_FIRST, None, "The storm lands on {to}");
    } else {
        tell!(e, Rule::STORM_MOVE, None, "The storm moves {distance}, from {from} to {to}");
    }
    tell!(e, Rule::ORDER_FIRST_PLAYER, e.storm_order()[0], "Storm order is {}", Listed(e.storm_order()));
    let peopled: Places = e.seated().iter().map(|faction| e.presence(faction)).collect();
    for piece in path.flat_map(|sector| Piece::among(sector.places())) {
        let territory = piece.territory();
        e.pay(Purse::Board(piece), Purse::Bank, e.board_spice[piece], Rule::STORM_DAMAGE);
        if !e.shelters(territory) && (peopled.contains(piece.into()) || territory.is_stronghold()) {
            e.then(Task::StormHits(piece.into()));
        } else if peopled.contains(piece.into()) {
            why_applied!(e, Rule::STORM_SHELTER, "the forces in {territory} are sheltered");
        }
    }
}

fn storm_losses(t: &Table, faction: Faction, place: Place) -> Answer<Quantity> {
    let forces = t.forces(faction, place);
    t.ask(STORM_LOSSES.of(faction, forces.total()).at(place.area()).with(forces))
}

pub(super) fn hit(e: &mut Engine, place: Place) {
    e.reveal_stand_in_among(place.into());
    if place.territory().is_some_and(|territory| territory.shelter() == Shelter::WhileWallStands) {
        why_applied!(e, Rule::ATOMICS_AFTER, "{} has no shelter without the Shield Wall", place.area());
    }
    for faction in e.rules.catalog.in_order(e.present_in(place.into()), |faction| faction) {
        e.after_rehearsal(|t| _ = storm_losses(t, faction, place), Task::StormKills(faction, place));
    }
    if let Some(territory) = place.territory() {
        e.announce(Razed { territory });
    }
}

pub(super) fn kill(e: &mut Engine, faction: Faction, place: Place) {
    let toll = storm_losses(&e.table(), faction, place);
    e.rules.bystanders().cite_losses(&e.table(), place.into());
    casualties::take(e, faction, place, toll.forces, toll.count(), toll.by.unwrap_or(Rule::STORM_DAMAGE));
}
