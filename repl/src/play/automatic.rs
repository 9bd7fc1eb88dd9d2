//! What no person need be asked: bots' turns, and passes. Any process may carry these on.

use sandtable_core::{Action, Bot, Faction, Game, Verb, View};
use sandtable_scripting::MOST_ANSWERS;

use super::table::{Seating, Stored, Table};
use crate::Error;

/// Stores the automatic answers up to and with the next one that is not a pass, and says whether there were any.
///
/// `passes` says whether a person's seat lets its present prompt go by, in the given turn.
pub(super) fn step(table: &mut Table, passes: impl Fn(View, u8) -> bool) -> Result<bool, Error> {
    let (seating, seed) = (table.seating().clone(), table.journal().setup()["seed"].as_u64().unwrap_or_default());
    let stored = table.store(|draft| {
        while let Some((seat, action)) = next(draft.game(), &seating, seed, &passes) {
            if draft.game().version() >= MOST_ANSWERS as u64 {
                return Err(format!(
                    "the game has gone on past {MOST_ANSWERS} answers, so its variant may never end it"
                ));
            }
            let (is_pass, phase) = (action.verb() == Verb::Pass, draft.game().phase());
            draft.act(seat, action).map_err(|refusal| format!("the game cannot go on for {seat}: {refusal}"))?;
            if !is_pass || draft.game().phase() != phase {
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

/// Whether a pass is all that a seat can do, so that it may be given for a person at another terminal.
pub(super) fn can_only_pass(view: View) -> bool {
    view.verbs() == [Verb::Pass]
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
