//! Asking a bot what it would do, and why.

use std::fmt;
use std::rc::Rc;

use sandtable_core::{Action, Advice, Bot, Faction, Game, Level};

use super::Registry;
use super::convert::{named, seated};
use crate::game::GameHandle;
use crate::host::{Fallible, ScriptContext};

const DEFAULT_LEVEL: Level = Level::Hard;

/// A bot's advice in words that need no game, since a script may keep it while it plays other variants.
#[derive(Clone, PartialEq)]
struct WordedAdvice {
    action: Action,
    /// The action as a quote tells it: "Guild ships 3 forces to Carthag".
    deed: String,
    reason: String,
}

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "g.suggest(seat, [level])",
            "The action that a bot would take for a seat that is awaited. The level is `\"easy\"`, `\"medium\"`, \
             `\"hard\"` (the default) or `\"brutal\"`. `g.advice` also says why.",
        )
        .call(with!(context, |handle: GameHandle, seat: &str| suggest(&context, &handle, seat, DEFAULT_LEVEL)))
        .call(with!(context, |handle: GameHandle, seat: &str, level: &str| {
            suggest(&context, &handle, seat, named(level)?)
        }));
    registry
        .entry(
            "g.advice(seat, [level])",
            "An `advice`: what `g.suggest` gives, with the bot's reason. It changes nothing, and prints in words.",
        )
        .call(with!(context, |handle: GameHandle, seat: &str| advice(&context, &handle, seat, DEFAULT_LEVEL)))
        .call(with!(context, |handle: GameHandle, seat: &str, level: &str| {
            advice(&context, &handle, seat, named(level)?)
        }));
    registry.printable::<WordedAdvice>("advice");
    registry.comparable::<WordedAdvice>();
    registry
        .entry("advice.action", "The action, which `g.act` takes. It may be `pass()`.")
        .get(|advice: &mut WordedAdvice| Ok(advice.action.clone()));
    registry
        .entry("advice.reason", "Why, in a sentence that is addressed to the seat and tells only what it knows.")
        .get(|advice: &mut WordedAdvice| Ok(advice.reason.clone()));
}

fn suggest(context: &ScriptContext, handle: &GameHandle, seat: &str, level: Level) -> Fallible<Action> {
    let journal = handle.journal();
    let game = journal.game();
    Ok(ask_a_bot(context, game, seated(game, seat)?, level)?.action.detached_from(game.catalog()))
}

fn advice(context: &ScriptContext, handle: &GameHandle, seat: &str, level: Level) -> Fallible<WordedAdvice> {
    let journal = handle.journal();
    let game = journal.game();
    let seat = seated(game, seat)?;
    let Advice { action, reason, .. } = ask_a_bot(context, game, seat, level)?;
    let quote = game.view(seat).quote(&action).map_err(|refusal| format!("the bot's action is refused: {refusal}"))?;
    let deed = format!("{seat} {}", quote.summary);
    Ok(WordedAdvice { action: action.detached_from(game.catalog()), deed, reason: reason.into_owned() })
}

fn ask_a_bot(context: &ScriptContext, game: &Game, seat: Faction, level: Level) -> Fallible<Advice> {
    if !game.awaited().contains(seat) {
        return Err(format!("the game is not waiting for {seat}; g.prompts says for whom").into());
    }
    let advice = Bot::new(level, game.version()).advise(&game.view(seat));
    // A search that was cut short has not found what the bot would do.
    context.budget.check()?;
    Ok(advice)
}

impl fmt::Display for WordedAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.deed, self.reason)
    }
}
