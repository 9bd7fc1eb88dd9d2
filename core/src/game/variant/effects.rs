//! Reading the effects that a variant's function asks for.

use serde_json::{Value as Json, json};

use super::facts::{self, Facts};
use super::reading::{key, prose, required};
use crate::rules::Bounds;
use crate::rules::prelude::*;
use crate::state::input::{Read, list, location, named, number, record, text};

pub(super) const NAMES: &[&str] = &[
    "pay",
    "transfer",
    "kill",
    "draw",
    "discard",
    "give_card",
    "show_hand",
    "kill_leader",
    "revive_leader",
    "set_slot",
    "offer",
    "tell",
    "refuse",
];

/// The most effects of one call.
const MOST_EFFECTS: usize = 100;

/// The most spice of one payment.
const MOST_PAID: Spice = 999;

/// What one call has asked for.
#[derive(Default)]
pub(super) struct Effects {
    pub(super) alterations: Vec<Alteration>,
    /// Sentences for the log.
    pub(super) told: Vec<String>,
    /// The reason that the function gave for refusing the choice, if it did.
    pub(super) refusal: Option<String>,
}

impl Effects {
    pub(super) fn is_empty(&self) -> bool {
        self.alterations.is_empty() && self.told.is_empty()
    }

    pub(super) fn add(&mut self, facts: &Facts, bounds: Bounds, name: &str, arguments: &[Json]) -> Read {
        if self.alterations.len() + self.told.len() == MOST_EFFECTS {
            return Err(format!("one call may have at most {MOST_EFFECTS} effects"));
        }
        match (name, arguments) {
            ("tell", [words]) => self.told.push(prose(words, LONGEST_TEXT)?),
            ("refuse", [words]) => {
                let words = prose(words, LONGEST_TEXT)?;
                if self.refusal.is_none() {
                    self.refusal = Some(words);
                }
            }
            _ => {
                let alteration =
                    facts.look(|t| EffectReader { t, rule: facts.rule, bounds }.effect(name, arguments))?;
                self.alterations.push(alteration);
            }
        }
        Ok(())
    }

    /// Writes the sentences, and queues the rest in order.
    pub(super) fn queue(self, e: &mut Engine, rule: Rule) {
        for words in &self.told {
            tell!(e, rule, e.rules.owner(rule), "{words}");
        }
        for alteration in self.alterations {
            e.then(Task::Homebrew { rule, work: Work::Make(alteration) });
        }
    }
}

/// A number of forces, or forces as a field or a reader gives them.
fn count(json: &Json) -> Read<Count> {
    if json.get("total").is_none() {
        return Count::from_json(json);
    }
    let part = |name| key(json, name, |json| number(json, Faction::FORCES.into())).map(|it| it.unwrap_or(0) as u8);
    Ok(Count::Typed(Forces::new(part("normal")? + part(Presence::BYSTANDERS)?, part("elite")?)))
}

fn some_cards(json: &Json) -> Read<u8> {
    number(json, Cards::new().capacity() as u16).map(|count| count as u8)
}

struct EffectReader<'a> {
    t: &'a Table<'a>,
    rule: Rule,
    bounds: Bounds,
}

