//! Atreides and the Fremen, written in Rhai as new factions, are played beside the printed ones, action for action.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rayon::prelude::*;
use sandtable_core::{
    Action, Dice, Faction, Game, Journal, Location, Named, Prompt, Reader, Rule, Setup, Value, Variant, Verb, World,
};
use sandtable_scripting::lab::hunting::{PlayedMove, RandomMover};
use sandtable_tests::bundled_variant;
use serde_json::{Value as Json, json};

use crate::variants::games;

static TWINS: LazyLock<Variant> = LazyLock::new(|| bundled_variant(&["house_atreides", "desert_fremen"]));

/// Each printed id, with its twin's. A rule's id is that of its faction or world, a dot, and the same name in both.
const IDS: &[(&str, &str)] = &[
    ("atreides", "house_atreides"),
    ("caladan", "castle_caladan"),
    ("thufir_hawat", "hawat"),
    ("lady_jessica", "jessica"),
    ("gurney_halleck", "gurney"),
    ("duncan_idaho", "duncan"),
    ("dr_wellington_yueh", "yueh"),
    ("fremen", "desert_fremen"),
    ("southern_hemisphere", "palmaries"),
    ("stilgar", "naib_stilgar"),
    ("chani", "sayyadina_chani"),
    ("otheym", "fedaykin_otheym"),
    ("shadout_mapes", "mapes"),
    ("jamis", "proud_jamis"),
    ("victory.fremen", "desert_fremen.victory"),
    ("victory.fremen_default", "desert_fremen.victory_default"),
];

#[derive(Clone, Copy, PartialEq)]
enum Edition {
    Printed,
    Twin,
}

impl Edition {
    /// What this edition calls a thing of the other.
    fn id(self, other: &str) -> String {
        let own = |id: &str| match self {
            Self::Printed => IDS.iter().find(|(_, twin)| *twin == id).map(|(printed, _)| *printed),
            Self::Twin => IDS.iter().find(|(printed, _)| *printed == id).map(|(_, twin)| *twin),
        };
        let of_a_rule = || other.split_once('.').and_then(|(owner, name)| Some(format!("{}.{name}", own(owner)?)));
        own(other).map(str::to_owned).or_else(of_a_rule).unwrap_or_else(|| other.to_owned())
    }

    fn thing<T: Named>(self, other: T) -> T {
        T::parse(&self.id(other.id())).unwrap()
    }

    fn rule(self, other: Rule) -> Rule {
        let id = self.id(other.id());
        TWINS.rules().find(|rule| rule.id() == id).unwrap_or_else(|| Rule::parse(&id).unwrap())
    }

    fn place(self, other: Location) -> Location {
        Location::parse(&self.id(other.id())).unwrap()
    }

    /// An Ambassador has the id of a faction and stays as it is, so an action is translated by what each value is.
    fn played(self, other: &PlayedMove) -> PlayedMove {
        let verb = match other.action.verb() {
            Verb::Power(rule) => Verb::Power(self.rule(rule)),
            verb => verb,
        };
        let value = |value: &Value| match value {
            Value::Faction(faction) => Value::Faction(self.thing(*faction)),
            Value::Leader(leader) => Value::Leader(self.thing(*leader)),
            Value::Rule(rule) => Value::Rule(self.rule(*rule)),
            Value::Place(place) => Value::Place(self.place(*place)),
            Value::ByPlace(groups) => Value::ByPlace(groups.iter().map(|(at, n)| (self.place(*at), *n)).collect()),
            same => same.clone(),
        };
        let action = other.action.args().fold(Action::from(verb), |action, (key, it)| action.with(key, value(it)));
        PlayedMove { seat: self.thing(other.seat), action }
    }

    fn json(self, other: &Json) -> Json {
        match other {
            Json::String(id) => self.id(id).into(),
            Json::Array(items) => items.iter().map(|item| self.json(item)).collect(),
            Json::Object(map) => map.iter().map(|(key, value)| (self.id(key), self.json(value))).collect(),
            same => same.clone(),
        }
    }
}

