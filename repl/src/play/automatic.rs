//! What no person need be asked: bots' turns, and passes. Any process may carry these on.

use sandtable_core::{Action, Bot, Faction, Game, Seed, Verb, View, Watchdog};

use super::table::{Seating, Stored, Table};
use crate::Error;

/// Stores the automatic answers up to and with the next one that is not a pass, and says whether there were any.
///
/// `passes` says whether a person's seat lets its present prompt go by, in the given turn.
pub(super) fn step(
    table: &mut Table,
    watchdog: &mut Watchdog,
    passes: impl Fn(View, u8) -> bool,
) -> Result<bool, Error> {
    let (seating, Seed(seed)) = (table.seating().clone(), table.journal().seed());
    let stored = table.store(|draft| {
        while let Some((seat, action)) = next(draft.game(), &seating, seed, &passes) {
            watchdog
                .watch(draft.game(), seat, &action)
                .map_err(|endless| format!("the game cannot go on: {endless}"))?;
            let (is_pass, phase) = (action.verb() == Verb::Pass, draft.game().phase());
            draft.act(seat, action).map_err(|refusal| format!("the game cannot go on for {seat}: {refusal}"))?;
            // A phase that may never end is not stored an answer at a time, which would take minutes.
            if (!is_pass && !watchdog.is_uneasy()) || draft.game().phase() != phase {
                break;
            }
        }
        Ok::<_, String>(())
    })?;
    match stored {
        Stored::Done | Stored::Stale => Ok(true),
        Stored::Nothing => Ok(false),
        Stored::Refused(fault) => Err(fault.into()),
    }
}

/// Whether a pass may be given for a person at another terminal. It must be all that they can do. And the table must not
/// be told whom it waits for, or a seat that is skipped would show that it has no spice or no card to play.
pub(super) fn may_pass_for(view: View) -> bool {
    view.prompt().is_some_and(|prompt| prompt.is_veiled()) && view.verbs() == [Verb::Pass]
}

/// A bot is seeded afresh for each choice, so it chooses alike in whichever process gets there first.
fn next(game: &Game, seating: &Seating, seed: u64, passes: impl Fn(View, u8) -> bool) -> Option<(Faction, Action)> {
    game.prompts().into_iter().find_map(|prompt| {
        let view = game.view(prompt.seat);
        let action = match seating.get(&prompt.seat) {
            Some(&level) => Bot::new(level, seed.rotate_left(u32::BITS) ^ game.version()).choose(&view),
            None => passes(view, game.turn()).then_some(Verb::Pass)?.into(),
        };
        Some((prompt.seat, action))
    })
}