impl EffectReader<'_> {
    fn effect(&self, name: &str, arguments: &[Json]) -> Read<Alteration> {
        Ok(match (name, arguments) {
            ("pay", [json]) => self.payment(record(json, &["from", "to", "spice"])?)?,
            ("transfer", [json]) => {
                let json = record(json, &["faction", "from", "to", "forces"])?;
                self.passage(json, "from", json.get("to"))?
            }
            ("kill", [json]) => {
                self.passage(record(json, &["faction", "place", "forces"])?, "place", Some(&json!(Place::Tanks)))?
            }
            ("draw", [json]) => {
                let faction = self.faction(record(json, &["faction", "count"])?, "faction")?;
                Alteration::Draw { faction, count: key(json, "count", some_cards)?.unwrap_or(1) }
            }
            ("discard", [json]) => self.discard(record(json, &["faction", "cards", "count"])?)?,
            ("give_card", [json]) => {
                let json = record(json, &["from", "to", "card"])?;
                let from = self.faction(json, "from")?;
                let to = self.faction(json, "to")?;
                Alteration::GiveCard { from, to, card: key(json, "card", named)? }
            }
            ("show_hand", [json]) => {
                let json = record(json, &["faction", "to"])?;
                Alteration::ShowHand { faction: self.faction(json, "faction")?, to: self.faction(json, "to")? }
            }
            ("kill_leader", [leader]) => Alteration::KillLeader(self.leader(leader)?),
            ("revive_leader", [leader]) => Alteration::ReviveLeader(self.leader(leader)?),
            ("set_slot", [name, faction, value]) => {
                let slot = facts::slot(self.t, name)?;
                let faction = self.bounds.faction(faction)?;
                Alteration::SetSlot { slot: slot.id, faction, span: slot.span, value: number(value, MOST_SPICE)? }
            }
            ("offer", []) => self.offer(&json!({}))?,
            ("offer", [json]) => self.offer(record(json, &["seat", "faction", "place", "number"])?)?,
            ("set_slot", _) => return Err("it takes a name, a faction and a number".into()),
            _ => return Err("it takes one argument".into()),
        })
    }

    fn faction(&self, json: &Json, name: &str) -> Read<Faction> {
        required(json, name, |json| self.bounds.faction(json))
    }

    fn leader(&self, json: &Json) -> Read<Leader> {
        let leader = named(json)?;
        let discs = self.t.leaders_in_game() & Leader::DISCS;
        if !discs.contains(leader) {
            return Err(format!("{leader} is not a leader disc of this game"));
        }
        Ok(leader)
    }

    fn purse(&self, json: &Json) -> Read<Purse> {
        match text(json)? {
            "bank" => Ok(Purse::Bank),
            id if Faction::parse(id).is_err() && Location::parse(id).is_ok() => {
                let piece = location(id)?.exact()?.piece().filter(|piece| self.t.arrakis().contains((*piece).into()));
                piece.map(Purse::Board).ok_or_else(|| format!("no spice lies in {id}"))
            }
            _ => self.bounds.faction(json).map(Purse::Seat),
        }
    }

    /// Both ends must be named, so that a field that turns out to be absent is not taken for the bank.
    fn payment(&self, json: &Json) -> Read<Alteration> {
        let from = required(json, "from", |json| self.purse(json))?;
        let to = required(json, "to", |json| self.purse(json))?;
        let spice = required(json, "spice", |json| number(json, MOST_PAID))?;
        Ok(Alteration::Pay { from, to, spice })
    }

    fn passage(&self, json: &Json, from: &str, to: Option<&Json>) -> Read<Alteration> {
        let faction = self.faction(json, "faction")?;
        let place = |json| match location(text(json)?)? {
            at if (self.t.places_for(faction) | Place::Reserves).meets(at.places()) => Ok(at),
            at => Err(self.t.rules.why_not_in_game(at.area())),
        };
        let to = place(to.ok_or("`to` is missing")?).map_err(|fault| format!("to: {fault}"))?;
        let from = required(json, from, place)?;
        let forces = required(json, "forces", count)?;
        Ok(Alteration::Transfer(ForceTransfer { faction, from, to, forces }))
    }

    fn discard(&self, json: &Json) -> Read<Alteration> {
        let faction = self.faction(json, "faction")?;
        let cards = |json| match list(json)? {
            cards if cards.len() > Cards::new().capacity() => Err("no hand is so large".into()),
            cards => cards.iter().map(named::<Card>).collect(),
        };
        match (key(json, "cards", cards)?, key(json, "count", some_cards)?) {
            (Some(cards), None) => Ok(Alteration::Discard { faction, cards }),
            (None, Some(count)) => Ok(Alteration::DiscardAtRandom { faction, count }),
            _ => Err("give either `cards`, or a `count` to take at random".into()),
        }
    }

    fn offer(&self, json: &Json) -> Read<Alteration> {
        let face = self.t.rules.power(self.rule).and_then(|power| power.gate.face);
        let owner = self.t.rules.owner(self.rule).or_else(|| self.t.occupier(face?.0));
        let seat = key(json, "seat", |json| self.bounds.faction(json))?.or(owner);
        let seat = seat.ok_or("this rule has no owner, so name a `seat`")?;
        let place = key(json, "place", |json| Ok(location(text(json)?)?.places().first()))?.flatten();
        Ok(Alteration::Offer {
            seat,
            faction: key(json, "faction", |json| self.bounds.faction(json))?.unwrap_or(seat),
            place: place.unwrap_or(Place::Reserves),
            number: key(json, "number", |json| number(json, MOST_SPICE))?.unwrap_or(0),
        })
    }
}
