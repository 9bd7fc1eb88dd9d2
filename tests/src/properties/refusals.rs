//! An action is done whole or not at all.

use super::{CheckedAction, Property, PropertyResult, ensure, kind};

/// `act` refuses just what `quote` does, for the same reasons, and then changes nothing. What it accepts is sound.
pub const REFUSALS: Property = Property::probing("refusals", check);

fn check(step: &CheckedAction) -> PropertyResult {
    let (mut journal, logged) = (step.journal.clone(), step.journal.events().count());
    for tried in &step.probe.moves {
        let (mut game, kind) = (step.after().clone(), kind(tried));
        let (quoted, done) = (game.quote(tried.seat, &tried.action).err(), game.act(tried.seat, &tried.action).err());
        ensure!(
            quoted == done,
            "`quote` and `act` agree on `{kind}`",
            "the refusals are {quoted:?} and {done:?}",
            "print(g.quote({tried}));\ng.act({tried});"
        );
        let Some(refusal) = done else {
            let sound = game.check_invariants();
            ensure!(sound.is_ok(), "an accepted `{kind}` keeps the invariants", "{sound:?}", "g.act({tried});");
            continue;
        };
        let has_words = |reason: String| !reason.is_empty();
        let explains =
            !refusal.faults().is_empty() && refusal.faults().iter().all(|it| has_words(it.reason.to_string()));
        ensure!(explains, "a refusal of `{kind}` says why", "it says {refusal:?}", "print(g.quote({tried}));");
        let is_refused = journal.act(tried.seat, &tried.action).is_err();
        ensure!(
            is_refused && game == *step.after() && game == *journal.game(),
            "a refused `{kind}` changes nothing",
            "the game differs after: {refusal}",
            "let before = g.to_json();\ntry {{ g.act({tried}); }} catch {{}}\nassert_eq(g.to_json(), before);"
        );
    }
    ensure!(journal.events().count() == logged, "a refusal is not logged", "the log has grown");
    Ok(())
}
