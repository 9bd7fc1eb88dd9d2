//! The Fremen and the storm, in the Advanced game: its cards, and halved losses.

use crate::catalog::Faction::Fremen;
use crate::phases::{casualties, storm};
use crate::powers::first_step;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.lendable_by(Fremen, Rule::STORM_CARDS, &[Rule::FREMEN_STORM_FORESIGHT])
        .only_advanced()
        .on(|e, _: StormMoved| {
            draw_storm_card(e);
            if e.table().in_force(Rule::FREMEN_STORM_FORESIGHT) {
                for user in e.rules.users(Rule::FREMEN_STORM_FORESIGHT) {
                    e.attempt(first_step(Rule::FREMEN_STORM_FORESIGHT, user));
                }
            }
        })
        // A position starts with no card drawn.
        .during(Phase::Storm, |e, _: PhaseBegan| {
            if e.storm.is_some() && e.state.hidden.next_storm.is_none() {
                draw_storm_card(e);
            }
        });

    book.lendable(Fremen, Rule::FREMEN_STORM_FORESIGHT)
        .only_advanced()
        .stoppable(Span::Use)
        .runs(Stage::USE, |e, step| storm::show_next_card(e, step.seat, step.rule));

    book.lendable_by(Fremen, Rule::FREMEN_STORM_LOSSES, &[Rule::FREMEN_STORM_LOSSES, Rule::FREMEN_STORM_SHIPMENT])
        .only_advanced()
        .stoppable(Span::Use)
        .amends_for_users(STORM_LOSSES, |_, losses| losses.number = losses.number.div_ceil(2));

    book.lendable(Fremen, Rule::FREMEN_STORM_SHIPMENT)
        .only_advanced()
        .amends_for_users(STORM_ACCESS, |t, access| {
            if access.from_reserves {
                access.to |= t.stormbound();
            }
        })
        .ranked(Rank::SET)
        .on_for(land_in_storm)
        .runs(Stage::USE, take_landing_losses);
}

/// No Karama stops the shipment, but one can stop the halving of its losses.
fn land_in_storm(e: &mut Engine, user: Faction, Shipped { faction, to, forces, .. }: Shipped) {
    if faction != user || !e.stormbound().contains(to) {
        return;
    }
    if forces.total() > 1 && e.table().in_force(Rule::FREMEN_STORM_LOSSES) {
        e.open_window([Rule::FREMEN_STORM_LOSSES].into_iter().collect());
    }
    e.then(first_step(Rule::FREMEN_STORM_SHIPMENT, user).place(to).forces(forces));
}

fn take_landing_losses(e: &mut Engine, step: PowerStep) {
    let place = step.about.place;
    let landed = step.about.forces.within(e.forces(step.seat, place));
    let lost = if e.is_stopped(Rule::FREMEN_STORM_LOSSES) { landed.total() } else { landed.total().div_ceil(2) };
    casualties::take(e, step.seat, place, landed, lost, step.rule);
}

fn draw_storm_card(e: &mut Engine) {
    e.hidden().next_storm = Some(e.roll(storm::draw_card));
}
