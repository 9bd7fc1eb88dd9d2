//! What holds of the rulings as a whole.

use sandtable_core::{Bot, Dice, Faction, Game, Level, Module, Named, RulingSource, Rulings, Setup};
use sandtable_scripting::lab::hunting::Draw;
use sandtable_tests::bundled_variant;
use serde_json::{Value as Json, json};

#[test]
fn the_variant_treachery_online_plays_every_ruling_as_that_site_does() {
    let played = bundled_variant(&["treachery_online"]).rulings();
    for (ruling, (_, chosen)) in Rulings::ALL.iter().zip(played.chosen()) {
        let mut of_the_site = ruling.options.iter().filter(|it| it.played_by.contains(&RulingSource::TreacheryOnline));
        // Where the site matches no option, the default stands.
        let due = of_the_site.next().unwrap_or(&ruling.options[0]);
        assert_eq!(chosen, due.id, "{}", ruling.id);
        assert_eq!(of_the_site.next(), None, "the site plays {} in one way", ruling.id);
    }
}

#[test]
fn every_ruling_is_named_by_a_rule_that_it_changes() {
    for ruling in Rulings::ALL {
        assert!(ruling.rules().next().is_some(), "no rule lists {}", ruling.id);
    }
}

/// `sandtable rulings` does not try such a ruling, so it would miss one whose rules are not all listed.
#[test]
fn a_ruling_that_is_not_in_play_changes_nothing() {
    for seed in 0..24 {
        let mut dice = Dice::new(seed);
        let seats = &dice.shuffled(Faction::ALL.iter().copied())[..2 + seed as usize % 4];
        let modules = dice.some_of(Module::ALL, 2);
        let is_advanced = modules.contains(&&Module::StrongholdCards) || dice.one_in(2);
        let mode = if is_advanced { "advanced" } else { "basic" };
        let mut keys = json!({ "seats": seats, "seed": seed, "mode": mode, "modules": modules });
        let mut game = Game::start(&Setup::new_game(keys.clone())).unwrap();

        let in_play = game.rulebook().rulings_in_play();
        let idle = Rulings::ALL.iter().filter(|ruling| !in_play.contains(ruling.id));
        keys["rulings"] = idle.map(|ruling| (ruling.id, dice.one_of(&ruling.options[1..]).id)).collect::<Json>();
        let mut twin = Game::start(&Setup::new_game(keys)).unwrap();
        assert_ne!(twin.rulings(), game.rulings());

        let (mut bot, mut twins_bot) = (Bot::new(Level::Easy, seed), Bot::new(Level::Easy, seed));
        while let Some(seat) = game.awaited().iter().next() {
            let action = bot.choose(&game.view(seat));
            assert_eq!(twins_bot.choose(&twin.view(seat)), action, "seed {seed}");
            game.act(seat, &action).unwrap();
            twin.act(seat, &action).unwrap();
        }
        for key in ["forces", "spice", "hands", "dead_leaders", "winners"] {
            assert_eq!(twin.read().get(key), game.read().get(key), "seed {seed}, {key}");
        }
    }
}
