//! A game at the start of any phase can be written as a position that is the same game.

use sandtable_core::{Bot, Dice, Faction, Game, Journal, Level, Mode, Module, Named, Rulings, Setup};
use sandtable_scripting::{Script, run};
use serde_json::{Value as Json, json};

/// Writing one costs as much as playing a turn, so only some phase starts are taken. It is prime to the nine phases.
const EVERY: usize = 7;

fn keys(seed: u64) -> Json {
    let mut dice = Dice::new(seed);
    let rulings: Json = Rulings::ALL.iter().map(|it| (it.id, it.options[dice.below(it.options.len())].id)).collect();
    let seats: Vec<_> = Faction::ALL.iter().cycle().skip(5 * seed as usize).take(6 - seed as usize % 3).collect();
    let mode = if seed % 5 == 4 { Mode::Basic } else { Mode::Advanced };
    let modules: Vec<_> = Module::ALL.iter().filter(|module| module.suits(mode) && dice.below(3) > 0).collect();
    json!({ "seats": seats, "seed": seed, "mode": mode, "modules": modules, "rulings": rulings })
}

fn made_by(script: String) -> Journal {
    let mut settings = sandtable_tests::settings();
    settings.keep_games = true;
    let mut outcome = run(&Script::new("position.rhai", &script), &settings, drop);
    assert!(outcome.is_ok(), "{script}\n{}", outcome.errors().next().unwrap());
    outcome.games.remove(0).start
}

/// From the moment it is written, each copy is given the moves of the original, and must read the same at every
/// later phase start: the same draws, shuffles, secrets and winner.
#[test]
fn a_written_position_has_the_same_future() {
    let mut written = 0;
    for seed in 0..8 {
        let (mut game, mut bot) = (Game::start(&Setup::new_game(keys(seed))).unwrap(), Bot::new(Level::Easy, seed));
        let (mut copy, mut clock, mut starts) = (game.clone(), None, seed as usize);
        while let Some(seat) = game.awaited().iter().next() {
            if game.is_at_phase_start() && clock.replace((game.turn(), game.phase())) != clock {
                assert_eq!(copy.read().to_json(), game.read().to_json(), "seed {seed}, {clock:?}");
                if starts.is_multiple_of(EVERY) {
                    copy = made_by(game.to_setup().unwrap().to_string()).game().clone();
                    written += 1;
                }
                starts += 1;
            }
            let action = bot.choose(&game.view(seat));
            game.act(seat, &action).unwrap();
            copy.act(seat, &action).unwrap_or_else(|refusal| panic!("seed {seed}, {action}: {refusal}"));
        }
        assert_eq!(copy.victory(), game.victory());
    }
    assert!(written >= 16);
}
