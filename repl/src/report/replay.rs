//! The games as the page's script reads them. `assets/replay.d.ts` has the same shapes.
//!
//! All of it comes from one reader's frames and from public readers. A card or leader is named only in a fact that
//! the reader saw, so a search of the file for a secret finds nothing.

use std::collections::{BTreeMap, HashMap};

use sandtable_core::{CardSet, Event, Face, Fact, Faction, Game, Journal, Named, Place, Rule, Rulings, What, World};
use sandtable_scripting::{kind_of_game, listed, names, printable};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value as Json, json};

use super::map::{self, CounterSpot};
use super::steps::{ReplayStep, steps};

/// Values that many steps share. Each is stored once, and referred to by its index.
#[derive(Default)]
struct Pool(HashMap<Json, usize>);

impl Pool {
    fn index(&mut self, value: Json) -> usize {
        let next = self.0.len();
        *self.0.entry(value).or_insert(next)
    }
}

impl Serialize for Pool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let in_order: BTreeMap<_, _> = self.0.iter().map(|(value, index)| (index, value)).collect();
        serializer.collect_seq(in_order.values())
    }
}

#[derive(Serialize)]
pub(super) struct Replay {
    seat: Option<Faction>,
    spots: BTreeMap<&'static str, CounterSpot>,
    rules: Pool,
    facts: Pool,
    lines: Pool,
    games: Vec<Json>,
}

impl Replay {
    /// No games yet, as `seat` will have seen them or, with none, in full.
    pub(super) fn new(seat: Option<Faction>) -> Replay {
        let [rules, facts, lines] = Default::default();
        Replay { seat, spots: map::spots(), rules, facts, lines, games: Vec::new() }
    }

    pub(super) fn seat(&self) -> Option<Faction> {
        self.seat
    }

    /// Adds a game and returns how many steps it has, unless its record is unsound.
    pub(super) fn add(&mut self, title: &str, journal: &Journal) -> Option<usize> {
        let (game, frames) = (journal.game(), journal.frames(self.seat)?);
        let steps: Vec<_> = steps(frames).iter().map(|step| self.step(game, step)).collect();
        let seat = |(index, id): (usize, Faction)| json!({ "id": id, "name": id.name(), "circle": map::circle(index) });
        self.games.push(json!({
            "title": title,
            "about": about(game),
            "seats": game.seats().into_iter().enumerate().map(seat).collect::<Vec<_>>(),
            "worlds": game.seats().into_iter().flat_map(|native| world_cards(game, native)).collect::<Vec<_>>(),
            "steps": steps,
        }));
        Some(steps.len())
    }

    fn step(&mut self, game: &Game, step: &ReplayStep) -> Json {
        let passed = step.passed().map(|passed| json!({ "kind": "passes", "text": format!("Passed: {passed}") }));
        let passed = passed.map(|line| self.lines.index(line));
        let lines: Vec<_> = passed.into_iter().chain(step.events.iter().map(|event| self.line(game, event))).collect();
        let [gone, come] =
            [&step.gone, &step.come].map(|all| all.iter().map(|it| self.fact(game, it)).collect::<Json>());
        let journeys = step.events.iter().filter_map(|event| match &event.what {
            What::Transferred(it) if it.to != Place::Tanks => Some(json!([it.faction, it.from, it.to])),
            _ => None,
        });
        json!({
            "turn": step.turn,
            "phase": step.phase.name(),
            "lines": lines,
            "gone": gone,
            "come": come,
            "journeys": journeys.collect::<Json>(),
        })
    }

    fn line(&mut self, game: &Game, event: &Event) -> usize {
        let kind = if matches!(event.what, What::Acted { .. } | What::Declared { .. }) { "action" } else { "event" };
        let mut line =
            json!({ "kind": kind, "text": printable(&event.to_string()), "rule": self.rule(game, event.rule) });
        if let Some(witnesses) = event.audience.filter(|_| !event.outward) {
            line["known_to"] = listed(witnesses).into();
        }
        self.lines.index(line)
    }

    fn rule(&mut self, game: &Game, rule: Rule) -> usize {
        self.rules.index(json!({ "id": rule, "text": printable(&game.rule_text(rule)) }))
    }

    /// A fact, with the words for what it names.
    fn fact(&mut self, game: &Game, fact: &Fact) -> usize {
        let mut json = json!(fact);
        match *fact {
            Fact::Card { card, .. } => json["name"] = card.name().into(),
            Fact::Ambassador { token, .. } => json["name"] = token.name().into(),
            Fact::TechToken { token, .. } => json["name"] = token.name().into(),
            Fact::TerrorFace { token, .. } => json["name"] = token.name().into(),
            Fact::Dead { leader }
            | Fact::ExtraLeader { leader, .. }
            | Fact::Traitor { leader, .. }
            | Fact::Captive { leader, .. }
            | Fact::Missing { leader, .. }
            | Fact::Buried { leader, .. } => {
                json["name"] = leader.name().into();
                json["emblem"] = json!(leader.faction());
            }
            Fact::Face { world, rule } => {
                json["face"] = json!(Face::ALL.iter().find(|face| world.face(**face) == rule));
                json["rule"] = self.rule(game, rule).into();
            }
            _ => {}
        }
        self.facts.index(json)
    }
}

/// What is printed on a faction's worlds, after any patch.
fn world_cards(game: &Game, native: Faction) -> impl Iterator<Item = Json> {
    World::ALL.iter().filter(move |world| world.native() == native).filter_map(move |world| {
        let card = game.read().world(*world).map(|it| serde_json::json!(it))?;
        Some(json!({
            "id": world,
            "name": world.name(),
            "native": native,
            "high_from": card["high_from"],
            "occupied_spice": card["occupied_spice"],
        }))
    })
}

/// The rules that the table agreed on. The rest of the setup is left out: the seed alone would give away every deck.
fn about(game: &Game) -> Vec<String> {
    let get = |name| game.read().get(name).unwrap_or_default();
    let mut about = vec![kind_of_game(&game.read())];
    about.extend(names::<CardSet>(&get("card_sets")).map(|sets| format!("Cards added to the base deck: {sets}")));

    let rulings = Rulings::deserialize(get("rulings")).unwrap_or_default();
    for (ruling, (_, chosen)) in Rulings::ALL.iter().zip(rulings.chosen()) {
        let unusual = ruling.options.iter().skip(1).find(|(option, _)| *option == chosen);
        about.extend(unusual.map(|(_, meaning)| format!("Ruling `{}` is `{chosen}`: {meaning}", ruling.id)));
    }
    for (world, numbers) in get("patch").as_object().into_iter().flatten() {
        let patched = numbers.as_object().into_iter().flatten();
        about.extend(patched.map(|(key, number)| format!("Patch: `{key}` of `{world}` is {number}")));
    }
    if let Some(variant) = game.variant() {
        about.push("Played with a variant, which the rules' texts here follow".into());
        about.extend(variant.rules().map(|rule| printable(&format!("`{rule}`: {}", variant.rule_text(rule)))));
    }
    about
}
