//! The values that a game hands out and that print in words: quotes, events, battles, options and reasons.

use std::fmt;
use std::rc::Rc;

use rhai::Dynamic;
use sandtable_core::{ActionOption, BattleReport, Choices, Event, Location, Place, Quote, Refusal, Why};
use serde_json::json;

use super::convert::{named, to_rhai};
use super::registry::RecordField;
use super::{OfGame, Registry};
use crate::host::{Fallible, ScriptContext};

/// A quote, or the refusal that came instead.
#[derive(Clone, PartialEq)]
pub(super) struct QuoteOrRefusal(pub(super) Result<Quote, Refusal>);

const QUOTE: &[RecordField<QuoteOrRefusal>] = &[
    ("quote.ok", "Whether the action would be accepted.", |it| json!(it.0.is_ok())),
    (
        "quote.cost",
        "Its price, whichever ally pays; `()` if it is refused. That of a bid or a battle plan is what it commits.",
        |it| json!(it.accepted().map(|quote| quote.cost)),
    ),
    (
        "quote.payments",
        "The spice that would change hands, each payment with `.from`, `.to`, `.spice` and `.rule`.",
        |it| {
            let payments = it.accepted().into_iter().flat_map(|quote| &quote.payments);
            payments
                .map(|p| json!({ "from": p.from.id(), "to": p.to.id(), "spice": p.spice, "rule": p.rule }))
                .collect()
        },
    ),
    (
        "quote.transfers",
        "The forces that would change place, each group with `.faction`, `.from`, `.to`, `.normal` and `.elite`. Those \
         of a battle plan are the fewest that a win would cost.",
        |it| {
            let transfers = it.accepted().into_iter().flat_map(|quote| &quote.transfers);
            transfers
                .map(|t| {
                    let (from, to, normal, elite) = (place_id(t.from), place_id(t.to), t.forces.normal, t.forces.elite);
                    json!({ "faction": t.faction, "from": from, "to": to, "normal": normal, "elite": elite })
                })
                .collect()
        },
    ),
    ("quote.flips", "Each Homeworld card that would turn, with `.world` and its new `.side`.", |it| {
        let flips = it.accepted().into_iter().flat_map(|quote| &quote.flips);
        flips.map(|(world, side)| json!({ "world": world, "side": side })).collect()
    }),
    (
        "quote.stakes",
        "What each of those turns would change: `.world`, `.side` and `.population`, the rules that it `.ends` and \
         `.begins`, and the population that it `.turns_back_at`.",
        |it| json!(it.accepted().map_or(&[][..], |quote| &quote.stakes)),
    ),
    ("quote.reason", "Why it is refused, or `()`.", |it| json!(it.0.as_ref().err().map(Refusal::to_string))),
    ("quote.rules", "The id of every rule that it breaks.", |it| {
        json!(it.0.as_ref().err().map(Refusal::rules).unwrap_or_default())
    }),
];

const EVENT: &[RecordField<Event>] = &[
    ("event.rule", "The id of the rule behind it.", |event| json!(event.rule)),
    ("event.text", "What happened, in a sentence.", |event| json!(event.to_string())),
    ("event.turn", "The turn in which it happened.", |event| json!(event.turn)),
    ("event.phase", "The phase in which it happened.", |event| json!(event.phase)),
    ("event.seat", "The faction that it is chiefly about, or `()`.", |event| json!(event.seat())),
    ("event.place", "The territory or world that it is about, or `()`.", |event| json!(event.place())),
    ("event.spice", "The spice that it moved, or `()`.", |event| json!(event.spice())),
];

const BATTLE: &[RecordField<BattleReport>] = &[
    ("battle.place", "Where it was fought.", |battle| json!(battle.place)),
    ("battle.winner", "Who won; `()` after an explosion or two traitors.", |battle| json!(battle.winner)),
    ("battle.explosion", "Whether a Lasgun met a Shield.", |battle| json!(battle.explosion)),
    ("battle.killed", "The leaders that died.", |battle| json!(battle.killed)),
];

const OPTION: &[RecordField<ActionOption>] = &[
    ("option.name", "The function that makes the action, such as `\"ship\"`.", |option| {
        json!(option.action.verb().name())
    }),
    (
        "option.keys",
        "What there is to choose. Each `.key` may be `.optional`, and has its legal `.values`; an amount also \
         has `.min`, `.max` and its unbroken `.ranges`. Not every combination need be legal.",
        |option| option.keys.iter().map(Choices::to_json).collect(),
    ),
];

const WHY: &[RecordField<Why>] = &[
    (
        "why.applied",
        "Whether the rule applied in the last call that moved the game, or earlier in the same battle, auction or \
         arrival.",
        |why| json!(why.applied),
    ),
    ("why.in_force", "Whether it is in force now.", |why| json!(why.in_force)),
    ("why.text", "The whole explanation.", |why| json!(why.to_string())),
];

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry.record_of_game(context, "quote", QUOTE);
    registry.record_of_game(context, "event", EVENT);
    registry.record_of_game(context, "battle", BATTLE);
    registry
        .entry("battle.total(faction)", "That side's total; `()` if a traitor or an explosion decided the battle.")
        .call(with!(context, |battle: &mut OfGame<BattleReport>, faction: &str| battle
            .read(|battle| total(&context, battle, faction))));
    registry.record_of_game(context, "option", OPTION);
    registry
        .entry("option.action", "The action, without its keys.")
        .get(|it: &mut OfGame<ActionOption>| Ok(it.value.action.clone().detached_from(&it.catalog)));
    registry.record_of_game(context, "why", WHY);
}

fn total(context: &ScriptContext, battle: &BattleReport, faction: &str) -> Fallible<Dynamic> {
    let faction = named(faction)?;
    to_rhai(context, battle.side(faction).ok_or_else(|| format!("{faction} made no plan in this battle"))?.total)
}

/// With its sector only where the territory has several.
fn place_id(place: Place) -> &'static str {
    Location::Place(place).id()
}

impl QuoteOrRefusal {
    fn accepted(&self) -> Option<&Quote> {
        self.0.as_ref().ok()
    }
}

impl fmt::Display for QuoteOrRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Ok(quote) => quote.fmt(f),
            Err(refusal) => write!(f, "Refused: {refusal}"),
        }
    }
}
