//! Nothing that a seat is shown depends on what it may not know.

use sandtable_core::{Event, Faction, Game, Named, Reader, Rule};

use super::{CheckedAction, Property, PropertyResult, ensure, kind};

/// A seat's view, options, quotes and refusals, and who is asked next, are the same when the rest is dealt afresh.
pub const SECRECY: Property = Property::probing("secrecy", |step| {
    step.probe.seats.iter().try_for_each(|&seat| {
        let checked = looks_the_same(step, seat).and_then(|()| asks_the_same(step, seat));
        checked.map_err(|breach| {
            let (seat, seed) = (seat.id(), step.probe.seed);
            breach.shown_by(format!(
                "// Compare with `Game::reshuffled` for {seat}, with the seed {seed}.\nprint(g.view({seat:?}));"
            ))
        })
    })
});

/// The readers that show the seat something else in one game than in the other.
fn differences(one: &Game, other: &Game, seat: Faction) -> Vec<&'static str> {
    let (readers, seats) = ([one, other].map(|game| game.view(seat).read()), one.seats());
    let names = Reader::names().iter().copied().filter(|name| readers[0].get(name) != readers[1].get(name));
    names.chain(seats.into_iter().filter(|it| readers[0].seat(*it) != readers[1].seat(*it)).map(Named::id)).collect()
}

fn looks_the_same(step: &CheckedAction, seat: Faction) -> PropertyResult {
    let (game, twin) = (step.after(), step.after().reshuffled(seat, step.probe.seed));
    let sound = twin.check_invariants();
    ensure!(sound.is_ok(), "a reshuffled game keeps the invariants", "{sound:?}");
    let differing = differences(game, &twin, seat);
    ensure!(differing.is_empty(), "a view hides the secrets of others", "{differing:?} differ");
    ensure!(
        game.view(seat).options() == twin.view(seat).options(),
        "options hide the secrets of others",
        "they differ"
    );
    for tried in step.probe.moves_of(seat) {
        let ([real, other], kind) = ([game, &twin].map(|game| game.quote(seat, &tried.action)), kind(tried));
        ensure!(real == other, "a quote of `{kind}` hides the secrets of others", "{real:?} becomes {other:?}");
    }
    Ok(())
}

/// An action may reveal or draw something. If the seat sees nothing of it, the next prompt must not tell it either.
fn asks_the_same(step: &CheckedAction, seat: Faction) -> PropertyResult {
    let mut twin = step.before.reshuffled(seat, step.probe.seed);
    if twin.act(step.played.seat, &step.played.action).is_err() || twin.prompts() == step.after().prompts() {
        return Ok(());
    }
    if turns_other_worms(step, seat) {
        return Ok(());
    }
    let [real, other] = [step.after(), &twin].map(Game::prompts);
    let mut rules = [&real, &other].map(|prompts| prompts.first().map(|prompt| prompt.rule));
    rules.sort_unstable();
    ensure!(
        differences(step.after(), &twin, seat) != ["prompts"],
        "no secret decides between the prompts {rules:?}",
        "{real:?} becomes {other:?}"
    );
    Ok(())
}

/// Whether the seat sees a different number of worms turned in the reshuffled game. Only the log shows that, since a
/// worm may devour nothing, and the card that is turned after it covers it.
fn turns_other_worms(step: &CheckedAction, seat: Faction) -> bool {
    let worms = |events: &[Event]| {
        events.iter().filter(|event| event.rule == Rule::SPICE_SHAI_HULUD && event.is_for(Some(seat))).count()
    };
    let mut before = step.journal.clone();
    before.undo();
    let mut twin = before.reshuffled(seat, step.probe.seed);
    twin.act(step.played.seat, &step.played.action).is_ok_and(|events| worms(events) != worms(step.events))
}
