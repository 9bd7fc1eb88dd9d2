//! What is wrong with a position and where, and the game that is left when the faulty keys are set aside.

use sandtable_core::{Catalog, Game, Location, Named, Place, SetupFaults, Territory};
use sandtable_scripting::{printable, sentence};
use serde::Serialize;
use serde_json::{Value as Json, json};
use ts_rs::TS;

use super::PositionKeys;
use super::edits::{value_at, write};
use crate::Answer;
use crate::id::Id;

/// Each round sets at least one key aside, and most faults are found in the first.
const MOST_ROUNDS: usize = 40;

pub(super) type StartGame<'a> = &'a dyn Fn(&PositionKeys) -> Result<Game, SetupFaults>;

#[derive(Serialize, TS)]
pub(super) struct LayoutFault {
    /// The key at fault. Setting it to nothing is one way to mend the position.
    pub(super) path: Vec<String>,
    text: String,
    places: Vec<Id<Place>>,
}

impl LayoutFault {
    pub(super) fn at(path: Vec<String>, text: &str) -> LayoutFault {
        let in_path = path.iter().filter_map(|part| Location::parse(part).ok()).flat_map(|it| it.places().iter());
        let in_text = Territory::known().iter().filter(|it| text.contains(it.name())).flat_map(|it| it.places().iter());
        let mut places: Vec<_> = in_path.map(Id).collect();
        if places.is_empty() {
            places.extend(in_text.map(Id));
        }
        // The engine speaks to the author of a script, and the form has a list for this.
        let text = text.replace("add `mode: \"advanced\"`", "choose Advanced under Rules");
        LayoutFault { path, text: sentence(printable(&text)), places }
    }

    /// The engine puts the path of the key before its words, if it knows which key is at fault.
    fn read(fault: &str, keys: &PositionKeys) -> LayoutFault {
        let (path, words) = fault.split_once(": ").unwrap_or_default();
        let mut path: Vec<String> = path.split('.').map(String::from).collect();
        while !path.is_empty() && value_at(keys, &path).is_none() {
            path.pop();
        }
        let subject = path.get(1).and_then(|id| sandtable_core::Faction::parse(id).ok());
        match subject {
            _ if path.is_empty() => LayoutFault::at(path, fault),
            Some(faction) if !words.contains(faction.name()) => LayoutFault::at(path, &format!("{faction}: {words}")),
            _ => LayoutFault::at(path, words),
        }
    }
}

pub(super) struct SoundPart {
    pub(super) game: Game,
    /// The keys that give it.
    pub(super) keys: PositionKeys,
    pub(super) faults: Vec<LayoutFault>,
}

impl SoundPart {
    pub(super) fn of(keys: &PositionKeys, start_game: StartGame) -> Answer<SoundPart> {
        let (mut keys, mut faults) = (keys.clone(), Vec::new());
        for _ in 0..MOST_ROUNDS {
            let found = match start_game(&keys) {
                Ok(game) => return Ok(SoundPart { game, keys, faults }),
                Err(found) => found,
            };
            let mut placed: Vec<_> = found.faults().iter().map(|fault| LayoutFault::read(fault, &keys)).collect();
            for (fault, text) in placed.iter_mut().zip(found.faults()).filter(|(fault, _)| fault.path.is_empty()) {
                fault.path.extend(culprit(&keys, text, start_game));
            }
            for fault in &placed {
                write(&mut keys, &fault.path, Json::Null);
            }
            keys.entry("seats").or_insert_with(|| json!(Vec::from_iter(Catalog::current().factions().iter().take(2))));
            if placed.iter().all(|fault| fault.path.is_empty()) {
                keys.retain(|key, _| key == "seats");
            }
            // With the seats set aside, all that speaks of them would be at fault too.
            if !faults.iter().any(|earlier: &LayoutFault| earlier.path == ["seats"]) {
                faults.extend(placed);
            }
        }
        Err("This position has too many faults to be shown.".into())
    }
}

/// The last key without which a fault goes away.
fn culprit(keys: &PositionKeys, fault: &str, start_game: StartGame) -> Option<String> {
    let mends = |key: &&String| {
        let mut without = keys.clone();
        without.shift_remove(*key);
        start_game(&without).err().is_none_or(|left| !left.faults().iter().any(|it| it == fault))
    };
    keys.keys().rev().filter(|key| *key != "seats").find(mends).cloned()
}
