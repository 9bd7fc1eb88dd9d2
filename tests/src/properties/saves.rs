//! A save holds the whole game.

use sandtable_core::{Journal, Named};
use sandtable_scripting::compile_stored_variant;

use super::{Breach, CheckedAction, Property, PropertyResult, ensure};
use crate::settings;

/// A game loaded at any prompt is the same game, and the next action does the same to it: it has the same future.
pub const SAVES: Property = Property::new("saves", |step| {
    let played = step.played;
    let evidence =
        format!("g.undo();\nlet loaded = from_json(g.to_json());\nloaded.strict = true;\nloaded.act({played});");
    check(step).map_err(|breach| breach.shown_by(evidence))
});

fn check(step: &CheckedAction) -> PropertyResult {
    let mut saved = step.journal.clone();
    saved.undo();
    let asked = step.before.prompts().first().map_or_else(String::new, |it| format!("{} [{}]", it.kind.id(), it.rule));
    let mut loaded = Journal::from_json(&saved.to_json(), |source| compile_stored_variant(source, settings().limits))
        .map_err(|error| Breach::new(format!("a save at {asked} loads"), error.to_string()))?;
    ensure!(loaded.game() == step.before, "a save at {asked} holds the state", "the loaded state differs");
    let lost = saved.events().zip(loaded.events()).find(|(saved, loaded)| saved != loaded);
    ensure!(lost.is_none() && saved.events().count() == loaded.events().count(), "a save holds the log", "{lost:?}");
    let events = loaded.act(step.played.seat, &step.played.action);
    ensure!(events == Ok(step.events), "a game loaded at {asked} has the same events next", "it has {events:?}");
    ensure!(loaded.game() == step.after(), "a game loaded at {asked} has the same state next", "it differs");
    Ok(())
}
