//! What the bots do in set positions, and that they know only what their seat does.

use std::ops::ControlFlow;

use sandtable_core::{
    Action, Advice, Bot, Card, Dice, Faction, Game, Key, Leader, Level, Location, Mode, Module, Named, Phase, Plan,
    PromptKind, Setup, Side, Strength, Territory, Value, World,
};
use sandtable_scripting::{Script, compile_variant};
use sandtable_tests::settings;
use serde_json::{Value as Json, json};

/// The game once the first seat has shipped and moved, by its bot, with every other seat passing.
fn after_its_turn(keys: &Json, level: Level) -> Game {
    let mut game = Game::start(&Setup::position(keys.clone())).unwrap();
    let (player, phase, mut bot) = (game.seats()[0], game.phase(), Bot::new(level, 0).with_budget(60_000));
    while let Some(seat) = game.awaited().iter().next().filter(|_| game.phase() == phase) {
        let view = game.view(seat);
        let action = if seat == player { bot.choose(&view) } else { view.default_answer().unwrap() };
        game.act(seat, &action).unwrap();
    }
    game
}

/// Holds every level from `medium` up to one expectation.
#[track_caller]
fn each_level(keys: Json, expected: impl Fn(&Game) -> bool) {
    each_of(&Level::ALL[1..], keys, expected);
}

/// The same for some levels. Where little is at stake, the luck of its search can lead `brutal` another way.
#[track_caller]
fn each_of(levels: &[Level], keys: Json, expected: impl Fn(&Game) -> bool) {
    for &level in levels {
        let game = after_its_turn(&keys, level);
        assert!(expected(&game), "{level} leaves {}", game.read().get("forces").unwrap());
    }
}

fn count(game: &Game, faction: Faction, place: &str) -> u8 {
    game.forces(faction, Location::parse(place).unwrap()).total()
}

/// Every stronghold too strongly held to be worth a small army's while, and nobody near a win.
fn stalemate(mut keys: Json) -> Json {
    for (faction, place) in [
        ("fremen", "sietch_tabr"),
        ("fremen", "habbanya_sietch"),
        ("moritani", "tueks_sietch"),
        ("moritani", "carthag"),
    ] {
        keys["forces"][faction][place] = json!(7);
    }
    keys["seats"].as_array_mut().unwrap().extend([json!("fremen"), json!("moritani")]);
    keys["patch"] = json!({ "victory.solo": { "strongholds": 7 } });
    keys["hands"]["fremen"] = json!(["crysknife", "shield", "snooper", "chaumas"]);
    keys["hands"]["moritani"] = json!(["stunner", "shield", "snooper", "gom_jabbar"]);
    keys
}

#[test]
fn it_invades_an_empty_kaitain() {
    let keys = json!({
        "seats": ["atreides", "emperor"],
        "forces": { "atreides": { "caladan": 9, "arrakeen": 11 }, "emperor": { "kaitain": 0, "polar_sink": 20 } },
        "spice": { "atreides": 3 },
    });
    each_of(&[Level::Medium, Level::Hard], stalemate(keys), |game| {
        game.occupier(World::Kaitain) == Some(Faction::Atreides)
    });
}

#[test]
fn it_invades_a_junction_that_has_one_force_and_no_leader() {
    let keys = json!({
        "seats": ["atreides", "guild"],
        "forces": { "atreides": { "caladan": 9, "arrakeen": 11 }, "guild": { "junction": 1, "polar_sink": 19 } },
        "dead_leaders": ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep"],
        "spice": { "atreides": 3, "guild": 0 },
    });
    each_level(stalemate(keys), |game| count(game, Faction::Atreides, "junction") > 0);
}

#[test]
fn it_invades_the_second_world_that_wins_the_game_for_ecaz() {
    let keys = json!({
        "seats": ["ecaz", "atreides", "tleilaxu", "richese"],
        "alliances": [["ecaz", "atreides"]],
        "forces": {
            "ecaz": { "ecaz": 11, "arrakeen": 6, "richese": 3 },
            "atreides": { "arrakeen": 14 },
            "tleilaxu": { "tleilax": 0, "polar_sink": 20 },
            "richese": { "richese": 0, "polar_sink": 20 },
        },
        "spice": { "tleilaxu": 0, "richese": 0 },
    });
    each_level(keys, |game| count(game, Faction::Ecaz, "tleilax") > 0 && game.side(World::Ecaz) == Some(Side::High));
}

#[test]
fn it_does_not_invade_a_full_world() {
    let keys = json!({
        "seats": ["atreides", "emperor"],
        "forces": { "atreides": { "caladan": 9, "arrakeen": 11 } },
        "hands": { "emperor": ["lasgun", "maula_pistol", "snooper", "snooper"] },
    });
    each_level(stalemate(keys), |game| count(game, Faction::Atreides, "kaitain") == 0);
}

