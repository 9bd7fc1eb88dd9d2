//! Finds saves at every kind of agenda step, to be kept as a release's fixtures.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sandtable_core::{Dice, Journal, Setup, Variant};
use sandtable_scripting::lab::hunting::{RandomMover, Roster};
use serde_json::Value as Json;

use crate::hunt::random_games;

/// The name of a variant of an enum, as serde writes one, and its content.
fn variant(json: &Json) -> (&str, &Json) {
    let tagged = json.as_object().and_then(|map| map.iter().next());
    tagged.map_or((json.as_str().unwrap_or_default(), &Json::Null), |(name, content)| (name, content))
}

/// The kinds of step that are pending in a save, such as `do.next_lot`, `ask.bid` and `ask.power.terror.place.use`.
/// A task counts wherever it waits, and a question only if the game rests on it.
pub fn kinds(save: &Json) -> BTreeSet<String> {
    let public = &save["state"]["public"];
    let steps = public["agenda"].as_array().map_or(&[][..], Vec::as_slice);
    let (tasks, question) = (steps.iter().filter_map(|step| step.get("do")), steps.last().map(|step| &step["ask"]));
    let mut kinds = BTreeSet::new();
    for (verb, step) in tasks.map(|task| ("do", task)).chain(question.map(|ask| ("ask", &ask["question"]))) {
        let (name, content) = variant(step);
        let particulars = match (verb, name) {
            (_, "power") => vec![&content["rule"], &content["stage"]],
            (_, "announce") => vec![&content["moment"]],
            (_, "homebrew") => vec![&content["work"]],
            (_, "interrupt") => vec![&content["deed"]],
            ("do", "battle") => vec![&public["battle"]["stage"]],
            ("ask", "bid") => vec![&public["auction"]["bidding"]],
            _ => Vec::new(),
        };
        let names: Vec<_> = [verb, name].into_iter().chain(particulars.into_iter().map(|it| variant(it).0)).collect();
        kinds.extend([names[..2].join("."), names.join(".")]);
    }
    kinds.extend(steps.is_empty().then(|| "over".into()));
    kinds
}

/// Whether a game has a variant, and how many events.
type Length = (bool, usize);

/// The shortest save seen of each kind of step.
#[derive(Default)]
pub struct Collection(BTreeMap<String, (Length, Journal)>);

impl Collection {
    /// Looks at each prompt of a random game, as far as so many actions.
    pub fn search(&mut self, seed: u64, actions: usize, variant: Option<&Variant>) {
        let dice = &mut Dice::new(seed);
        let (start, mut player) = (random_games(Roster::All, &[]).draw(dice, &|_| true), RandomMover::new(dice));
        let setup = variant.cloned().into_iter().fold(start.setup, Setup::with_variant);
        let mut journal = Journal::start(&setup).expect("a random start is sound");
        let mut asked = None;
        for _ in 0..actions {
            // Most actions are passes that leave the same prompt open for other seats.
            let prompt = journal.game().prompts().pop().map(|prompt| (prompt, journal.game().phase()));
            if std::mem::replace(&mut asked, prompt) != asked {
                self.consider(&journal);
            }
            let Some(played) = player.choose(journal.game()) else { return };
            journal.act(played.seat, &played.action).expect("the random player's actions are legal");
        }
    }

    /// Keeps a game for each kind of step of which it is the shortest. A variant's game comes after any other.
    fn consider(&mut self, journal: &Journal) {
        let length = (journal.game().variant().is_some(), journal.events().count());
        for kind in kinds(&journal.head_json().parse().expect("a save is JSON")) {
            if self.0.get(&kind).is_none_or(|(shortest, _)| length < *shortest) {
                self.0.insert(kind, (length, journal.clone()));
            }
        }
    }

    /// Saves that between them have every kind found but those `covered`, each named for a kind that it adds.
    pub fn saves(self, mut covered: BTreeSet<String>) -> Vec<(String, String)> {
        let (mut found, mut saves) = (Vec::from_iter(self.0), Vec::new());
        // The longest come first, since they bring common ones with them.
        found.sort_by_key(|(kind, ((has_variant, events), _))| (*has_variant, Reverse((*events, kind.len()))));
        for (kind, (_, journal)) in found {
            if !covered.contains(&kind) {
                let save = journal.to_json();
                covered.extend(kinds(&save.parse().expect("a save is JSON")));
                saves.push((kind, save));
            }
        }
        saves
    }
}
