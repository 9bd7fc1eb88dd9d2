//! The Ambassador tokens: their supply, placing and triggering. What each one does is in `embassies`.

use super::embassies;
use crate::catalog::Faction::Ecaz;
use crate::phases::turn;
use crate::powers::{entry, first_step, reaction_to};
use crate::rules::prelude::*;

/// How many come from the pool at a time.
const DRAWN: usize = 5;

pub(super) fn write(book: &mut Book) {
    book.advantage(Ecaz, Rule::AMBASSADOR_SUPPLY)
        .ranked(Rank::LAST)
        .on(|e, _: Deploying| fill_supply(e, Rule::AMBASSADOR_SUPPLY));

    book.advantage(Ecaz, Rule::AMBASSADOR_PLACE)
        .stoppable(Span::Turn)
        .closes(Phase::Revival, |t| !supply(t).is_empty() && !vacant(t).is_empty())
        .usable(|t, _| turn::is_end_of(t, Phase::Revival), place);

    book.advantage(Ecaz, Rule::AMBASSADOR_TRIGGER)
        .follows(Trigger::Entry)
        .ranked(entry::AMBASSADOR)
        .on(offer_trigger)
        .offers(Stage::USE, trigger);

    book.advantage(Ecaz, Rule::ECAZ_ALLIANCE).stoppable(Span::Use);

    book.advantage(Ecaz, Rule::AMBASSADOR_CYCLE).runs(Stage::USE, |e, step| {
        if in_service(e).is_empty() {
            let spent = e.tokens.ambassadors_in(AmbassadorPlace::SetAside);
            for token in spent {
                e.tokens.ambassadors[token] = AmbassadorPlace::Pool;
            }
            fill_supply(e, step.rule);
        }
    });

    book.advantage(Ecaz, Rule::AMBASSADOR_DESTROYED).on(|e, Razed { territory }| {
        for token in e.tokens.ambassadors_in(AmbassadorPlace::At(territory)) {
            e.tokens.ambassadors[token] = AmbassadorPlace::Supply;
            tell!(e, Rule::AMBASSADOR_DESTROYED, Ecaz, "Ecaz takes {token} back from {territory}");
        }
    });
}

fn supply(p: &Public) -> Set<Ambassador> {
    p.tokens.ambassadors_in(AmbassadorPlace::Supply)
}

/// The drawn tokens that have yet to be triggered.
fn in_service(p: &Public) -> Set<Ambassador> {
    Set::all().filter(|token| matches!(p.tokens.ambassadors[token], AmbassadorPlace::Supply | AmbassadorPlace::At(_)))
        - Ambassador::Ecaz
}

/// Draws until the supply and the board have Ecaz's own token and five others.
pub(in crate::powers) fn fill_supply(e: &mut Engine, rule: Rule) {
    let mut drawn = Set::from(Ambassador::Ecaz) & e.tokens.ambassadors_in(AmbassadorPlace::Pool);
    let already_drawn = in_service(e).len() + e.tokens.ambassadors_in(AmbassadorPlace::SetAside).len();
    for _ in already_drawn..DRAWN {
        drawn |= e.draw_one((e.tokens.ambassadors_in(AmbassadorPlace::Pool) - drawn).iter()).into();
    }
    for token in drawn {
        e.tokens.ambassadors[token] = AmbassadorPlace::Supply;
    }
    tell!(e, rule, Ecaz, "Ecaz has in supply {}", supply(e));
}

/// The strongholds that can take a token.
fn vacant(p: &Public) -> Places {
    let mut vacant = p.strongholds() & p.clear();
    for (_, posting) in p.tokens.ambassadors.iter() {
        if let AmbassadorPlace::At(territory) = posting {
            vacant = vacant - territory.places();
        }
    }
    vacant
}

fn place(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let token = f.pick(Key::Token, supply(v))?;
    let territory = f.territory(vacant(v))?;
    let price = v.tally(rule, Ecaz) + 1;
    does!(f, "places {token} in {territory}");
    term!(v, rule, "token number {price} this turn costs {price}");
    f.charge(Purse::Bank, price, rule);
    f.then(move |e| {
        e.tokens.ambassadors[token] = AmbassadorPlace::At(territory);
        e.add_to_tally(rule, Ecaz, Span::Turn, 1u8);
        turn::reopen_phase_end(e);
    })
}

fn token_in(p: &Public, place: Place) -> Option<Ambassador> {
    p.tokens.ambassadors_in(AmbassadorPlace::At(place.territory()?)).first()
}

fn offer_trigger(e: &mut Engine, entered: Entered) {
    let rule = Rule::AMBASSADOR_TRIGGER;
    let entrant = entered.faction;
    match token_in(e, entered.place) {
        None => why_not!(e, rule, "no Ambassador is in {}", entered.place.area()),
        Some(_) if e.alliance(Ecaz).contains(entrant) => why_not!(e, rule, "Ecaz and its ally never trigger one"),
        Some(_) if entered.as_bystanders => why_not!(e, rule, "advisors never trigger one"),
        Some(token) if token.id() == e.rules.catalog.part_of(entrant).id() => {
            why_not!(e, rule, "{entrant} never triggers {token}")
        }
        Some(_) => {
            why_applied!(e, Rule::ENTRY_AMBASSADOR, "an Ambassador comes before Terror");
            e.then(reaction_to(entered, rule, Ecaz));
        }
    }
}

fn trigger(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let token = f.pick(Key::Token, token_in(v, step.about.place))?;
    let named = f.maybe_given(Key::Faction, || v.alliance(Ecaz))?.unwrap_or(Ecaz);
    check!(f, v.alliance(Ecaz).contains(named), Rule::ECAZ_ALLIANCE, "{named} is not its ally");
    let is_off = v.rules.owner(Rule::ECAZ_ALLIANCE).is_none();
    check!(f, named == Ecaz || !is_off, Rule::ECAZ_ALLIANCE, "{}", crate::rules::Absence::SwitchedOff);
    let recipient = if v.in_force(Rule::ECAZ_ALLIANCE) { named } else { Ecaz };
    if recipient != Ecaz {
        term!(v, Rule::ECAZ_ALLIANCE, "the effect goes to {recipient}");
        v.uses(Rule::ECAZ_ALLIANCE);
    }
    does!(f, "triggers {token} against {}", step.about.faction);
    f.then(move |e| {
        e.tokens.ambassadors[token] = match token {
            Ambassador::Ecaz => AmbassadorPlace::Supply,
            Ambassador::BeneGesserit => AmbassadorPlace::Removed,
            _ => AmbassadorPlace::SetAside,
        };
        e.then(embassies::effect(token, step.by(recipient)));
        e.then(first_step(Rule::AMBASSADOR_CYCLE, Ecaz));
    })
}