#[test]
fn it_keeps_its_reserves_home_to_meet_an_invader() {
    let keys = json!({
        "seats": ["emperor", "atreides"],
        "forces": { "emperor": { "kaitain": 6, "polar_sink": 2 }, "atreides": { "kaitain": 5, "arrakeen": 12 } },
        "board_spice": { "red_chasm": 2 },
    });
    each_of(&[Level::Medium, Level::Hard], stalemate(keys), |game| count(game, Faction::Emperor, "kaitain") == 6);
}

#[test]
fn it_pays_for_revivals_to_meet_an_invader() {
    let keys = json!({
        "seats": ["emperor", "atreides"],
        "phase": "revival",
        "forces": { "emperor": { "kaitain": 1, "polar_sink": 8 }, "atreides": { "kaitain": 3, "arrakeen": 12 } },
    });
    each_level(keys, |game| count(game, Faction::Emperor, "kaitain") == 1 + 3);
}

#[test]
fn it_dials_to_win_at_home() {
    let keys = json!({
        "seats": ["emperor", "harkonnen"],
        "phase": "battle",
        "forces": { "emperor": { "kaitain": 12 }, "harkonnen": { "kaitain": 5, "giedi_prime": 15 } },
    });
    for &level in &Level::ALL[1..] {
        let mut game = Game::start(&Setup::position(keys.clone())).unwrap();
        let halt = |game: &Game, _, _: &_| {
            if game.phase() == Phase::Battle { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        Bot::new(level, 0).with_level(Faction::Harkonnen, Level::Medium).play_watched(&mut game, halt).unwrap();
        assert_eq!(count(&game, Faction::Harkonnen, "kaitain"), 0, "{level}");
        assert_eq!(game.side(World::Kaitain), Some(Side::High), "{level} dials more than it needs to");
    }
}

/// The next plan that a bot makes for a seat. Until then the other seats give the `answers` that fit, in order.
fn next_plan(game: &mut Game, seat: Faction, level: Level, answers: &[(Faction, Action)]) -> Action {
    let mut answers = answers.iter().peekable();
    loop {
        let prompt = game.prompts().remove(0);
        if answers.peek().is_none() && game.view(seat).prompt().is_some_and(|it| it.kind == PromptKind::Plan) {
            return Bot::new(level, 0).choose(&game.view(seat));
        }
        match answers.next_if(|(seat, action)| game.quote(*seat, action).is_ok()) {
            Some((seat, action)) => game.act(*seat, action).unwrap(),
            None => game.act(prompt.seat, &game.view(prompt.seat).default_answer().unwrap()).unwrap(),
        }
    }
}

fn plan(leader: Leader, weapon: Option<Card>) -> Action {
    let mut plan = Plan::default();
    (plan.leader, plan.weapon) = (Some(leader), weapon);
    plan.action()
}

#[test]
fn it_defends_against_the_weapon_that_it_saw_in_an_earlier_battle() {
    use Faction::{Emperor, Fremen, Guild};
    for (weapon, defense) in [(Card::SlipTip, Card::Shield), (Card::Chaumas, Card::Snooper)] {
        for &level in &Level::ALL[1..] {
            let setup = Setup::position_of([Emperor, Guild, Fremen])
                .at(2, Phase::Battle)
                .with_hand(Emperor, [weapon])
                .with_hand(Fremen, [Card::Shield, Card::Snooper])
                .with_forces(Emperor, Territory::Carthag, 5)
                .with_forces(Guild, Territory::Carthag, 1)
                .with_forces(Emperor, Territory::Arrakeen, 5)
                .with_forces(Fremen, Territory::Arrakeen, 8);
            let earlier = [
                (Emperor, Action::fight(Territory::Carthag, Guild)),
                (Emperor, plan(Leader::Caid, Some(weapon))),
                (Guild, plan(Leader::GuildRep, None)),
            ];
            let chosen = next_plan(&mut Game::start(&setup).unwrap(), Fremen, level, &earlier);
            assert_eq!(chosen.get(Key::Defense), Some(&Value::Card(defense)), "{level} plays {chosen}");
        }
    }
}

#[test]
fn it_dials_by_the_totals_and_ties_of_a_variant() {
    use Faction::{Guild, Harkonnen};
    let setup = Setup::position_of([Harkonnen, Guild])
        .at(2, Phase::Battle)
        .with_forces(Harkonnen, Territory::Carthag, 12)
        .with_forces(Guild, Territory::Carthag, 8);
    let with_hook = |hook: &str| {
        let source =
            format!(r#"fn variant() {{ #{{ rules: [#{{ id: "house.rule", text: "A rule.", on: {hook} }}] }} }}"#);
        setup.clone().with_variant(compile_variant(&Script::new("house.rhai", source), settings().limits).unwrap())
    };
    let dial = |setup: &Setup| {
        let chosen = next_plan(&mut Game::start(setup).unwrap(), Harkonnen, Level::Medium, &[]);
        chosen.get(Key::Dial).cloned()
    };
    // The Guild reaches 8 + 5 at most, and Feyd Rautha is worth 6.
    assert_eq!(dial(&setup), Some(Value::Dial(Strength::whole(8 + 5 - 6))));
    let doubled = with_hook(r#"#{ total: |it| if it.faction == "harkonnen" { it.total *= 2; } }"#);
    assert_eq!(dial(&doubled), Some(Value::Dial(Strength::whole(1))));
    let losing_ties = with_hook("#{ tie: |it| it.winner = it.defender }");
    // To draw level is now no use. It must pass the Guild's best total, or the best with a leader worth 3.
    let passing = [5, 3].map(|leader| Some(Value::Dial(Strength::whole(8 + leader - 6 + 1))));
    assert!(passing.contains(&dial(&losing_ties)), "{:?}", dial(&losing_ties));
}

#[test]
fn with_a_stone_burner_it_wins_by_dialing_nothing() {
    use Faction::{Guild, Harkonnen};
    // By totals, 6 + 5 cannot beat 5 + 6 from the defense. By undialed forces, 6 beat 5 or fewer.
    let setup = Setup::position_of([Harkonnen, Guild])
        .at(2, Phase::Battle)
        .with_hand(Guild, [Card::StoneBurner])
        .with_forces(Harkonnen, Territory::Carthag, 5)
        .with_forces(Guild, Territory::Carthag, 6);
    let chosen = next_plan(&mut Game::start(&setup).unwrap(), Guild, Level::Medium, &[]);
    assert_eq!(chosen.get(Key::Weapon), Some(&Value::Card(Card::StoneBurner)), "{chosen}");
    assert_eq!(chosen.get(Key::Dial), Some(&Value::Dial(Strength::ZERO)), "{chosen}");
}

#[test]
fn it_does_not_turn_kaitain_low_for_a_little_spice() {
    let keys = json!({
        "seats": ["emperor", "atreides"],
        "forces": { "emperor": { "kaitain": 5, "arrakeen": 12 } },
        "board_spice": { "red_chasm": 3 },
    });
    each_level(stalemate(keys), |game| game.side(World::Kaitain) == Some(Side::High));
}

#[test]
fn it_ships_to_an_empty_stronghold_only_what_junction_can_spare() {
    let keys =
        json!({ "seats": ["guild", "atreides"], "forces": { "guild": { "junction": 14 } }, "spice": { "guild": 10 } });
    let holds = |game: &Game| count(game, Faction::Guild, "arrakeen") > 0;
    each_level(stalemate(keys), |game| holds(game) && game.side(World::Junction) == Some(Side::High));
}

#[test]
fn it_gives_up_a_threshold_to_win_the_game() {
    let keys = json!({
        "seats": ["emperor", "atreides", "harkonnen"],
        "forces": {
            "emperor": { "kaitain": 5, "sietch_tabr": 8, "habbanya_sietch": 7 },
            "atreides": { "polar_sink": 4, "caladan": 0 },
            "harkonnen": { "polar_sink": 4, "giedi_prime": 0 },
        },
    });
    each_level(keys, |game| {
        let takes_a_third =
            ["arrakeen", "carthag", "tueks_sietch"].iter().any(|it| count(game, Faction::Emperor, it) > 0);
        takes_a_third && game.side(World::Kaitain) == Some(Side::Low)
    });
}

#[test]
fn it_attacks_a_rival_that_is_about_to_win() {
    let keys = json!({
        "seats": ["emperor", "atreides", "guild"],
        "forces": {
            "atreides": { "arrakeen": 8, "carthag": 8, "sietch_tabr": 2 },
            "guild": { "tueks_sietch": 20 },
        },
        "spice": { "emperor": 12, "atreides": 0 },
        "board_spice": { "red_chasm": 8 },
    });
    let contests_one =
        |game: &Game| ["arrakeen", "carthag", "sietch_tabr"].iter().any(|it| count(game, Faction::Emperor, it) > 2);
    each_level(keys, contests_one);
}

#[test]
fn it_does_not_count_on_a_traitor_whom_the_kwisatz_haderach_can_guard() {
    use Faction::{Atreides, Fremen};
    let keys = json!({
        "seats": ["fremen", "atreides"],
        "mode": "advanced",
        "phase": "battle",
        "forces": { "fremen": { "carthag": 14 }, "atreides": { "carthag": 3 } },
        "traitors": { "fremen": ["thufir_hawat", "lady_jessica"] },
        "battle_losses": 7,
    });
    let mut game = Game::start(&Setup::position(keys)).unwrap();
    let chosen = next_plan(&mut game, Fremen, Level::Medium, &[(Fremen, Action::fight(Territory::Carthag, Atreides))]);
    // A leader worth 5, the Kwisatz Haderach and a full dial make 5 + 2 + 3, and Stilgar is worth 7 and wins a tie.
    assert!(
        matches!(chosen.get(Key::Dial), Some(Value::Dial(dial)) if *dial >= Strength::whole(5 + 2 + 3 - 7)),
        "{chosen}"
    );
}

#[test]
fn every_decision_has_a_reason_and_is_the_same_without_one() {
    for (seed, seats) in (0..).zip(Faction::ALL.chunks(6)) {
        let setup = Setup::new_game_of(seats.to_vec()).with_mode(Mode::Advanced).with_seed(seed);
        let mut game = Game::start(&setup.with_modules(Module::ALL.iter().copied())).unwrap();
        let mut adviser = Bot::new(Level::Medium, seed);
        let check = |game: &Game, seat, action: &Action| {
            let Advice { action: advised, reason, .. } = adviser.advise(&game.view(seat));
            assert_eq!(advised, *action);
            assert!(reason.starts_with(char::is_uppercase) && reason.ends_with('.'), "{action}: {reason:?}");
            ControlFlow::Continue(())
        };
        Bot::new(Level::Medium, seed).play_watched(&mut game, check).unwrap();
    }
}

#[test]
fn a_bot_chooses_alike_whatever_its_seat_cannot_see() {
    for (seed, &level) in (0..).zip(Level::ALL) {
        let keys = json!({ "seats": ["harkonnen", "richese", "moritani"], "mode": "advanced", "seed": seed });
        let mut game = Game::start(&Setup::new_game(keys)).unwrap();
        let compare = |game: &Game, seat, _: &_| {
            let choice = |game: &Game| Bot::new(level, seed).with_budget(3_000).advise(&game.view(seat));
            assert_eq!(choice(game), choice(&game.reshuffled(seat, game.version())), "{level} at {}", game.version());
            if game.turn() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        Bot::new(Level::Medium, seed).play_watched(&mut game, compare).unwrap();
    }
}

/// A playout does an action as soon as it has been drawn, without judging it again.
#[test]
fn a_playout_does_just_what_its_actions_do_when_each_is_judged_afresh() {
    for seed in 0..60 {
        let mut seats = Faction::ALL.to_vec();
        Dice::new(seed).shuffle(&mut seats);
        seats.truncate(2 + seed as usize % 5);
        let mode = if seed % 4 == 0 { Mode::Basic } else { Mode::Advanced };
        let mut game = Game::start(&Setup::new_game_of(seats).with_mode(mode).with_seed(seed)).unwrap();
        let mut twin = game.clone();
        let mut twins_bot = Bot::new(Level::Easy, seed);

        let played = Bot::new(Level::Easy, seed).play_watched(&mut game, |game, seat, action| {
            assert_eq!(*game, twin, "seed {seed}, before {action}");
            assert_eq!(*action, twins_bot.choose(&twin.view(seat)), "seed {seed}");
            twin.act(seat, action).unwrap();
            ControlFlow::Continue(())
        });

        assert!(played.is_ok() && game.victory().is_some(), "seed {seed}");
        assert_eq!(game, twin, "seed {seed}");
    }
}

#[test]
fn a_watcher_that_skims_sees_each_phase_open_and_every_action_but_passes() {
    let seats = Faction::ALL[..6].to_vec();
    let start = Game::start(&Setup::new_game_of(seats).with_mode(Mode::Advanced).with_seed(7)).unwrap();
    let (mut all, mut skimmed) = (Vec::new(), Vec::new());
    let note = |seen: &mut Vec<_>, game: &Game, seat: Faction, action: &Action| {
        seen.push(((game.turn(), game.phase()), seat, action.clone()));
        ControlFlow::Continue(())
    };

    let bot = || Bot::new(Level::Easy, 7);
    let actions = bot().play_watched(&mut start.clone(), |game, seat, action| note(&mut all, game, seat, action));
    let same = bot().play_skimmed(&mut start.clone(), |game, seat, action| note(&mut skimmed, game, seat, action));

    assert_eq!(actions.unwrap(), same.unwrap());
    assert!(skimmed.len() < all.len() / 2, "{} of {}", skimmed.len(), all.len());
    for seen in [&mut all, &mut skimmed] {
        let mut last_phase = None;
        seen.retain(|(phase, _, action)| last_phase.replace(*phase) != Some(*phase) || *action != Action::pass());
    }
    assert_eq!(all, skimmed);
}
