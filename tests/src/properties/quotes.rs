//! A quote tells the truth.

use sandtable_core::{Action, Event, Faction, Factions, Key, Payment, Purse, Quote, Rule, Spice, Value, Verb, What};

use super::{Breach, CheckedAction, Property, PropertyResult, ensure, kind};

/// The part of a plan's support that the bank pays for the holder of Arrakeen's Stronghold Card.
const PAID_IN_ARRAKEEN: Spice = 2;

/// An action does what its quote said, if nobody interferes; and does the same however it is given.
pub const QUOTES: Property = Property::new("quotes", |step| {
    let (played, kind) = (step.played, kind(step.played));
    let quote = step.before.quote(played.seat, &played.action);
    let checked = match quote {
        Ok(quote) => priced(step, &quote).and_then(|()| happened(step, &quote)).and_then(|()| alike(step, &quote)),
        Err(refusal) => Err(Breach::new(format!("`{kind}` has a quote if it is accepted"), refusal.to_string())),
    };
    checked.map_err(|breach| breach.shown_by(format!("g.undo();\nprint(g.quote({played}));")))
});

/// The seat and its ally.
fn buyers(step: &CheckedAction) -> Factions {
    let seat = step.played.seat;
    Factions::from(seat) | step.before.read().seat(seat).and_then(|seat| seat.ally)
}

fn priced(step: &CheckedAction, quote: &Quote) -> PropertyResult {
    let is_own = |payment: &&Payment| matches!(payment.from, Purse::Seat(payer) if buyers(step).contains(payer));
    let (cost, paid) = (quote.cost, quote.payments.iter().filter(is_own).map(|payment| payment.spice).sum::<u16>());
    ensure!(cost == paid, "the cost is what the seat and its ally pay", "it is {cost}, and they pay {paid}");
    Ok(())
}

/// A quote cannot see behind CHOAM's shield, and the bank pays whatever charity CHOAM turns out to lack.
fn funded(step: &CheckedAction, quote: &Quote) -> Vec<Payment> {
    let mut funded = Vec::new();
    for &payment in &quote.payments {
        let (mut paid, mut covered) = (payment, payment);
        if payment.from == Purse::Seat(Faction::Choam) && quote.action.verb() == Verb::Charity {
            paid.spice = payment.spice.min(step.before.spice(Faction::Choam));
        }
        (covered.from, covered.spice) = (Purse::Bank, payment.spice - paid.spice);
        funded.extend([paid, covered].into_iter().filter(|part| part.spice > 0));
    }
    funded
}

/// The events from the action's own on, once any window on it has closed.
fn outcome(step: &CheckedAction) -> Result<Vec<Event>, Breach> {
    let is_it = |event: &Event| match event.what {
        What::Acted { seat, .. } | What::Passed { seat, .. } if seat != step.played.seat => false,
        What::Acted { .. } => step.played.action.verb() != Verb::Pass,
        What::Passed { .. } => step.played.action.verb() == Verb::Pass,
        _ => false,
    };
    let (mut journal, mut events) = (step.journal.clone(), step.events.to_vec());
    let was_declared = events.iter().any(|event| matches!(event.what, What::Declared { .. }));
    while was_declared && !events.iter().any(is_it) {
        let (game, kind) = (journal.game(), kind(step.played));
        let seat = game.awaited().iter().next().filter(|_| game.is_at_window());
        let passed = seat.and_then(|seat| journal.act(seat, &Verb::Pass.into()).ok());
        let undone = || Breach::new(format!("a declared `{kind}` is done if everyone passes"), "it never is");
        events = passed.ok_or_else(undone)?.to_vec();
    }
    Ok(events.into_iter().skip_while(|event| !is_it(event)).filter(|event| event.is_for(None)).collect())
}

/// The agenda runs on after the action, so what the quote lists must come first, and more may follow.
fn happened(step: &CheckedAction, quote: &Quote) -> PropertyResult {
    let (events, kind) = (outcome(step)?, kind(step.played));
    let (mut payments, mut transfers, mut flips) = (Vec::new(), Vec::new(), Vec::new());
    for event in &events {
        match event.what {
            What::Paid(payment) => payments.push(payment),
            What::Transferred(transfer) => transfers.push(transfer),
            What::Flipped { world, side, .. } if (1..=quote.transfers.len()).contains(&transfers.len()) => {
                flips.push((world, side));
            }
            _ => {}
        }
    }
    if matches!(quote.action.verb(), Verb::Plan | Verb::Bid) {
        // What these commit is paid only once the battle or the auction is decided.
        let spice_for = |key| if let Some(Value::Number(spice)) = quote.action.get(key) { *spice } else { 0 };
        let is_helped = quote.rules().any(|rule| rule == Rule::STRONGHOLD_CARD_ARRAKEEN);
        let support = spice_for(Key::Spice).saturating_sub(if is_helped { PAID_IN_ARRAKEEN } else { 0 });
        let (cost, named) = (quote.cost, support + spice_for(Key::SkillSpice));
        ensure!(cost == named, "`{kind}` costs the spice that it names", "it costs {cost}, not {named}");
        return Ok(());
    }
    ensure!(payments.starts_with(&funded(step, quote)), "`{kind}` pays what it quotes", "it paid {payments:?}");
    ensure!(transfers.starts_with(&quote.transfers), "`{kind}` moves what it quotes", "it moved {transfers:?}");
    ensure!(flips == quote.flips, "`{kind}` turns the worlds that it quotes", "it turned {flips:?}");
    if let Some(What::Acted { action, .. }) = events.first().map(|event| &event.what) {
        ensure!(*action == quote.action, "`{kind}` is logged as it is quoted", "it is logged as {action}");
    }
    Ok(())
}

/// A bare game skips all that only makes words, so it takes other paths than a journal's.
fn alike(step: &CheckedAction, quote: &Quote) -> PropertyResult {
    let (given, kind) = (&step.played.action, kind(step.played));
    let printed = Action::parse(given.verb().name(), &quote.action.arguments()).ok();
    for (how, action) in
        [("with no journal", Some(given)), ("as quoted", Some(&quote.action)), ("as printed", printed.as_ref())]
    {
        let mut game = step.before.clone();
        let done = action.map(|action| game.act(quote.seat, action));
        ensure!(game == *step.after(), "`{kind}` does the same {how}", "it gives {done:?}, and another game");
    }
    Ok(())
}
