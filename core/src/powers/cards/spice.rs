//! Harvester, Thumper and Sandtrout, which change the Spice Blow.

use crate::phases::{alliance, spice_blow};
use crate::powers::open_card_window;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.card(Card::Harvester)
        .on(|e, Blown { piece, spice }| match spice {
            0 => why_not!(e, Rule::CARD_HARVESTER, "a blow in the storm stays nothing"),
            _ => open_card_window(e, Card::Harvester, e.card_holders(), |step| step.place(piece.into()).number(spice)),
        })
        .prompts(Stage::USE, Verb::Play(Card::Harvester), Urgency::Window, |_, f, step| {
            let piece = step.about.place.piece().unwrap_or_default();
            does!(f, "plays {} to double the blow in {piece}", f.played(Card::Harvester));
            f.pay(Purse::Bank, Purse::Board(piece), step.about.number, step.rule);
            f.done()
        });

    let rule = Rule::CARD_THUMPER;
    book.card(Card::Thumper)
        .usable(
            |t, _| t.phase == Phase::SpiceBlow && t.question() == Some(&Question::PhaseStart),
            |v, f| {
                let seat = v.seat;
                let outcome = if v.turn == 1 { ", which calls no worm on turn 1" } else { " to call a worm" };
                does!(f, "plays {}{outcome}", f.played(Card::Thumper));
                f.then(move |e| e.note(Rule::CARD_THUMPER, seat, Span::Phase))
            },
        )
        .during(Phase::SpiceBlow, move |e, _: PhaseBegan| {
            if e.turn > 1 && e.mark(rule).is_some() {
                spice_blow::worm(e, Pile::A, SpiceCard::ShaiHulud);
            }
        });

    sandtrout(book);
}

/// When the Sandtrout cancels a worm, a mark records how many worms the run has had. The next blow is doubled if that
/// number is still the same, which means that no other worm came in between.
fn sandtrout(book: &mut Book) {
    let is_waiting = |p: &Public| p.blow.set_aside.contains(&SpiceCard::Sandtrout);
    book.rule(Rule::SPICE_SANDTROUT).on(|e, SpiceCardTurned { card }| {
        if card == SpiceCard::Sandtrout {
            tell!(e, Rule::SPICE_SANDTROUT, None, "Sandtrout is turned: every alliance ends, and it waits for a worm");
            for faction in e.seated() {
                alliance::part(e, faction, Rule::SPICE_SANDTROUT);
            }
        }
    });

    let rule = Rule::SPICE_SANDTROUT_WORM;
    book.rule(rule)
        .amends(WORM_RISES, move |t, worms| {
            if is_waiting(t) {
                worms.number = 0;
            }
        })
        .on(move |e, SpiceCardTurned { card }| {
            if card.is_worm() && is_waiting(e) {
                tell!(e, rule, None, "The worm does nothing, and is discarded with the Sandtrout");
                e.blow.set_aside.retain(|card| *card != SpiceCard::Sandtrout);
                e.hidden().spice_discards.push(SpiceCard::Sandtrout);
                e.remember(rule, e.clerk(), Span::Phase, Memo::Number(e.blow.worms.into()));
            }
        })
        .amends(BLOW_SIZE, move |t, blow| {
            if t.mark(rule).is_some_and(|mark| mark.memo == Memo::Number(t.blow.worms.into())) {
                blow.number *= 2;
            }
        })
        .on(move |e, _: Blown| e.marks.clear_of(rule));
}