/// Both factions and up to four others. To reach what bots seldom do, some games start with a worm about to meet the
/// Fremen, some with the two worlds low, and some with them occupied.
fn keys(seed: u64) -> (Json, fn(Json) -> Setup) {
    let dice = &mut Dice::new(seed);
    let mut seats: Vec<_> = Faction::ALL.iter().map(|it| it.id()).filter(|it| Edition::Twin.id(it) == *it).collect();
    dice.shuffle(&mut seats);
    seats.truncate(2 + dice.below(3));
    let occupiers = [seats[0], seats[1]];
    seats.extend(["atreides", "fremen"]);
    dice.shuffle(&mut seats);
    let mut keys = json!({
        "seats": seats,
        "mode": if seed.is_multiple_of(4) { "basic" } else { "advanced" },
        "modules": if seed.is_multiple_of(5) { json!([]) } else { json!(["homeworlds", "tech_tokens"]) },
        "seed": seed,
    });
    // With two in the deck, a Karama is seldom in the right hand at the right time.
    if seed % 7 < 4 {
        keys["patch"]["karama"] = json!({ "copies": 8 });
    }
    if seed % 14 == 1 {
        (keys["phase"], keys["last_blows"]) = (json!("spice_blow"), json!(["the_great_flat"]));
        keys["decks"] = json!({ "spice": ["shai_hulud"] });
        keys["forces"] = json!({ "fremen": { "the_great_flat": 6 } });
        keys["hands"] = seats.iter().map(|seat| (*seat, json!(["karama"]))).collect();
        return (keys, Setup::position);
    }
    if seed.is_multiple_of(5) || seed.is_multiple_of(3) {
        return (keys, Setup::new_game);
    }
    let worlds = [World::Caladan, World::SouthernHemisphere];
    if seed % 3 == 1 {
        for world in worlds {
            keys["patch"][world.id()] = json!({ "high_from": 21 });
        }
        return (keys, Setup::new_game);
    }
    (keys["turn"], keys["phase"]) = (json!(3), json!("bidding"));
    for (world, occupier) in worlds.into_iter().zip(occupiers) {
        keys["forces"][world.native().id()] = json!({ world.id(): 0, "polar_sink": 8 });
        keys["forces"][occupier] = json!({ world.id(): 5 });
    }
    (keys, Setup::position)
}

/// The readers that say how a rule keeps count, what the variant is, or which rule a prompt cites.
const BOOKKEEPING: &[&str] = &["slots", "marks", "battle_losses", "variant", "patch", "prompts"];

/// Lists whose order is part of the game. Any other is a set, which has the order of the catalog.
const ORDERED: &[&str] = &["seats", "storm_order", "decks"];

/// With every list in one order, and without the sentences, which have the names of the factions in them.
fn sorted(json: Json) -> Json {
    match json {
        Json::Array(items) => {
            let mut items: Vec<_> = items.into_iter().map(sorted).collect();
            items.sort_by_cached_key(Json::to_string);
            items.into()
        }
        Json::Object(mut map) => {
            map.remove("text");
            map.sort_keys();
            map.into_iter().map(|(key, value)| (key, sorted(value))).collect()
        }
        same => same,
    }
}

fn compare(what: &str, printed: Json, twin: &Json) -> Result<(), String> {
    let twin = Edition::Printed.json(twin);
    if printed == twin || !ORDERED.contains(&what) && sorted(printed.clone()) == sorted(twin.clone()) {
        return Ok(());
    }
    Err(format!("`{what}` is\n{printed}\nwith the printed factions, and with their twins\n{twin}"))
}

fn compare_readers(printed: &Reader, twin: &Reader) -> Result<(), String> {
    let mut names = Reader::names().iter().filter(|name| !BOOKKEEPING.contains(name));
    names.try_for_each(|name| compare(name, json!(printed.get(name)), &json!(twin.get(name))))
}

/// Reading a whole table takes far longer than an action does, so it is done after one action in so many.
const STRIDE: u64 = 47;

