//! Plain words for actions, keys and values.

use std::fmt::Display;

use sandtable_core::{Action, Card, Class, Key, Location, Named, Rule, Value, Verb, View};
use sandtable_scripting::listed;

/// An amount that is left out, and so is 0.
pub(super) const NONE: &str = "none";

/// A longer menu goes without notes, so that it fits in columns.
pub(super) const MOST_NOTES: usize = 16;

/// With its first letter a capital.
pub(crate) fn sentence(text: impl Display) -> String {
    let mut text = text.to_string();
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

pub(super) fn verb(verb: Verb) -> String {
    match verb {
        Verb::Charity => "Claim charity".into(),
        Verb::Plan => "Plan the battle".into(),
        Verb::Lose => "Choose the forces".into(),
        Verb::Play(card) => format!("Play {card}"),
        Verb::Power(rule) => format!("Use {rule}"),
        plain => sentence(plain.name().replace('_', " ")),
    }
}

/// The first sentence of the rule of a card or a power.
pub(super) fn gist(verb: Verb) -> &'static str {
    match verb {
        Verb::Play(card) => first_sentence(card.rule()),
        Verb::Power(rule) => first_sentence(rule),
        _ => "",
    }
}

pub(super) fn first_sentence(rule: Rule) -> &'static str {
    let text = rule.text().trim_start_matches("(A) ");
    text.split_once(". ").map_or(text, |(first, _)| first).trim_end_matches('.')
}

/// How a key is asked for.
pub(super) fn question(action: &Action, key: Key) -> &'static str {
    match (action.verb(), key) {
        (Verb::Bid, Key::Spice) => "How much do you bid?",
        (Verb::Plan, Key::Spice) => "How much spice supports them?",
        (Verb::Plan, Key::Dial) => "What do you dial for your forces?",
        (Verb::Dial, _) => "What do you dial?",
        (Verb::Bribe, Key::To) => "Whom?",
        (Verb::Revive | Verb::Play(Card::Ghola), Key::Leader) => "A leader, or forces?",
        (Verb::Move, Key::NoField) => "Does the No-Field move?",
        (_, Key::Cancel) => "Stop which advantage?",
        (_, Key::Faction) => "Which faction?",
        (_, Key::Ask) => "Ask about what?",
        (_, Key::Token) => "Which token?",
        (_, Key::Place) => "Where?",
        (_, Key::Against) => "Against whom?",
        (_, Key::From) => "From where?",
        (_, Key::Via) => "By way of where?",
        (_, Key::To) => "To where?",
        (_, Key::NoField) => "Which No-Field token?",
        (_, Key::Offer) => "Take the offer from Junction?",
        (_, Key::Dial) => "Which dial?",
        (_, Key::Spice) => "How much spice?",
        (_, Key::AllyPays) => "How much of that does your ally pay?",
        (_, Key::Leader) => "Which leader?",
        (_, Key::Weapon) => "Which weapon?",
        (_, Key::Defense) => "Which defense?",
        (_, Key::KwisatzHaderach) => "Does the Kwisatz Haderach join?",
        (_, Key::Card) => "Which card?",
        (_, Key::Count) => "How many?",
        (_, Key::Kind) => "Which kind of card?",
        (_, Key::Must) => "What must it play?",
        (_, Key::MustNot) => "What must it not play?",
        (_, Key::Price) => "At what price?",
        (_, Key::Sectors) => "How many sectors?",
        (_, Key::Turn) => "On which turn?",
        _ => "Which?",
    }
}

/// What it means to leave a key out.
pub(super) fn left_out(action: &Action, key: Key) -> &'static str {
    let asks = action.verb() == Verb::Play(Card::Truthtrance);
    match (action.verb(), key) {
        (Verb::Plan, Key::Leader) => "no leader",
        (Verb::Move, Key::NoField) | (_, Key::KwisatzHaderach) => "no",
        (Verb::Move, Key::Choice) => "as advisors",
        (Verb::Plan | Verb::Move, _) | (_, Key::AllyPays | Key::NoField | Key::MustNot) => NONE,
        (Verb::Ship, Key::From) => "reserves",
        (_, Key::To) if asks => "any territory",
        (_, Key::Count) if asks => "any number",
        _ if asks => "something else",
        (_, Key::Leader) => "forces",
        (_, Key::Cancel) => "pay with it instead",
        (_, Key::Must) => "forbid a card instead",
        (_, Key::Faction) => "yourself",
        (_, Key::Offer) => "whichever is cheaper",
        (_, Key::Via) => "the way with most spice",
        (_, Key::Count | Key::Spice) => "as many as allowed",
        _ => "as the rule has it",
    }
}

pub(super) fn location(location: Location) -> &'static str {
    match location {
        Location::Place(place) if place.area().places().len() > 1 => place.name(),
        whole => whole.area().name(),
    }
}

pub(super) fn value(value: &Value) -> String {
    match value {
        Value::Flag(yes) => if *yes { "Yes" } else { "No" }.into(),
        Value::Place(place) => sentence(location(*place)),
        Value::Faction(faction) => faction.to_string(),
        Value::Card(card) => card.to_string(),
        Value::Cards(cards) => listed(cards.iter()),
        Value::Leader(leader) => leader.to_string(),
        Value::Rule(rule) => rule.to_string(),
        Value::Kind(kind) => sentence(kind),
        Value::Word(word) => sentence(word),
        Value::Terror(token) => token.to_string(),
        Value::Ambassador(token) => sentence(token),
        Value::Tech(token) => token.to_string(),
        // A bare number would be taken for a choice's own.
        Value::Dial(dial) => format!("Dial {dial}"),
        other => other.to_string(),
    }
}

/// What a player would want to know of a value before choosing it.
pub(super) fn note(view: View, value: &Value) -> String {
    match value {
        Value::Card(card) if card.class() == Class::Worthless => Class::Worthless.to_string(),
        Value::Card(card) => first_sentence(card.rule()).split(':').next().unwrap_or_default().into(),
        Value::Leader(leader) => match leader.faction().filter(|faction| *faction != view.seat()) {
            Some(faction) => format!("strength {}, {faction}", leader.strength()),
            None => format!("strength {}", leader.strength()),
        },
        Value::Rule(rule) => first_sentence(*rule).into(),
        Value::Terror(token) => rule_of("terror", token.id()),
        Value::Ambassador(token) => rule_of("ambassador", token.id()),
        _ => String::new(),
    }
}

fn rule_of(family: &str, token: &str) -> String {
    Rule::parse(&format!("{family}.{token}")).map(first_sentence).unwrap_or_default().into()
}
