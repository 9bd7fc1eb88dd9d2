//! The values that a game hands out and that print in words: quotes, events, battles, options and reasons.

use std::fmt;
use std::rc::Rc;

use rhai::{Array, Dynamic, Variant};
use sandtable_core::{ActionOption, BattleReport, Choices, Event, Location, Place, Quote, Refusal, Why};
use serde_json::{Value as Json, json};

use super::Registry;
use super::convert::{named, to_rhai};
use crate::host::{Fallible, Stage};

/// A quote, or the refusal that came instead.
#[derive(Clone, PartialEq)]
pub(super) struct Quotation(pub(super) Result<Quote, Refusal>);

pub(super) fn array<T: Variant + Clone>(items: impl IntoIterator<Item = T>) -> Array {
    items.into_iter().map(Dynamic::from).collect()
}

/// A property's usage, its summary, and how to read it.
pub(super) type Field<T> = (&'static str, &'static str, fn(&T) -> Json);

const QUOTE: &[Field<Quotation>] = &[
    ("quote.ok", "Whether the action would be accepted.", |it| json!(it.0.is_ok())),
    ("quote.cost", "Its price, whichever ally pays; () if refused.", |it| json!(it.accepted().map(|quote| quote.cost))),
    ("quote.payments", "Each with .from, .to, .spice and .rule.", |it| {
        let payments = it.accepted().into_iter().flat_map(|quote| &quote.payments);
        payments.map(|p| json!({ "from": p.from.id(), "to": p.to.id(), "spice": p.spice, "rule": p.rule })).collect()
    }),
    ("quote.transfers", "Each with .faction, .from, .to, .normal and .elite.", |it| {
        let transfers = it.accepted().into_iter().flat_map(|quote| &quote.transfers);
        transfers
            .map(|t| {
                let (from, to, normal, elite) = (place_id(t.from), place_id(t.to), t.forces.normal, t.forces.elite);
                json!({ "faction": t.faction, "from": from, "to": to, "normal": normal, "elite": elite })
            })
            .collect()
    }),
    ("quote.flips", "Each Homeworld card that would turn, with .world and .side.", |it| {
        let flips = it.accepted().into_iter().flat_map(|quote| &quote.flips);
        flips.map(|(world, side)| json!({ "world": world, "side": side })).collect()
    }),
    ("quote.reason", "Why it is refused, or ().", |it| json!(it.0.as_ref().err().map(Refusal::to_string))),
    ("quote.rules", "Every rule that it breaks.", |it| {
        json!(it.0.as_ref().err().map(Refusal::rules).unwrap_or_default())
    }),
];

const EVENT: &[Field<Event>] = &[
    ("event.rule", "The rule behind it.", |event| json!(event.rule)),
    ("event.text", "What happened, in a sentence.", |event| json!(event.to_string())),
    ("event.turn", "The turn in which it happened.", |event| json!(event.turn)),
    ("event.phase", "The phase in which it happened.", |event| json!(event.phase)),
    ("event.seat", "The faction that it is chiefly about, or ().", |event| json!(event.seat())),
    ("event.place", "The territory or world that it is about, or ().", |event| json!(event.place())),
    ("event.spice", "The spice that it moved, or ().", |event| json!(event.spice())),
];

const BATTLE: &[Field<BattleReport>] = &[
    ("battle.place", "Where it was fought.", |battle| json!(battle.place)),
    ("battle.winner", "Who won; () after an explosion or two traitors.", |battle| json!(battle.winner)),
    ("battle.explosion", "Whether a Lasgun met a Shield.", |battle| json!(battle.explosion)),
    ("battle.killed", "The leaders that died.", |battle| json!(battle.killed)),
];

const OPTION: &[Field<ActionOption>] = &[
    ("option.name", "The function that makes the action: \"ship\".", |option| json!(option.action.verb().name())),
    ("option.keys", "Each with .key, .optional, .values and, for amounts, .min, .max and .ranges.", |option| {
        option.keys.iter().map(Choices::to_json).collect()
    }),
];

const WHY: &[Field<Why>] = &[
    ("why.applied", "Whether the rule applied in the last call that moved the game.", |why| json!(why.applied)),
    ("why.in_force", "Whether it is in force now.", |why| json!(why.in_force)),
    ("why.text", "The whole explanation.", |why| json!(why.to_string())),
];

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    describe(registry, stage, "quote", QUOTE);
    describe(registry, stage, "event", EVENT);
    describe(registry, stage, "battle", BATTLE);
    registry
        .entry("battle.total(faction)", "That side's total; () if a traitor or an explosion decided the battle.")
        .call(with!(stage, |battle: &mut BattleReport, faction: &str| total(&stage, battle, faction)));
    describe(registry, stage, "option", OPTION);
    registry.entry("option.action", "The action, without its keys.").get(|it: &mut ActionOption| Ok(it.action.clone()));
    describe(registry, stage, "why", WHY);
}

pub(super) fn describe<T>(registry: &mut Registry, stage: &Rc<Stage>, name: &str, fields: &[Field<T>])
where
    T: Variant + Clone + PartialEq + fmt::Display,
{
    registry.printable::<T>(name);
    registry.comparable::<T>();
    for &(usage, summary, read) in fields {
        registry.entry(usage, summary).get(with!(stage, |value: &mut T| to_rhai(&stage, read(value))));
    }
}

fn total(stage: &Stage, battle: &BattleReport, faction: &str) -> Fallible<Dynamic> {
    let faction = named(faction)?;
    to_rhai(stage, battle.side(faction).ok_or_else(|| format!("{faction} made no plan in this battle"))?.total)
}

/// With its sector only where the territory has several.
fn place_id(place: Place) -> &'static str {
    Location::Place(place).id()
}

impl Quotation {
    fn accepted(&self) -> Option<&Quote> {
        self.0.as_ref().ok()
    }
}

impl fmt::Display for Quotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Ok(quote) => quote.fmt(f),
            Err(refusal) => write!(f, "Refused: {refusal}"),
        }
    }
}
