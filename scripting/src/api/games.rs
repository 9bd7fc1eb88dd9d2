//! Making, copying, saving and loading games.

use std::rc::Rc;

use rhai::{Dynamic, NativeCallContext as RhaiCall};
use sandtable_core::{Journal, Setup};
use serde_json::Value as Json;

use super::Registry;
use super::convert::{thrown, to_json};
use super::driving::obstructed;
use crate::game::{CallFailure, GameHandle};
use crate::host::{Fallible, ScriptContext, variant_names};
use crate::lab::scenario::setup_of;
use crate::load_save;

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "new_game(#{ seats, ... })",
            "A game at real setup. Its keys are `seats`, `mode`, `modules`, `card_sets`, `seed`, `rulings`, `patch`, \
             `variant` and `params`.",
        )
        .call(with!(context, |call: RhaiCall, keys: Dynamic| {
            start(&context, &call, &keys, Setup::new_game, "New game")
        }));
    registry
        .entry(
            "position(#{ seats, ... })",
            "A game that rests at the very start of a phase, with nothing of it run. It takes the keys of \
             `new_game`, and `turn`, `phase`, `forces`, `spice`, `hands` and every other key of a game. All its \
             faults are reported at once.",
        )
        .call(with!(context, |call: RhaiCall, keys: Dynamic| {
            start(&context, &call, &keys, Setup::position, "Position")
        }));
    registry
        .entry("g.fork()", "A copy of the game that goes its own way.")
        .call(with!(context, |handle: GameHandle| handle.fork(&context)));
    registry.entry("g.to_json()", "The game as the text of a save, secrets and all.").call(with!(
        context,
        |handle: GameHandle| {
            context.past.note_reading();
            handle.journal().to_json()
        }
    ));
    registry
        .entry(
            "g.to_script()",
            "A game at the start of a phase, as the text of a `position(...)` that gives the very same game.",
        )
        .call(|handle: GameHandle| thrown(setup_of(&handle.journal()).map(|setup| setup.to_string())));
    registry
        .entry(
            "from_json(text)",
            "The game in a save. A damaged save is refused, with the reason. Undo stops at the load.",
        )
        .call(with!(context, |text: &str| thrown(load(&context, text))));
}

fn start(
    context: &ScriptContext,
    call: &RhaiCall,
    keys: &Dynamic,
    setup: fn(Json) -> Setup,
    title: &str,
) -> Fallible<GameHandle> {
    let mut keys = to_json(keys)?;
    let (setup, title) = match context.amend(&mut keys)? {
        None => (setup(keys), title.to_owned()),
        Some(variant) => {
            let title = format!("{title}, with the variant {}", variant_names(&keys["variant"]));
            (setup(keys).with_variant(variant), title)
        }
    };
    let journal = thrown(Journal::start(&setup))?;
    journal.game().catalog().leave_in_force();
    context.see_game(journal.game());
    journal.game().check_invariants().map_err(|fault| obstructed(context, call, CallFailure::Broken(fault)))?;
    context.reach(journal.rules_just_applied());
    let handle = GameHandle::open(context, journal, &title);
    context.end_step(call, Some(handle.journal().game()));
    Ok(handle)
}

fn load(context: &ScriptContext, text: &str) -> Result<GameHandle, String> {
    let journal = load_save(text, context.settings.limits)?;
    Ok(GameHandle::loaded(context, journal))
}
