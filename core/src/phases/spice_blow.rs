//! Spice Blow: each pile's run of cards, with its worms.

use crate::catalog::rulings::WormAfterReshuffle;
use crate::rules::prelude::*;

pub(super) fn begin(e: &mut Engine) {
    e.then(Task::TurnSpiceCard(Pile::A));
    e.then(Task::EndRun);
    if e.rules.is_advanced() {
        why_applied!(e, Rule::BLOW_DOUBLE, "pile A runs first, then pile B");
        e.then(Task::TurnSpiceCard(Pile::B));
        e.then(Task::EndRun);
    }
    e.then(Task::ReturnSpiceCards);
}

/// The top Spice card, after rebuilding an empty deck.
pub(crate) fn top_card(e: &mut Engine) -> Option<SpiceCard> {
    let hidden = e.hidden();
    if hidden.spice_deck.is_empty() {
        std::mem::swap(&mut hidden.spice_deck, &mut hidden.spice_discards);
        hidden.chance.roll(|dice| dice.shuffle(&mut hidden.spice_deck));
        tell!(e, Rule::GAME_RESHUFFLE, None, "The discards are shuffled into a new Spice deck");
        if e.rules.rulings.worm_after_reshuffle == WormAfterReshuffle::NoTarget {
            e.blow.last = [None; 2];
        }
    }
    e.state.hidden.spice_deck.last().copied()
}

pub(super) fn turn_card(e: &mut Engine, pile: Pile) {
    let Some(card) = top_card(e) else { return };
    e.hidden().spice_deck.pop();
    for secrets in e.state.secrets.values_mut() {
        secrets.learned.next_spice_card = None;
    }
    if card.blow().is_some() {
        e.hidden().spice_discards.push(card);
        e.announce(BlowComing { card });
        e.then(Task::Blow(pile, card));
        return;
    }
    if e.turn == 1 {
        e.blow.set_aside.push(card);
        tell!(e, Rule::BLOW_FIRST_TURN, None, "{card} is turned and set aside: it does nothing on turn 1");
    } else if card.is_worm() {
        e.hidden().spice_discards.push(card);
        tell!(e, Rule::SPICE_SHAI_HULUD, None, "{card} is turned");
        why_applied!(e, Rule::WORM_REDRAW, "cards are turned until a territory comes");
        e.announce(WormTurned {});
        worm(e, pile, card);
    } else {
        e.blow.set_aside.push(card);
        e.announce(SpiceCardTurned { card });
    }
    e.then(Task::TurnSpiceCard(pile));
}

pub(super) fn blow(e: &mut Engine, pile: Pile, card: SpiceCard) {
    let Some((piece, usual)) = card.blow() else { return };
    let printed = e.rules.blow(card, usual);
    e.blow.last[pile as usize] = Some(piece.territory());
    let mut spice = e.table().ask(BLOW_SIZE.of(None, printed)).number;
    if e.stormbound().contains(piece.into()) {
        tell!(e, Rule::BLOW_STORM, None, "{piece} is turned, but it is in the storm: no spice is placed");
        spice = 0;
    }
    e.pay(Purse::Bank, Purse::Board(piece), spice, Rule::BLOW_TERRITORY);
    e.announce(Blown { piece, spice });
}

/// A worm comes onto a pile. Only the first of a run devours there, but each can be ridden.
pub(crate) fn worm(e: &mut Engine, pile: Pile, card: SpiceCard) {
    if e.table().quiet().count(WORM_RISES.of(None, 1u8)) == 0 {
        e.announce(SpiceCardTurned { card });
        return;
    }
    let territory = e.blow.last[pile as usize];
    e.blow.worms += 1;
    match territory {
        Some(territory) if e.blow.worms == 1 => rise(e, territory),
        None if e.blow.worms == 1 => {
            why_not!(e, Rule::WORM_DEVOUR, "there is no territory card on this pile, so the worm devours nothing")
        }
        _ => e.announce(ExtraWorm { territory }),
    }
    if e.heeds::<WormRisen>() {
        e.then(Task::WormRisen { card, rides: e.blow.rides.len() as u8 });
    }
    if let Some(territory) = territory {
        allow_ride(e, territory);
    }
}

