//! The acceptance cases that need bots to play whole games.

use std::collections::BTreeSet;

use rayon::prelude::*;
use sandtable_core::{Bot, Faction, Forces, Game, Level, Location, Mode, Module, Named, Phase, Place, Setup, Verb};
use serde_json::{Value as Json, json};

/// Several times the longest game, passes included.
const MOST_ACTIONS: u64 = 30_000;

/// Enough for `brutal` to try each of its actions once. With its usual budget the test would take many minutes.
const SEARCH: u64 = 30;

/// Setup to victory for 2 to 6 seats, in both modes, with one module, all or none, at every level of bot.
#[test]
fn whole_games() {
    let mut games = Vec::new();
    for &level in Level::ALL {
        for mode in Mode::ALL {
            let all: Vec<_> = Module::ALL.iter().filter(|module| module.suits(*mode)).collect();
            for modules in [json!(["homeworlds"]), json!(all), json!([])] {
                // Dealing the seats round and round gives every faction a game of every kind.
                let mut round = Faction::ALL.iter().cycle().skip(games.len());
                for count in 2..=6 {
                    let seats: Vec<_> = round.by_ref().take(count).collect();
                    let seed = games.len() as u64;
                    let keys = json!({ "seats": seats, "mode": mode, "modules": modules, "seed": seed });
                    games.push((keys, Bot::new(level, seed).with_budget(SEARCH)));
                }
            }
        }
    }
    games.into_par_iter().with_max_len(1).for_each(|(keys, bot)| play_out(&keys, bot));
}

fn play_out(keys: &Json, mut bot: Bot) {
    let mut game = Game::start(&Setup::new_game(keys.clone())).unwrap();
    while let Some(seat) = game.awaited().iter().next() {
        let action = bot.choose(&game.view(seat));
        game.act(seat, &action).unwrap_or_else(|refusal| panic!("{seat} cannot {action} in {keys}: {refusal}"));
        assert_eq!(game.check_invariants(), Ok(()), "after {action} in {keys}");
        for faction in game.seats() {
            assert_eq!(counters(&game, faction).total(), 20, "{faction}, after {action} in {keys}");
        }
        assert!(game.version() < MOST_ACTIONS, "{keys} never ends");
    }
    assert!(game.victory().is_some_and(|victory| !victory.winners.is_empty()), "nobody wins {keys}");
}

fn counters(game: &Game, faction: Faction) -> Forces {
    Place::ALL.iter().map(|place| game.forces(faction, Location::Place(*place))).sum()
}

/// The bots' part of the acceptance case of this name. Its scenario has the rest.
#[test]
fn setup_basic_fremen() {
    let (mut routes, mut most_revived) = (BTreeSet::new(), 0);
    for seed in 0..40 {
        let keys = json!({ "seats": ["fremen", "harkonnen", "atreides"], "seed": seed });
        let (mut game, mut bot) = (Game::start(&Setup::new_game(keys.clone())).unwrap(), Bot::new(Level::Easy, seed));
        while let Some(seat) = game.awaited().iter().next() {
            let action = bot.choose(&game.view(seat));
            let quote = game.quote(seat, &action).unwrap_or_else(|refusal| panic!("{action} in {keys}: {refusal}"));
            let own = quote.transfers.iter().filter(|transfer| seat == Faction::Fremen && transfer.faction == seat);
            let stars: u8 = own.map(|transfer| transfer.forces.elite).sum();
            routes
                .extend((stars > 0).then(|| if game.phase() == Phase::Setup { "setup" } else { action.verb().name() }));
            most_revived = most_revived.max(if action.verb() == Verb::Revive { stars } else { 0 });
            game.act(seat, &action).unwrap();
            assert_eq!(counters(&game, Faction::Fremen), Forces::new(17, 3), "after {action} in {keys}");
        }
    }
    for route in ["setup", "ship", "move", "lose", "revive"] {
        assert!(routes.contains(route), "no bot ever takes a starred counter by `{route}`, only by {routes:?}");
    }
    assert!(most_revived > 1, "the bots keep to the Advanced game's cap on reviving stars");
}
