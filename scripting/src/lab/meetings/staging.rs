//! A small position with its calls, and the ways in which it can be rearranged.

use std::cmp::Reverse;

use sandtable_core::{Action, Card, Faction, Game, Key, Leader, Location, Named, Setup, Value, Verb, World};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::game::ScriptCall;

/// Who is seated when one more faction is needed. Their advantages seldom get in the way.
const EXTRAS: [Faction; 5] = [Faction::Emperor, Faction::Atreides, Faction::Fremen, Faction::Guild, Faction::Ixians];

/// Enough for any shipment at the full price.
const AMPLE_SPICE: u16 = 40;

/// A position, and what the seats do in it. A rearranged one may be nonsense, which playing it will show.
#[derive(Clone)]
pub(super) struct Staging {
    pub(super) setup: Setup,
    /// Each is an action of some seat.
    pub(super) calls: Vec<ScriptCall>,
    /// The owner of the rule that it is about, whose part nobody else can take.
    pub(super) owner: Option<Faction>,
    /// What that rule does in it, in words.
    pub(super) told: String,
    /// Whether what it does is to allow one of the calls.
    pub(super) is_permit: bool,
}

/// The seat and the action of a call that has them.
pub(super) fn action_of(call: &ScriptCall) -> Option<(Faction, &Action)> {
    match call {
        ScriptCall::Act(seat, action) | ScriptCall::Declare(seat, action) | ScriptCall::Submit(seat, action) => {
            Some((*seat, action))
        }
        _ => None,
    }
}

/// The same kind of call, with another seat and action.
fn with_action(call: &ScriptCall, seat: Faction, action: Action) -> ScriptCall {
    match call {
        ScriptCall::Declare(..) => ScriptCall::Declare(seat, action),
        ScriptCall::Submit(..) => ScriptCall::Submit(seat, action),
        _ => ScriptCall::Act(seat, action),
    }
}

impl Staging {
    pub(super) fn new(setup: Setup, mut calls: Vec<ScriptCall>, owner: Option<Faction>) -> Option<Staging> {
        calls.retain(|call| action_of(call).is_some());
        let staging = Staging { setup, calls, owner, told: String::new(), is_permit: false };
        staging.start().map(|_| staging)
    }

    pub(super) fn start(&self) -> Option<Game> {
        Game::start(&self.setup).ok()
    }

    /// The owner first.
    pub(super) fn seats(&self) -> Vec<Faction> {
        let mut seats = Vec::<Faction>::deserialize(&self.setup.keys["seats"]).unwrap_or_default();
        seats.sort_by_key(|seat| Some(*seat) != self.owner);
        seats
    }

    pub(super) fn ally(&self, faction: Faction) -> Option<Faction> {
        self.start()?.read().ally(faction)
    }

    /// The same, with one more item in the list at a path of keys.
    pub(super) fn adding(&self, path: &[&str], item: Json) -> Staging {
        let mut staging = self.clone();
        match path.iter().fold(&mut staging.setup.keys, |json, key| &mut json[key]) {
            Json::Array(items) => items.push(item),
            absent => *absent = json!([item]),
        }
        staging
    }

    /// The same, with a value at a path of keys.
    pub(super) fn setting(&self, path: &[&str], value: Json) -> Staging {
        let mut staging = self.clone();
        *path.iter().fold(&mut staging.setup.keys, |json, key| &mut json[key]) = value;
        staging
    }

    /// The same, without whatever stands at a path of keys, and without the maps that this leaves empty.
    pub(super) fn removing(&self, path: &[&str]) -> Staging {
        let mut staging = self.clone();
        remove(&mut staging.setup.keys, path);
        staging
    }

    pub(super) fn with_forces(&self, faction: Faction, place: Location, forces: Json) -> Staging {
        self.setting(&["forces", faction.id(), place.id()], forces)
    }

    /// The same, with ample spice for every seat that has less.
    pub(super) fn with_full_purses(&self) -> Staging {
        let is_poor = |seat: &Faction| self.setup.keys["spice"][seat.id()].as_u64() < Some(AMPLE_SPICE.into());
        let poor = self.seats().into_iter().filter(is_poor);
        poor.fold(self.clone(), |staging, seat| staging.setting(&["spice", seat.id()], json!(AMPLE_SPICE)))
    }