/// Who is asked what. Now and then also the whole table, and what one seat sees of it and can do.
fn compare_games(printed: &Game, twin: &Game) -> Result<(), String> {
    let (own, other) = (printed.prompts(), twin.prompts());
    let is_alike = |(own, other): (&Prompt, &Prompt)| {
        let advantages: BTreeSet<_> = other.advantages.iter().map(|rule| Edition::Printed.rule(*rule)).collect();
        (own.seat, own.kind, own.optional, own.window)
            == (Edition::Printed.thing(other.seat), other.kind, other.optional, other.window)
            && advantages == own.advantages.iter().copied().collect()
    };
    if own.len() != other.len() || !own.iter().zip(&other).all(is_alike) {
        return Err(format!("the prompts are\n{}\nand with the twins\n{}", json!(own), json!(other)));
    }
    if printed.victory().is_none() && !printed.version().is_multiple_of(STRIDE) {
        return Ok(());
    }
    compare_readers(&printed.read(), &twin.read())?;
    let seats = printed.seats();
    let seat = seats[(printed.version() / STRIDE) as usize % seats.len()];
    let views = [printed.view(seat), twin.view(Edition::Twin.thing(seat))];
    compare_readers(&views[0].read(), &views[1].read()).map_err(|fault| format!("for {seat}, {fault}"))?;
    let id = |verb| if let Verb::Power(rule) = verb { rule.id() } else { verb.name() };
    let [own, other] = views.map(|view| view.verbs().into_iter().map(id).collect::<Json>());
    compare("what it can do", own, &other).map_err(|fault| format!("for {seat}, {fault}"))
}

/// Plays one game in both editions, and returns the twins' rules that applied. Each edition's player leads half of the
/// games, so that neither may allow what the other does not.
fn play_both(seed: u64) -> Result<BTreeSet<Rule>, String> {
    let _names = TWINS.catalog().in_force();
    let (keys, setup) = keys(seed);
    let mut printed = Game::start(&setup(keys.clone())).unwrap();
    let mut twin = Journal::start(&setup(Edition::Twin.json(&keys)).with_variant(TWINS.clone())).unwrap();
    let (mut player, mut applied) = (RandomMover::new(&mut Dice::new(seed)), BTreeSet::new());
    let mut last: Option<PlayedMove> = None;
    loop {
        applied.extend(twin.rules_just_applied());
        let (turn, phase) = (printed.turn(), printed.phase());
        let report = |played: &Option<PlayedMove>, fault: String| {
            let played = played.as_ref().map_or("the start".into(), PlayedMove::to_string);
            format!("seed {seed}, turn {turn}, {phase}, after {played}: {fault}")
        };
        compare_games(&printed, twin.game()).map_err(|fault| report(&last, fault))?;
        let chosen = match seed % 2 {
            0 => player.choose(&printed).map(|own| (Edition::Twin.played(&own), own)),
            _ => player.choose(twin.game()).map(|own| (own.clone(), Edition::Printed.played(&own))),
        };
        let Some((in_twin, in_printed)) = chosen else { return Ok(applied) };
        last = Some(in_printed.clone());
        let refused = |refusal| report(&last, format!("only one edition allows it: {refusal}"));
        printed.act(in_printed.seat, &in_printed.action).map_err(refused)?;
        twin.act(in_twin.seat, &in_twin.action).map_err(refused)?;
    }
}

#[test]
fn atreides_and_fremen_in_rhai_play_exactly_as_the_printed_ones_do() {
    let played: Vec<_> = (0..games(200)).into_par_iter().map(play_both).collect();
    let faults: Vec<_> = played.iter().filter_map(|game| game.clone().err()).collect();
    assert!(faults.is_empty(), "{} games differ:\n\n{}", faults.len(), faults.join("\n\n"));
    let applied: BTreeSet<_> = played.into_iter().flatten().flatten().collect();
    let idle: Vec<_> = TWINS.rules().filter(|rule| !applied.contains(rule)).collect();
    assert!(idle.is_empty(), "these rules never applied, so nothing shows them to be right: {idle:?}");
}
