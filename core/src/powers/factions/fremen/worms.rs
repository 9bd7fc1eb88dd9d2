//! The Fremen and the worms: safety from them, riding them, and calling them.

use crate::catalog::Faction::{self, Fremen};
use crate::phases::{arrival, spice_blow, turn};
use crate::powers::{ally, during, first_step, is_ally_of, may_play_special_karama};
use crate::rules::prelude::*;

const IN_TURN: Stage = Stage::named("in_turn");
const NEXUS: Stage = Stage::named("nexus");

points! {
    POINTS;
    /// May a faction ride a worm?
    MAY_RIDE "may_ride": Permit[FREMEN_WORM_RIDE, DISCOVERY_MAKER_RIDE] "ride a worm" (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    // A worm would devour its riders before they could mount it.
    book.lendable_by(Fremen, Rule::FREMEN_WORM_SAFE, &[Rule::FREMEN_WORM_SAFE, Rule::FREMEN_WORM_RIDE])
        .stoppable(Span::Use)
        .amends_for_users(MAY_BE_DEVOURED, |_, devoured| devoured.allowed = false);

    let rule = Rule::FREMEN_ALLIANCE_WORM;
    book.lendable(Fremen, rule)
        .stoppable(Span::Use)
        .on_for(move |e, user, worm: WormComing| {
            let Some(ally) = e.ally(user) else { return };
            e.forget(rule, ally);
            if e.presence(ally).meets(worm.territory.places()) {
                e.then(first_step(rule, user));
            }
        })
        .offers(Stage::USE, |v, f, step| {
            let ally = ally(v, f)?;
            does!(f, "shields {ally} from the worm");
            f.then(move |e| e.note(step.rule, ally, Span::Phase))
        })
        .amends_with_users(MAY_BE_DEVOURED, move |t, users, devoured| {
            devoured.allowed &= !(is_ally_of(t, users, devoured.faction) && t.marked(rule, devoured.faction));
        });

    book.lendable(Fremen, Rule::FREMEN_WORM_RIDE)
        .stoppable(Span::Use)
        .on_for(|e, user, worm: WormWaiting| match (e.presence(user) & worm.territory.places() & e.clear()).first() {
            Some(_) if !e.table().permits(MAY_RIDE.of(user)) => {}
            Some(place) => e.then(first_step(Rule::FREMEN_WORM_RIDE, user).place(place)),
            None => why_not!(e, Rule::FREMEN_WORM_RIDE, "no {user} are in {} and out of the storm", worm.territory),
        })
        .offers(Stage::USE, |v, f, step| ride(v, f, step.about.place.area()))
        .between_actions()
        .if_stopped(|e, step| {
            e.kill(step.seat, e.groups(step.seat, step.about.place.area().places()), Rule::WORM_DEVOUR)
        });

    book.lendable(Fremen, Rule::FREMEN_EXTRA_WORMS)
        .only_advanced()
        .stoppable(Span::Use)
        .on_for(|e, user, worm: ExtraWorm| {
            e.marks.clear_of(Rule::FREMEN_EXTRA_WORMS);
            e.then(PowerStep::new(Rule::FREMEN_EXTRA_WORMS, user, IN_TURN).number(u8::from(worm.territory.is_some())))
        })
        .runs(IN_TURN, |e, step| {
            if e.mark(step.rule).is_none() {
                e.then(step.at(Stage::USE));
            }
        })
        .offers(Stage::USE, |_, f, step| {
            let territory = f.territory(Place::SAND)?;
            does!(f, "sends the worm to {territory}");
            f.then(move |e| {
                // A worm is sent once, so the mark tells whoever else has the advantage that this one has gone.
                if e.rules.users(step.rule).len() > 1 {
                    e.note(step.rule, step.seat, Span::Phase);
                }
                spice_blow::send_worm(e, step.about.number > 0, territory)
            })
        });

    special_karama(book);
}

/// No prompt comes between the two blows, so the Fremen get a window after each in which to call a worm.
fn special_karama(book: &mut Book) {
    let rule = Rule::FREMEN_SPECIAL_KARAMA;
    book.lendable(Fremen, rule)
        .costs_a_karama()
        .usable(|t, _| during(t, Phase::SpiceBlow), call_worm)
        .prompts(Stage::USE, Verb::Power(rule), Urgency::Window, |v, f, _| call_worm(v, f))
        .ranked(Rank::LAST)
        .on_for(|e, user, _: Blown| {
            if e.agenda.contains(&Task::TurnSpiceCard(Pile::B).into()) {
                offer_worm(e, user);
            }
        })
        .during_for(Phase::SpiceBlow, move |e, user, _: PhaseEnding| {
            offer_worm(e, user);
            e.then(PowerStep::new(rule, user, NEXUS));
        })
        .runs(NEXUS, |e, step| {
            if let Some(Memo::Place(place)) = e.memo(step.rule, step.seat) {
                spice_blow::nexus_of_called_worm(e, place.territory());
            }
        });
}

fn offer_worm(e: &mut Engine, user: Faction) {
    if e.turn > 1 && may_play_special_karama(e, user) {
        e.then(first_step(Rule::FREMEN_SPECIAL_KARAMA, user));
    }
}

fn call_worm(v: &SeatView, f: &mut Form) -> Quoted {
    let (rule, user) = (f.draft.rule, v.seat);
    require!(f, v.turn > 1, rule, "no worm comes on turn 1");
    let territory = f.territory(Place::SAND)?;
    does!(f, "calls a worm to {territory}");
    let is_phase_end = turn::is_phase_end(v);
    f.then(move |e| {
        e.remember(rule, user, Span::Phase, Memo::Place(territory.places().first().unwrap_or_default()));
        spice_blow::rise(e, territory);
        // At the end of the phase the step that holds this worm's Nexus has already run, so it is queued again.
        if is_phase_end {
            e.then(PowerStep::new(rule, user, NEXUS));
            turn::reopen_phase_end(e);
        }
    })
}

/// Reads where a ride ends, among some places.
pub(in crate::powers) fn read_landing(v: &SeatView, f: &mut Form, among: Places) -> Result<Place, Halt> {
    if let Some(rule) = v.quiet().forbidder(MAY_RIDE.of(v.seat)) {
        refuse!(f, rule, "{} may not ride a worm this turn", v.seat);
    }
    f.draft.deed = Deed::Use { by: v.seat, rule: f.draft.rule };
    let limits = "a ride ends in a territory, within storm, stronghold and ally limits";
    arrival::landing(v, f, among).map_err(|halt| f.citing(halt, Rule::FREMEN_RIDE_LIMITS, limits))
}

fn ride(v: &SeatView, f: &mut Form, from: Area) -> Quoted {
    let to = read_landing(v, f, v.arrakis() - from.places())?;
    let riders = f.forces(v.groups(v.seat, from.places() & v.clear()), 1..=Faction::FORCES)?;
    mount(v, f, from, to, riders)
}

/// Ends the form of a ride.
pub(in crate::powers) fn mount(v: &SeatView, f: &mut Form, from: Area, to: Place, riders: Groups) -> Quoted {
    let user = v.seat;
    why_applied!(v, Rule::FREMEN_RIDE_LIMITS, "the ride starts and ends out of the storm");
    does!(f, "rides the worm from {from} to {to} with {}", riders.total());
    f.send(riders, to, f.draft.rule);
    f.then(move |e| arrival::enter(e, user, to, riders.total().total(), false))
}
