//! `g.actions`, and lines of play: the steps that a search hands out, and `g.play`, which takes them.

use std::rc::Rc;

use rhai::{Array, Dynamic, INT, Map, NativeCallContext as RhaiCall};
use sandtable_core::search::{LineOfPlay, LineStep};
use sandtable_core::{Action, Faction, Factions, Game, Named, Phase};

use super::convert::seated;
use super::driving::{drive, obstructed};
use super::named_keys::{KeyResult, NamedKeys, action, cast, list, number, string};
use super::of_game::array;
use super::{OfGame, Registry};
use crate::game::{GameHandle, ScriptCall};
use crate::host::{Fallible, ScriptContext};

type HeldStep = OfGame<LineStep>;

/// What a step's `skip_to` is for the end of the game.
const END: &str = "end";

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "g.actions(seat, [partial])",
            "Every action that the seat can do now, as an array. With a partial action, such as `ship(#{ to: \"basin\" \
             })`, only those that complete it, at the moment that `g.act` would find. More than 100,000 are an error.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, seat: &str| {
            actions(&context, &call, &handle, seat, None)
        }))
        .call(with!(context, |call: RhaiCall, handle: GameHandle, seat: &str, like: Action| {
            actions(&context, &call, &handle, seat, Some(&like))
        }));
    registry
        .entry(
            "g.play(line)",
            "Plays a line, which is an array of steps: `#{ seat, action }`, `[seat, action]` or `#{ skip_to, turn }`. \
             Whatever is asked between them gets its default answer, and the game then settles. Returns the events. If \
             a step is refused, nothing changes.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, steps: Array| {
            let line = read_line(handle.snapshot().game(), &steps)?;
            drive(&context, &call, &handle, ScriptCall::Play(line))
        }));

    registry.printable::<HeldStep>("step");
    registry.comparable::<HeldStep>();
    registry
        .entry("step.seat", "Who acts in one step of a line, or `()` if the step only skips ahead.")
        .get(|step: &mut HeldStep| Ok(or_unit(step.read(|it| acting(it).map(|(seat, _)| seat.id().to_owned())))));
    registry.entry("step.action", "What that seat does, or `()`.").get(|step: &mut HeldStep| {
        Ok(or_unit(acting(&step.value).map(|(_, action)| action.clone().detached_from(&step.catalog))))
    });
    registry
        .entry("step.skip_to", "The phase to whose start the step skips, `\"end\"` for the end of the game, or `()`.")
        .get(|step: &mut HeldStep| {
            Ok(or_unit(match step.value {
                LineStep::Act(..) => None,
                LineStep::Until(_, phase) => Some(phase.id().to_owned()),
                LineStep::UntilTheEnd => Some(END.to_owned()),
            }))
        });
    registry.entry("step.turn", "The turn of that phase, or `()`.").get(|step: &mut HeldStep| {
        Ok(if let LineStep::Until(turn, _) = step.value { INT::from(turn).into() } else { Dynamic::UNIT })
    });
}

pub(super) fn or_unit<T: Clone + 'static>(value: Option<T>) -> Dynamic {
    value.map_or(Dynamic::UNIT, Dynamic::from)
}

fn acting(step: &LineStep) -> Option<(Faction, &Action)> {
    if let LineStep::Act(seat, action) = step { Some((*seat, action)) } else { None }
}

fn actions(
    context: &ScriptContext,
    call: &RhaiCall,
    handle: &GameHandle,
    seat: &str,
    like: Option<&Action>,
) -> Fallible<Array> {
    let journal = handle.snapshot();
    let game = journal.game();
    let (seat, like) = (seated(game, seat)?, like.map(|like| read_in(game, like)).transpose()?);
    let actions = handle.lookahead().actions(seat, like.as_ref()).map_err(|it| obstructed(context, call, it))?;
    // A variant's functions fail once time is up, which would leave some actions out.
    context.budget.check()?;
    Ok(actions.into_iter().map(|action| Dynamic::from(action.detached_from(game.catalog()))).collect())
}

/// A line of a game, as a script holds it.
pub(super) fn line_as_array(game: &Game, line: LineOfPlay) -> Array {
    array(game, line.0)
}

fn read_line(game: &Game, steps: &[Dynamic]) -> KeyResult<LineOfPlay> {
    let read = |(number, step)| read_step(game, step).map_err(|fault| format!("step {number} of the line: {fault}"));
    (1..).zip(steps).map(read).collect::<KeyResult<_>>().map(LineOfPlay)
}

fn read_step(game: &Game, step: &Dynamic) -> KeyResult<LineStep> {
    let act = |seat: &Dynamic, what: &Dynamic| Ok(LineStep::Act(seat_of(game, seat)?, read_in(game, &action(what)?)?));
    if let Ok(held) = cast::<HeldStep>(step, "a step") {
        // Its game may have had another variant, so its names are read afresh.
        let Some((seat, action)) = acting(&held.value) else { return Ok(held.value) };
        let seat = held.read(|_| seat.id().to_owned());
        return act(&seat.into(), &Dynamic::from(action.clone().detached_from(&held.catalog)));
    }
    if let Ok([seat, action]) = cast::<Array>(step, "a pair").as_deref() {
        return act(seat, action);
    }
    let map = cast::<Map>(step, r#"#{ seat, action }, [seat, action] or #{ skip_to, turn }"#)?;
    if !map.contains_key("skip_to") {
        let keys = NamedKeys::new(map, &["seat", "action", "skip_to"])?;
        return act(&keys.required("seat", |it| Ok(it.clone()))?, &keys.required("action", |it| Ok(it.clone()))?);
    }
    let keys = NamedKeys::new(map, &["skip_to", "turn"])?;
    if keys.required("skip_to", string)? == END {
        return Ok(LineStep::UntilTheEnd);
    }
    Ok(LineStep::Until(keys.required("turn", |turn| turn_of(game, turn))?, keys.required("skip_to", phase)?))
}

/// The action as this game reads it. One that names another variant's card or place is an error.
fn read_in(game: &Game, action: &Action) -> KeyResult<Action> {
    action.read_by(game.catalog()).map_err(|fault| fault.to_string())
}

fn seat_of(game: &Game, name: &Dynamic) -> KeyResult<Faction> {
    let faction: Faction = game.catalog().find(&string(name)?).map_err(|unknown| unknown.to_string())?;
    if game.seats().contains(&faction) { Ok(faction) } else { Err(format!("{faction} is not playing")) }
}

/// One seat, or an array of at least one.
pub(super) fn seats_of(game: &Game, names: &Dynamic) -> KeyResult<Factions> {
    let seats = Factions::from_iter(list(names, |name| seat_of(game, name))?);
    if seats.is_empty() { Err("name at least one faction".into()) } else { Ok(seats) }
}

/// One partial action, or an array of at least one.
pub(super) fn partials_of(game: &Game, actions: &Dynamic) -> KeyResult<Vec<Action>> {
    let partials = list(actions, |partial| read_in(game, &action(partial)?))?;
    if partials.is_empty() { Err("name at least one action, or leave the key out".into()) } else { Ok(partials) }
}

pub(super) fn phase(name: &Dynamic) -> KeyResult<Phase> {
    Phase::parse(&string(name)?).map_err(|unknown| unknown.to_string())
}

pub(super) fn turn_of(game: &Game, turn: &Dynamic) -> KeyResult<u8> {
    number(turn, 1..=game.read().last_turn())
}

/// The most positions that a search may try.
pub(super) fn limit(positions: &Dynamic) -> KeyResult<u64> {
    number(positions, 1..=1_000_000_000)
}
