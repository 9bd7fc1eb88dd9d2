//! The Fremen and the storm, in the Advanced game: its cards, and halved losses.

use crate::catalog::Faction::Fremen;
use crate::phases::{casualties, storm};
use crate::powers::first_step;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.advanced(Fremen, Rule::STORM_CARDS)
        .on(|e, _: StormMoved| {
            draw_storm_card(e);
            if e.table().in_force(Rule::FREMEN_STORM_FORESIGHT) {
                e.attempt(first_step(Rule::FREMEN_STORM_FORESIGHT, Fremen));
            }
        })
        // A position starts with no card drawn.
        .on(|e, began: PhaseBegan| {
            if began.phase == Phase::Storm && e.storm.is_some() && e.state.hidden.next_storm.is_none() {
                draw_storm_card(e);
            }
        });

    book.advanced(Fremen, Rule::FREMEN_STORM_FORESIGHT).stoppable(Span::Use).runs(Stage::USE, |e, step| {
        let sectors = e.state.hidden.next_storm;
        e.secrets(Fremen).learned.next_storm = sectors;
        whisper!(e, step.rule, Fremen, "Fremen sees that the next storm card is {}", sectors.unwrap_or_default());
    });

    book.advanced(Fremen, Rule::FREMEN_STORM_LOSSES).stoppable(Span::Use).amends_of(
        Rule::STORM_DAMAGE,
        |_, losses: &mut Quantity| {
            if losses.is_for(Fremen) {
                losses.number = losses.number.div_ceil(2);
            }
        },
    );

    book.advanced(Fremen, Rule::FREMEN_STORM_SHIPMENT)
        .stoppable(Span::Turn)
        .amends_of(Rule::SHIPMENT_STORM, |t, access: &mut Access| {
            if access.faction == Fremen {
                access.to |= t.stormbound();
            }
        })
        .ranked(Rank::SET)
        .on(|e, Shipped { faction, to, forces, .. }| {
            if faction == Fremen && e.stormbound().contains(to) {
                let forces = forces.within(e.forces(Fremen, to));
                casualties::take(e, Fremen, to, forces, forces.total().div_ceil(2), Rule::FREMEN_STORM_SHIPMENT);
            }
        });
}

fn draw_storm_card(e: &mut Engine) {
    e.hidden().next_storm = Some(e.roll(storm::draw_card));
}
