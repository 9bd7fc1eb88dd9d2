//! Making, copying, saving and loading games.

use std::rc::Rc;

use rhai::{Dynamic, NativeCallContext as Context};
use sandtable_core::{Journal, Setup};
use serde_json::Value as Json;

use super::Registry;
use super::convert::{thrown, to_json};
use super::driving::obstructed;
use crate::compile_stored_variant;
use crate::host::{Fallible, Stage};
use crate::lab::scenario::setup_of;
use crate::table::{Obstacle, Table};

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry
        .entry(
            "new_game(#{ seats, ... })",
            "A game at real setup. Its keys are `seats`, `mode`, `modules`, `card_sets`, `seed`, `rulings`, `patch` \
             and `variant`.",
        )
        .call(with!(stage, |call: Context, keys: Dynamic| {
            start(&stage, &call, &keys, Setup::new_game, "New game")
        }));
    registry
        .entry(
            "position(#{ seats, ... })",
            "A game that rests at the very start of a phase, with nothing of it run. It takes the keys of \
             `new_game`, and `turn`, `phase`, `forces`, `spice`, `hands` and every other key of a game. All its \
             faults are reported at once.",
        )
        .call(with!(stage, |call: Context, keys: Dynamic| {
            start(&stage, &call, &keys, Setup::position, "Position")
        }));
    registry
        .entry("g.fork()", "A copy of the game that goes its own way.")
        .call(with!(stage, |table: Table| table.fork(&stage)));
    registry
        .entry("g.to_json()", "The game as the text of a save, secrets and all.")
        .call(|table: Table| table.journal().to_json());
    registry
        .entry(
            "g.to_script()",
            "A game at the start of a phase, as the text of a `position(...)` that gives the very same game.",
        )
        .call(|table: Table| thrown(setup_of(&table.journal()).map(|setup| setup.to_string())));
    registry
        .entry(
            "from_json(text)",
            "The game in a save. A damaged save is refused, with the reason. Undo stops at the load.",
        )
        .call(with!(stage, |text: &str| thrown(load(&stage, text))));
}

fn start(stage: &Stage, call: &Context, keys: &Dynamic, setup: fn(Json) -> Setup, title: &str) -> Fallible<Table> {
    let mut keys = to_json(keys)?;
    let (setup, title) = match stage.amend(&mut keys)? {
        None => (setup(keys), title.to_owned()),
        Some(variant) => {
            let title = format!("{title}, with the variant {}", keys["variant"].as_str().unwrap_or_default());
            (setup(keys).with_variant(variant), title)
        }
    };
    let journal = thrown(Journal::start(&setup))?;
    journal.game().check_invariants().map_err(|fault| obstructed(stage, call, Obstacle::Broken(fault)))?;
    stage.reach(journal.rules_just_applied());
    let table = Table::open(stage, journal, &title);
    stage.end_step(call, Some(table.journal().game()));
    Ok(table)
}

pub(crate) fn load(stage: &Stage, text: &str) -> Result<Table, String> {
    let compile = |source: &str| compile_stored_variant(source, stage.settings.limits);
    let journal = Journal::from_json(text, compile).map_err(|error| error.to_string())?;
    Ok(Table::loaded(stage, journal))
}
