//! The Terror tokens: placing, revealing, and Enemy of My Enemy. What each one does is in `outrages`.

use crate::catalog::Faction::{Ecaz, Moritani};
use crate::catalog::rulings::TerrorStack;
use crate::phases::{alliance, turn};
use crate::powers::{entry, reaction_to};
use crate::rules::prelude::*;

const ANSWER: Stage = Stage::named("answer");
const AGAIN: Stage = Stage::named("again");

points! {
    POINTS;

    /// May Moritani reveal a Terror token when `against` enters with `count` forces?
    MAY_REVEAL_TERROR "may_reveal_terror": Permit[TERROR_TRIGGER] "reveal a Terror token"
        (faction, against, count) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    let rule = Rule::TERROR_PLACE;
    book.advantage(Moritani, rule)
        .stoppable(Span::Turn)
        .closes(Phase::Mentat, move |t| !t.marked(rule, Moritani))
        .usable(|t, _| turn::is_end_of(t, Phase::Mentat), place);

    book.advantage(Moritani, Rule::TERROR_TRIGGER)
        .follows(Trigger::Entry)
        .ranked(entry::TERROR)
        .on(|e, entered: Entered| offer_reveal(e, reaction_to(entered, Rule::TERROR_TRIGGER, Moritani)))
        .offers(Stage::USE, |v, f, step| {
            let token = f.pick(Key::Token, tokens_in(v.secrets, step.about.place))?;
            does!(f, "reveals a Terror token against {}", step.about.faction);
            f.then(move |e| reveal(e, token, step))
        })
        .runs(AGAIN, offer_reveal);

    book.advantage(Moritani, Rule::MORITANI_ENEMY_OF_MY_ENEMY)
        .follows(Trigger::SealedToken)
        .stoppable(Span::Use)
        .usable(|t, _| open_trigger(t).is_some(), offer_alliance)
        .proposes(ANSWER, accept_alliance, |e, step| {
            if let Some(token) = e.secrets(Moritani).sealed.terror.take() {
                reveal(e, token, step);
            }
        });
}

/// Where a token stands on the board.
pub(in crate::powers) fn site_of(secrets: &Secrets, token: Terror) -> Option<Territory> {
    secrets.own.terror.iter().find(|(placed, _)| *placed == token).map(|(_, territory)| *territory)
}

pub(in crate::powers) fn tokens_in(secrets: &Secrets, place: Place) -> Set<Terror> {
    Set::all().filter(|token| site_of(secrets, token).is_some_and(|site| Some(site) == place.territory()))
}

/// Those in the supply or on the board.
pub(in crate::powers) fn unrevealed(secrets: &Secrets) -> Set<Terror> {
    secrets.own.terror.iter().map(|(token, _)| *token).collect::<Set<_>>() | secrets.own.terror_supply
}

/// The territories that have a token.
pub(in crate::powers) fn sites(p: &Public) -> Places {
    p.tokens.terror.iter().map(|territory| territory.places()).collect()
}

/// Takes a token from the supply or the board, and puts it in `to`. If that is `None`, the caller puts it somewhere.
pub(in crate::powers) fn relocate(e: &mut Engine, token: Terror, to: Option<Territory>) {
    let own = &mut e.secrets(Moritani).own;
    own.terror_supply.remove(token);
    own.terror.retain(|(placed, _)| *placed != token);
    own.terror.extend(to.map(|territory| (token, territory)));
    own.terror.sort_unstable_by_key(|(token, territory)| (*territory, *token));
    e.tokens.terror = own.terror.iter().map(|(_, territory)| *territory).collect();
}

fn place(v: &SeatView, f: &mut Form) -> Quoted {
    place_among(v, f, unrevealed(v.secrets), v.strongholds() - Place::MOBILE_STRONGHOLD - sites(v))
}

