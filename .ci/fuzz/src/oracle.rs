//! What must hold of any game that was accepted. A breach is a panic, which is what the fuzzer looks for.

use std::hint::black_box;

use sandtable_core::{Action, BadSave, Bot, Dice, Faction, Game, Journal, Level, Named, Verb};

/// Enough, passes included, to finish what was pending and go on into later phases.
const ACTIONS: usize = 60;

pub fn load(save: &str) -> Result<Journal, BadSave> {
    Journal::from_json(save, |_| Err("the fuzzer has no variants".into()))
}

pub fn exercise(mut journal: Journal, input: &[u8]) {
    let seed = input.iter().copied().map(u64::from).sum();
    let level = if seed % 4 == 0 { Level::Medium } else { Level::Easy };
    let (mut bot, mut dice) = (Bot::new(level, seed), Dice::new(seed));
    check(journal.game());
    read(&journal);
    for _ in 0..ACTIONS {
        let game = journal.game();
        let Some(prompt) = game.prompts().into_iter().next() else { break };
        let (seat, action) =
            meddle(game, &mut dice).unwrap_or_else(|| (prompt.seat, bot.choose(&game.view(prompt.seat))));
        if let Err(refusal) = journal.act(seat, &action) {
            panic!("{} [{}] has no answer: {seat} could not {action}: {refusal}", prompt.kind.id(), prompt.rule);
        }
        check(journal.game());
    }
    journal.events().for_each(|event| drop(black_box(event.to_string())));
    let loaded = load(&journal.to_json()).unwrap_or_else(|fault| panic!("after playing on, {fault}"));
    assert!(loaded.game() == journal.game(), "a save does not hold the state");
}

fn check(game: &Game) {
    game.check_invariants().unwrap_or_else(|fault| panic!("an invariant is broken: {fault}"));
}

/// Reads the game as a script, a replay page and an awaited seat would.
fn read(journal: &Journal) {
    let game = journal.game();
    black_box((game.read().to_json(), journal.frames(None), journal.last_battle().map(ToString::to_string)));
    if let Some(seat) = game.awaited().iter().next() {
        black_box((game.view(seat).read().to_json(), game.view(seat).options()));
    }
}

/// Now and then any seat does any kind of thing that it can, which a bot seldom would.
fn meddle(game: &Game, dice: &mut Dice) -> Option<(Faction, Action)> {
    let seat = dice.pick(game.seats().into_iter()).filter(|_| dice.below(8) == 0)?;
    let view = game.view(seat);
    let verb = dice.pick(view.verbs().into_iter().filter(|verb| *verb != Verb::Pass))?;
    Some((seat, view.try_random(verb.into(), dice)?))
}
