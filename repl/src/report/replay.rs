//! The games as the page's script reads them. `assets/replay.d.ts` has the same shapes.
//!
//! All of it comes from one reader's frames and from public readers. A card or leader is named only in a fact that
//! the reader saw, so a search of the file for a secret finds nothing.

use std::collections::BTreeMap;

use sandtable_core::{
    Face, Fact, Faction, Game, Journal, Named, Passage, Place, Presence, Rule, Rulings, What, retell,
};
use sandtable_scripting::{kind_of_game, listed, printable};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::map::{self, CounterSpot};
use super::pool::SharedValues;
use super::steps::{ReplayStep, steps};
use super::tokens;

#[derive(Serialize)]
pub(super) struct Replay {
    seat: Option<Faction>,
    spots: BTreeMap<&'static str, CounterSpot>,
    /// The word for forces that are in a place without occupying it, which is also their key in a fact of forces.
    bystanders: &'static str,
    rules: SharedValues,
    facts: SharedValues,
    /// Each value is all the tokens that are on the board at one time.
    tokens: SharedValues,
    lines: SharedValues,
    games: Vec<Json>,
}

/// One line of a step's story.
#[derive(Serialize)]
struct StoryLine {
    kind: StoryLineKind,
    text: String,
    rules: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    known_to: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum StoryLineKind {
    Action,
    Event,
    Passes,
}

/// A fact, with the words for what it names.
#[derive(Serialize)]
struct WordedFact {
    #[serde(flatten)]
    fact: Fact,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'static str>,
}

impl Replay {
    /// No games yet, as `seat` will have seen them or, with none, in full.
    pub(super) fn new(seat: Option<Faction>) -> Replay {
        let [rules, facts, tokens, lines] = Default::default();
        let bystanders = Presence::BYSTANDERS;
        Replay { seat, spots: map::spots(), bystanders, rules, facts, tokens, lines, games: Vec::new() }
    }

    pub(super) fn seat(&self) -> Option<Faction> {
        self.seat
    }

    /// Adds a game and returns how many steps it has, unless its record is unsound.
    pub(super) fn add(&mut self, title: &str, journal: &Journal) -> Option<usize> {
        let game = journal.game();
        let mut holding: Vec<Fact> = Vec::new();
        let mut written_steps = Vec::new();
        for step in steps(journal.frames(self.seat)?) {
            holding.retain(|fact| !step.gone.contains(fact));
            holding.extend(&step.come);
            written_steps.push(self.step(game, &step, &holding));
        }

        let mut seats = Vec::new();
        let mut worlds = Vec::new();
        for (index, faction) in game.seats().into_iter().enumerate() {
            seats.push(json!({ "id": faction, "name": faction.name(), "circle": map::circle(index) }));
            for world in game.read().worlds().into_iter().filter(|world| world.native == faction) {
                worlds.push(json!({
                    "id": world.id,
                    "name": world.id.name(),
                    "native": faction,
                    "high_from": world.high_from,
                    "occupied_spice": world.occupied_spice,
                }));
            }
        }
        self.games.push(json!({
            "title": title,
            "about": about(game),
            "seats": seats,
            "worlds": worlds,
            "steps": written_steps,
        }));
        Some(written_steps.len())
    }

    /// `holding` is every fact that holds after the step.
    fn step(&mut self, game: &Game, step: &ReplayStep, holding: &[Fact]) -> Json {
        let mut lines = Vec::new();
        let mut journeys = Vec::new();
        if let Some(passed) = step.passed() {
            let text = format!("Passed: {passed}");
            lines.push(self.lines.index(StoryLine {
                kind: StoryLineKind::Passes,
                text,
                rules: Vec::new(),
                known_to: None,
            }));
        }
        lines.extend(retell(step.events.iter().copied()).iter().map(|passage| self.line(game, passage)));
        for event in &step.events {
            if let What::Transferred(transfer) = &event.what
                && transfer.to != Place::Tanks
            {
                journeys.push((transfer.faction, transfer.from, transfer.to));
            }
        }
        json!({
            "turn": step.turn,
            "phase": step.phase.name(),
            "lines": lines,
            "gone": self.fact_indexes(game, &step.gone),
            "come": self.fact_indexes(game, &step.come),
            "tokens": self.tokens.index(tokens::stacks(holding)),
            "journeys": journeys,
        })
    }

    fn line(&mut self, game: &Game, Passage { event, text, rules, .. }: &Passage) -> usize {
        let is_action = matches!(event.what, What::Acted { .. } | What::Declared { .. });
        // A transcript leaves a sealed plan until it is revealed, but here that is on another page.
        let text = if is_action { &Passage::of(event).text } else { text };
        let line = StoryLine {
            kind: if is_action { StoryLineKind::Action } else { StoryLineKind::Event },
            text: printable(text),
            rules: rules.iter().map(|rule| self.rule(game, *rule)).collect(),
            known_to: event.audience.filter(|_| !event.outward).map(listed),
        };
        self.lines.index(line)
    }

    fn rule(&mut self, game: &Game, rule: Rule) -> usize {
        self.rules.index(json!({ "id": rule, "text": printable(&game.rulebook().text(rule)) }))
    }

    fn fact_indexes(&mut self, game: &Game, facts: &[Fact]) -> Vec<usize> {
        let mut indexes = Vec::new();
        for &fact in facts {
            indexes.push(if let Fact::Face { world, rule } = fact {
                let face = Face::ALL.iter().find(|face| world.face(**face) == rule);
                let rule = self.rule(game, rule);
                self.facts.index(json!({ "fact": "face", "world": world, "rule": rule, "face": face }))
            } else {
                self.facts.index(WordedFact { fact, name: name_in(fact) })
            });
        }
        indexes
    }
}

/// The printed name of the card, Tech Token or leader that a fact is about.
fn name_in(fact: Fact) -> Option<&'static str> {
    match fact {
        Fact::Card { card, .. } => Some(card.name()),
        Fact::TechToken { token, .. } => Some(token.name()),
        Fact::Dead { leader }
        | Fact::ExtraLeader { leader, .. }
        | Fact::Traitor { leader, .. }
        | Fact::Captive { leader, .. }
        | Fact::Missing { leader, .. }
        | Fact::Buried { leader, .. } => Some(leader.name()),
        _ => None,
    }
}

/// The rules that the table agreed on. The rest of the setup is left out: the seed alone would give away every deck.
fn about(game: &Game) -> Vec<String> {
    let reader = game.read();
    let mut about = vec![kind_of_game(&reader)];
    if !reader.card_sets().is_empty() {
        about.push(format!("Cards added to the base deck: {}", listed(reader.card_sets())));
    }
    for (ruling, (_, chosen)) in Rulings::ALL.iter().zip(reader.rulings().chosen()) {
        if let Some(meaning) = ruling.departure(&reader.rulings()) {
            about.push(format!("Ruling `{}` is `{chosen}`: {meaning}", ruling.id));
        }
    }
    for (world, key, number) in reader.patched_numbers() {
        about.push(format!("Patch: `{key}` of `{}` is {number}", world.id()));
    }
    if let Some(variant) = game.variant() {
        about.push("Played with a variant, which the rules' texts here follow".into());
        about.extend(variant.rules().map(|rule| printable(&format!("`{rule}`: {}", variant.rule_text(rule)))));
    }
    about
}
