//! A rule that only forbids never fires in legal play, so it has to be asked.

use sandtable_core::{Dice, Game, Key, Rule, Value, Verb};
use sandtable_scripting::lab::hunting::PlayedMove;

/// How many of a seat's own actions count as recent.
const RECENT: usize = 20;

/// The rules that would stop the seat about to play from repeating a recent action, or moving with a No-Field.
pub(crate) fn forbidders(game: &Game, next: &PlayedMove, past: &[PlayedMove], dice: &mut Dice) -> Vec<Rule> {
    if game.is_at_window() {
        return Vec::new();
    }
    let own = past.iter().rev().filter(|it| it.seat == next.seat && it.action.verb() != Verb::Pass);
    let again = dice.pick(own.take(RECENT)).map(|it| it.action.clone());
    // A past move never fits again, since the token has left the place that it names.
    let with_token =
        (next.action.verb() == Verb::Move).then(|| next.action.clone().with(Key::NoField, Value::Flag(true)));
    let mut rules = Vec::new();
    for action in again.into_iter().chain(with_token) {
        let broken = game.quote(next.seat, &action).err().into_iter().flat_map(|refusal| refusal.rules());
        // A power that cannot be used is not one that fired.
        rules.extend(broken.filter(|rule| action.verb() != Verb::Power(*rule)));
    }
    rules
}
