//! The acceptance case `whole_games`.

use sandtable_core::{Bot, Faction, Forces, Game, Level, Location, Mode, Named, Place, Setup};
use serde_json::{Value as Json, json};

/// Several times the longest game, passes included.
const MOST_ACTIONS: u64 = 30_000;

/// Setup to victory for 2 to 6 seats, in both modes, with the module on and off, at every level of bot.
#[test]
fn whole_games() {
    let mut seed = 0;
    for &level in Level::ALL {
        for mode in Mode::ALL {
            for modules in [json!(["homeworlds"]), json!(["homeworlds", "tech_tokens"]), json!([])] {
                // Dealing the seats round and round gives every faction a game of every kind.
                let mut round = Faction::ALL.iter().cycle().skip(seed as usize);
                for count in 2..=6 {
                    let seats: Vec<_> = round.by_ref().take(count).collect();
                    let keys = json!({ "seats": seats, "mode": mode, "modules": modules,  "seed": seed });
                    play_out(&keys, Bot::new(level, seed));
                    seed += 1;
                }
            }
        }
    }
}

fn play_out(keys: &Json, mut bot: Bot) {
    let mut game = Game::start(&Setup::new_game(keys.clone())).unwrap();
    while let Some(seat) = game.awaited().iter().next() {
        let action = bot.choose(&game.view(seat));
        game.act(seat, &action).unwrap_or_else(|refusal| panic!("{seat} cannot {action} in {keys}: {refusal}"));
        assert_eq!(game.check_invariants(), Ok(()), "after {action} in {keys}");
        for faction in game.seats() {
            assert_eq!(counters(&game, faction), 20, "{faction}, after {action} in {keys}");
        }
        assert!(game.version() < MOST_ACTIONS, "{keys} never ends");
    }
    assert!(game.victory().is_some_and(|victory| !victory.winners.is_empty()), "nobody wins {keys}");
}

fn counters(game: &Game, faction: Faction) -> u8 {
    Place::ALL.iter().map(|place| game.forces(faction, Location::Place(*place))).sum::<Forces>().total()
}