    pub(super) fn with_card(&self, faction: Faction, card: Card) -> Staging {
        self.adding(&["hands", faction.id()], json!(card))
    }

    /// The same, with a faction at the table.
    pub(super) fn seating(&self, faction: Faction) -> Staging {
        if self.seats().contains(&faction) { self.clone() } else { self.adding(&["seats"], json!(faction)) }
    }

    /// The same with one more faction, which has no part in it.
    pub(super) fn with_an_extra(&self) -> Option<(Staging, Faction)> {
        let catalog = self.start()?.catalog().clone();
        let mut extras = EXTRAS.into_iter().filter(|faction| catalog.playing_as(*faction) == *faction);
        let extra = extras.find(|faction| !self.seats().contains(faction))?;
        Some((self.seating(extra), extra))
    }

    /// The same with a faction at the table that has no part in it, unless it is the owner. Another takes any that it had.
    pub(super) fn with_spare(&self, faction: Faction) -> Staging {
        let has_a_part = self.seats().contains(&faction) && self.owner != Some(faction);
        let relieved =
            self.with_an_extra().filter(|_| has_a_part).and_then(|(larger, extra)| larger.exchanging(faction, extra));
        relieved.unwrap_or_else(|| self.seating(faction))
    }

    /// The same, with a card gone from one hand to another.
    pub(super) fn handing_over(&self, card: Card, from: Faction, to: Faction) -> Staging {
        let mut hand = Vec::<Card>::deserialize(&self.setup.keys["hands"][from.id()]).unwrap_or_default();
        let Some(index) = hand.iter().position(|held| *held == card) else { return self.clone() };
        hand.remove(index);
        let path = ["hands", from.id()];
        if hand.is_empty() { self.removing(&path) } else { self.setting(&path, json!(hand)) }.with_card(to, card)
    }

    /// Each way for a faction to have a part: its own, or that of any seat but the owner.
    pub(super) fn casting(&self, faction: Faction) -> Vec<Staging> {
        let seats = self.seats();
        let mut all = Vec::from_iter(seats.contains(&faction).then(|| self.clone()));
        if self.owner != Some(faction) {
            let parts = seats.into_iter().filter(|seat| *seat != faction && Some(*seat) != self.owner);
            all.extend(parts.filter_map(|seat| self.exchanging(seat, faction)));
        }
        all
    }

    /// The same with two factions in each other's parts, worlds, leaders and all. Their starred forces become ordinary.
    fn exchanging(&self, one: Faction, other: Faction) -> Option<Staging> {
        let mut pairs = vec![(one.id(), other.id())];
        let world_of = |faction| World::known().iter().find(|world| world.native() == faction).map(World::id);
        pairs.extend(world_of(one).zip(world_of(other)));
        let (own, theirs) = (leaders_of(one), leaders_of(other));
        pairs.extend(
            own.iter().zip(theirs.iter().chain(theirs.last().into_iter().cycle())).map(|(a, b)| (a.id(), b.id())),
        );

        let mut staging = self.clone();
        for faction in [one, other] {
            if let Some(forces) = staging.setup.keys.get_mut("forces").and_then(|all| all.get_mut(faction.id())) {
                unstar(forces);
            }
        }
        for call in &mut staging.calls {
            let Some((seat, action)) = action_of(call).filter(|(seat, _)| [one, other].contains(seat)) else {
                continue;
            };
            let mut json = json!(action);
            unstar(&mut json);
            *call = with_action(call, seat, serde_json::from_value(json).ok()?);
        }
        staging = staging.exchanging_ids(&pairs)?;
        // What one faction could afford, the other may not.
        for faction in [one, other] {
            if staging.find(faction, Verb::Ship).is_some() {
                staging = staging.setting(&["spice", faction.id()], json!(AMPLE_SPICE));
            }
        }
        Some(staging)
    }

    /// The same, with each id of a pair in the place of the other.
    pub(super) fn exchanging_ids(&self, pairs: &[(&str, &str)]) -> Option<Staging> {
        let mut staging = self.clone();
        for (key, json) in staging.setup.keys.as_object_mut()? {
            if !["rulings", "patch", "params"].contains(&key.as_str()) {
                exchange(json, pairs);
            }
        }
        for call in &mut staging.calls {
            let mut json = json!(action_of(call)?);
            exchange(&mut json, pairs);
            let (seat, action) = serde_json::from_value(json).ok()?;
            *call = with_action(call, seat, action);
        }
        Some(staging)
    }