/// `rides` is how many worms of the run could be ridden before this one came.
#[cold]
pub(super) fn finish_worm(e: &mut Engine, card: SpiceCard, rides: u8) {
    e.announce(WormRisen { card, territory: e.blow.rides.get(usize::from(rides)).copied() });
}

pub(crate) fn allow_ride(e: &mut Engine, territory: Territory) {
    e.blow.rides.try_push(territory);
}

/// A worm that has just been turned rises in `to`. It can be ridden from there, and no longer from where it was turned.
pub(crate) fn send_worm(e: &mut Engine, had_a_territory: bool, to: Territory) {
    let rides = e.blow.rides.len().saturating_sub(had_a_territory.into());
    e.blow.rides.truncate(rides);
    allow_ride(e, to);
    rise(e, to);
}

/// Holds a Nexus for a worm that was called and not turned, and then lets that worm be ridden.
pub(crate) fn nexus_of_called_worm(e: &mut Engine, territory: Option<Territory>) {
    if let Some(territory) = territory {
        allow_ride(e, territory);
    }
    e.then(Task::Nexus);
    e.then(Task::Rides);
}

/// Shows a seat the top card of the Spice deck.
pub(crate) fn show_next_card(e: &mut Engine, seat: Faction, rule: Rule) {
    if let Some(card) = top_card(e) {
        e.secrets(seat).learned.next_spice_card = Some(card);
        whisper!(e, rule, seat, "{seat} sees that the next Spice card is {card}");
    }
}

/// A worm devours a territory.
pub(crate) fn rise(e: &mut Engine, territory: Territory) {
    tell!(e, Rule::WORM_DEVOUR, None, "A worm rises in {territory}");
    e.announce(WormComing { territory });
    e.then(Task::ThreatenWorm(territory));
}

fn prey(t: &Table, territory: Territory) -> Factions {
    let devoured = |faction| t.permits(MAY_BE_DEVOURED.of(faction).at(territory.into()));
    t.present_in(territory.places()).filter(devoured)
}

pub(super) fn threaten(e: &mut Engine, territory: Territory) {
    e.after_rehearsal(|t| _ = prey(t, territory), Task::Devour(territory));
}

pub(super) fn devour(e: &mut Engine, territory: Territory) {
    let places = territory.places();
    let prey = prey(&e.table(), territory);
    if e.tokens.stand_in.is_some_and(|(owner, _)| prey.contains(owner)) {
        e.reveal_stand_in_among(places);
    }
    e.destroy_spice(places, Rule::WORM_DEVOUR);
    e.rules.bystanders().cite_losses(&e.table(), places);
    e.transfer(e.table().slaughter(prey, places, Rule::WORM_DEVOUR));
}

pub(super) fn end_run(e: &mut Engine) {
    let worms = std::mem::take(&mut e.blow.worms);
    if worms > 0 {
        e.announce(NexusComing { worms });
        e.then(Task::NexusOfRun);
        e.then(Task::Rides);
    } else {
        why_not!(e, Rule::NEXUS_TIMING, "no worm came in this run");
    }
}

pub(super) fn nexus_of_run(e: &mut Engine) {
    match e.table().decide(NEXUS_HELD.of(None, 1u8), |nexus| nexus.number > 0) {
        (false, Some(rule)) => why_applied!(e, rule, "this run of Spice cards has no Nexus"),
        _ => e.then(Task::Nexus),
    }
}

pub(super) fn rides(e: &mut Engine) {
    for territory in std::mem::take(&mut e.blow.rides) {
        e.announce(WormWaiting { territory });
    }
    e.announce(RidesOver {});
}

/// What was set aside on turn 1 is shuffled back.
pub(super) fn return_cards(e: &mut Engine) {
    if e.turn == 1 && !e.blow.set_aside.is_empty() {
        let aside = std::mem::take(&mut e.blow.set_aside);
        let hidden = e.hidden();
        hidden.spice_deck.extend(aside);
        hidden.chance.roll(|dice| dice.shuffle(&mut hidden.spice_deck));
    }
}