/// The turn's placing, of one of `tokens` in a territory that has one of `places`.
pub(in crate::powers) fn place_among(v: &SeatView, f: &mut Form, tokens: Set<Terror>, places: Places) -> Quoted {
    let rule = Rule::TERROR_PLACE;
    require!(f, !v.marked(rule, Moritani), rule, "a token has been placed or moved this turn");
    let token = f.pick(Key::Token, tokens)?;
    let to = f.territory(places)?;
    if let Some(from) = site_of(v.secrets, token) {
        f.secret(Moritani, format_args!("moves a Terror token from {from} to {to}"));
        does!(f, "moves {token} from {from} to {to}");
    } else {
        f.secret(Moritani, format_args!("places a Terror token in {to}"));
        does!(f, "places {token} in {to}");
    }
    f.then(move |e| {
        relocate(e, token, Some(to));
        e.note(rule, Moritani, Span::Turn);
        turn::reopen_phase_end(e);
    })
}

fn offer_reveal(e: &mut Engine, step: PowerStep) {
    let rule = Rule::TERROR_TRIGGER;
    let entrant = step.about.faction;
    let place = step.about.place;
    let permit = MAY_REVEAL_TERROR.of(Moritani).against(entrant).with(step.about.number as u8);
    if !sites(e).contains(place) {
        why_not!(e, rule, "no Terror token is in {}", place.area());
    } else if e.alliance(Moritani).contains(entrant) {
        why_not!(e, rule, "Moritani and its ally never trigger one");
    } else if let Some(by) = e.table().forbidder(permit) {
        e.table().note_forbidden(Rule::MORITANI_ENEMY_OF_MY_ENEMY, by, permit);
    } else {
        why_applied!(e, Rule::ENTRY_TERROR, "Terror comes after any Ambassador");
        e.then(step.at(Stage::USE));
    }
}

fn reveal(e: &mut Engine, token: Terror, step: PowerStep) {
    let step = step.by(Moritani).at(Stage::USE);
    relocate(e, token, None);
    e.tokens.terror_spent.insert(token);
    let rule = token.rule();
    tell!(e, rule, Moritani, "The Terror token in {} is {token}", step.about.place.area());
    e.then(PowerStep { rule, ..step });
    if e.rules.rulings.terror_stack == TerrorStack::Any {
        e.then(PowerStep { rule: Rule::TERROR_TRIGGER, ..step.at(AGAIN) });
    }
}

/// The step at which Moritani is being asked whether to reveal a token, if it is being asked now.
fn open_trigger(t: &Table) -> Option<PowerStep> {
    t.asked_step().filter(|step| step.rule == Rule::TERROR_TRIGGER)
}

/// The steps that follow carry `Word::Alliance`, so that an alliance is offered only once for each entry.
fn offer_alliance(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let Some(trigger) = open_trigger(v) else { refuse!(f, Rule::GAME_NOT_NOW, "nobody is entering") };
    let entrant = trigger.about.faction;
    check!(f, entrant != Ecaz, rule, "it is never offered to Ecaz");
    check!(f, trigger.about.word != Word::Alliance, rule, "this entry has had its offer");
    alliance::check_open(v, f, entrant)?;
    let token = f.pick(Key::Token, tokens_in(v.secrets, trigger.about.place))?;
    f.secret(Moritani, format_args!("offers an alliance to {entrant}"));
    does!(f, "offers an alliance to {entrant}, or else {token}");
    f.then(move |e| {
        e.count_as_answer(Moritani);
        e.secrets(Moritani).sealed.terror = Some(token);
        e.then(PowerStep { rule, ..trigger.at(ANSWER).by(entrant).word(Word::Alliance) });
    })
}

fn accept_alliance(_: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    does!(f, "accepts an alliance with Moritani");
    f.then(move |e| {
        if let Some(token) = e.secrets(Moritani).sealed.terror.take() {
            relocate(e, token, None);
            e.secrets(Moritani).own.terror_supply.insert(token);
        }
        tell!(e, step.rule, Moritani, "A Terror token in {} returns to the supply, unseen", step.about.place);
        alliance::join(e, Moritani, step.seat, step.rule);
    })
}
