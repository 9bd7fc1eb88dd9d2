//! The Fremen and the worms: safety from them, riding them, and calling them.

use crate::catalog::Faction::{self, Fremen};
use crate::phases::{arrival, spice_blow, turn};
use crate::powers::{ally, during, first_step, may_play_special_karama};
use crate::rules::prelude::*;

const NEXUS: Stage = Stage::named("nexus");

pub(super) fn write(book: &mut Book) {
    book.lendable(Fremen, Rule::FREMEN_WORM_SAFE)
        .stoppable(Span::Use)
        .amends_for_users(MAY_BE_DEVOURED, |_, devoured| devoured.allowed = false);

    let rule = Rule::FREMEN_ALLIANCE_WORM;
    book.advantage(Fremen, rule)
        .stoppable(Span::Use)
        .on(move |e, worm: WormComing| {
            let Some(ally) = e.ally(Fremen) else { return };
            e.forget(rule, ally);
            if e.presence(ally).meets(worm.territory.places()) {
                e.then(first_step(rule, Fremen));
            }
        })
        .offers(Stage::USE, |v, f, step| {
            let ally = ally(v, f)?;
            does!(f, "shields {ally} from the worm");
            f.then(move |e| e.note(step.rule, ally, Span::Phase))
        })
        .amends(MAY_BE_DEVOURED, move |t, devoured| {
            devoured.allowed &= !(t.allied(Fremen, devoured.faction) && t.marked(rule, devoured.faction));
        });

    book.advantage(Fremen, Rule::FREMEN_WORM_RIDE)
        .stoppable(Span::Use)
        .on(|e, worm: WormWaiting| match (e.presence(Fremen) & worm.territory.places() & e.clear()).first() {
            Some(place) => e.then(first_step(Rule::FREMEN_WORM_RIDE, Fremen).place(place)),
            None => why_not!(e, Rule::FREMEN_WORM_RIDE, "no Fremen are in {} and out of the storm", worm.territory),
        })
        .offers(Stage::USE, ride)
        .between_actions()
        .if_stopped(|e, step| e.kill(Fremen, e.groups(Fremen, step.about.place.area().places()), Rule::WORM_DEVOUR));

    book.advanced(Fremen, Rule::FREMEN_EXTRA_WORMS)
        .stoppable(Span::Use)
        .on(|e, worm: ExtraWorm| {
            e.then(first_step(Rule::FREMEN_EXTRA_WORMS, Fremen).number(u8::from(worm.territory.is_some())))
        })
        .offers(Stage::USE, |_, f, step| {
            let territory = f.territory(Place::SAND)?;
            does!(f, "sends the worm to {territory}");
            f.then(move |e| spice_blow::send_worm(e, step.about.number > 0, territory))
        });

    special_karama(book);
}

/// No prompt comes between the two blows, so the Fremen get a window after each in which to call a worm.
fn special_karama(book: &mut Book) {
    let rule = Rule::FREMEN_SPECIAL_KARAMA;
    book.special_karama(Fremen, rule)
        .usable(|t, _| during(t, Phase::SpiceBlow), call_worm)
        .prompts(Stage::USE, Verb::Power(rule), Urgency::Window, |v, f, _| call_worm(v, f))
        .ranked(Rank::LAST)
        .on(|e, _: Blown| {
            if e.agenda.contains(&Task::TurnSpiceCard(Pile::B).into()) {
                offer_worm(e);
            }
        })
        .during(Phase::SpiceBlow, move |e, _: PhaseEnding| {
            offer_worm(e);
            e.then(PowerStep::new(rule, Fremen, NEXUS));
        })
        .runs(NEXUS, |e, step| {
            if let Some(Memo::Place(place)) = e.memo(step.rule, Fremen) {
                spice_blow::nexus_of_called_worm(e, place.territory());
            }
        });
}

fn offer_worm(e: &mut Engine) {
    if e.turn > 1 && may_play_special_karama(e, Fremen) {
        e.then(first_step(Rule::FREMEN_SPECIAL_KARAMA, Fremen));
    }
}

fn call_worm(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    require!(f, v.turn > 1, rule, "no worm comes on turn 1");
    let territory = f.territory(Place::SAND)?;
    does!(f, "calls a worm to {territory}");
    let is_phase_end = turn::is_phase_end(v);
    f.then(move |e| {
        e.remember(rule, Fremen, Span::Phase, Memo::Place(territory.places().first().unwrap_or_default()));
        spice_blow::rise(e, territory);
        // At the end of the phase the step that holds this worm's Nexus has already run, so it is queued again.
        if is_phase_end {
            e.then(PowerStep::new(rule, Fremen, NEXUS));
            turn::reopen_phase_end(e);
        }
    })
}

fn ride(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let from = step.about.place.area();
    let limits = "a ride ends in a territory, within storm, stronghold and ally limits";
    let landing = arrival::landing(v, f, v.arrakis() - from.places());
    let to = landing.map_err(|halt| f.citing(halt, Rule::FREMEN_RIDE_LIMITS, limits))?;
    let riders = f.forces(v.groups(Fremen, from.places() & v.clear()), 1..=Faction::FORCES)?;
    why_applied!(v, Rule::FREMEN_RIDE_LIMITS, "the ride starts and ends out of the storm");
    does!(f, "rides the worm from {from} to {to} with {}", riders.total());
    f.send(riders, to, step.rule);
    f.then(move |e| arrival::enter(e, Fremen, to, riders.total().total(), false))
}