    /// The first call in which a seat does something of one kind.
    pub(super) fn find(&self, seat: Faction, verb: Verb) -> Option<(usize, &Action)> {
        let actions = self.calls.iter().enumerate().filter_map(|(index, call)| Some((index, action_of(call)?)));
        actions.filter(|(_, (by, it))| *by == seat && it.verb() == verb).map(|(index, (_, it))| (index, it)).next()
    }

    /// The same, with another action in one call.
    pub(super) fn replacing(&self, index: usize, seat: Faction, action: Action) -> Staging {
        let mut staging = self.clone();
        staging.calls[index] = with_action(&self.calls[index], seat, action);
        staging
    }

    /// The same, with one more call before the one at an index.
    pub(super) fn inserting(&self, index: usize, seat: Faction, action: Action) -> Staging {
        let mut staging = self.clone();
        staging.calls.insert(index, ScriptCall::Act(seat, action));
        staging
    }

    /// Each place on Arrakis in which a faction stands or arrives, with that faction. Those that the rule names
    /// come first.
    pub(super) fn scenes(&self) -> Vec<(Faction, Location)> {
        let mut scenes = Vec::new();
        for (seat, action) in self.calls.iter().filter_map(action_of) {
            if let Some(Value::Place(place)) = action.get(Key::To) {
                scenes.push((seat, *place));
            }
        }
        for seat in self.seats() {
            let places = self.setup.keys["forces"][seat.id()].as_object().into_iter().flat_map(|places| places.keys());
            scenes.extend(places.filter_map(|place| Some((seat, Location::parse(place).ok()?))));
        }
        scenes.retain(|(_, place)| place.area().territory().is_some());
        scenes.sort_by_key(|(_, place)| !self.told.contains(place.area().name()));
        scenes
    }

    /// Whether its position or any of its calls names a leader.
    pub(super) fn names(&self, leader: Leader) -> bool {
        let calls: Vec<_> = self.calls.iter().filter_map(action_of).collect();
        json!([self.setup.keys, calls]).to_string().contains(&json!(leader).to_string())
    }
}

/// Those that have a strength of their own, the strongest first.
pub(super) fn leaders_of(faction: Faction) -> Vec<Leader> {
    let own = |leader: &Leader| leader.is_regular() && *leader != Leader::Zoal && leader.faction() == Some(faction);
    let mut leaders: Vec<_> = Leader::known().iter().filter(own).collect();
    leaders.sort_by_key(|leader| Reverse(leader.strength()));
    leaders
}

fn remove(json: &mut Json, path: &[&str]) {
    let (Some(map), [key, rest @ ..]) = (json.as_object_mut(), path) else { return };
    let Some(inner) = map.get_mut(*key) else { return };
    remove(inner, rest);
    if rest.is_empty() || *inner == json!({}) {
        map.shift_remove(*key);
    }
}

/// Puts each id of a pair in the place of the other, in keys and values alike.
fn exchange(json: &mut Json, pairs: &[(&str, &str)]) {
    let exchanged = |id: &str| {
        let mut both_ways = pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        both_ways.find(|(from, _)| *from == id).map_or(id, |(_, to)| to).to_owned()
    };
    match json {
        Json::String(id) => *id = exchanged(id),
        Json::Array(items) => items.iter_mut().for_each(|item| exchange(item, pairs)),
        Json::Object(map) => {
            for (key, mut value) in std::mem::take(map) {
                exchange(&mut value, pairs);
                map.insert(exchanged(&key), value);
            }
        }
        _ => {}
    }
}

/// Turns each count of ordinary and starred forces into a plain number.
fn unstar(json: &mut Json) {
    match json {
        Json::Object(map) if map.contains_key("elite") || map.contains_key("normal") => {
            *json = json!(map.values().filter_map(Json::as_u64).sum::<u64>());
        }
        Json::Object(map) => map.values_mut().for_each(unstar),
        Json::Array(items) => items.iter_mut().for_each(unstar),
        _ => {}
    }
}
