//! Bots play by a variant's rules, for which they have no code.

use std::ops::ControlFlow;

use sandtable_core::{Action, Bot, Faction, Game, Level, Location, Mode, Phase, Setup, Verb};
use sandtable_scripting::{Script, compile_variant};
use sandtable_tests::settings;

const SEATS: [Faction; 4] = [Faction::Atreides, Faction::Harkonnen, Faction::Emperor, Faction::Guild];

fn with_rule(rule: &str, seed: u64) -> Game {
    let source = format!(
        r#"fn variant() {{ #{{ slots: #{{ vow: "game" }}, rules: [#{{ id: "house.rule", text: "A rule.", {rule} }}] }} }}"#
    );
    let variant = compile_variant(&Script::new("house.rhai", source), settings().limits).unwrap();
    Game::start(&Setup::new_game_of(SEATS).with_mode(Mode::Advanced).with_seed(seed).with_variant(variant)).unwrap()
}

/// Has `medium` bots play two turns, and shows `watch` each action.
fn play(game: &mut Game, mut watch: impl FnMut(&Game, Faction, &Action)) {
    let until_turn_3 = |game: &Game, seat, action: &Action| {
        watch(game, seat, action);
        if game.turn() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    Bot::new(Level::Medium, 0).play_watched(game, until_turn_3).unwrap();
}

/// How often the rule's choice is taken in two turns of each of three games.
fn uses_of(rule: &str) -> usize {
    let mut uses = 0;
    for seed in 0..3 {
        play(&mut with_rule(rule, seed), |_, _, action| {
            uses += usize::from(matches!(action.verb(), Verb::Power(rule) if rule.id() == "house.rule"));
        });
    }
    uses
}

/// How many of three games have forces in a place when some Battle phase of their first two turns begins.
fn games_with_forces_in(place: &str, rule: &str) -> usize {
    let place = Location::parse(place).unwrap();
    let is_visited = |seed: &u64| {
        let mut is_visited = false;
        play(&mut with_rule(rule, *seed), |game, _, _| {
            is_visited |= game.phase() == Phase::Battle && SEATS.iter().any(|it| game.forces(*it, place).total() > 0);
        });
        is_visited
    };
    (0..3).filter(is_visited).count()
}

const IDLE: &str = "on: #{ shipped: |it| () }";

#[test]
fn they_go_to_an_empty_rock_only_if_it_wins_the_game_or_pays() {
    let wins =
        r#"on: #{ standing: |it, table| for f in it.side { it.wins |= table.forces(f, "pasty_mesa").total > 0 } }"#;
    let pays = r#"on: #{ entered: |it, table| if table.territory(it.place) == "pasty_mesa" {
        pay(#{ from: "bank", to: it.faction, spice: 40 })
    } }"#;
    let hinted = r#"worth: |it, table| if table.forces(it.seat, "pasty_mesa").total > 0 { 200 } else { 0 }"#;
    assert_eq!(games_with_forces_in("pasty_mesa", IDLE), 0);
    for rule in [wins, pays, hinted] {
        assert_eq!(games_with_forces_in("pasty_mesa", rule), 3, "{rule}");
    }
}

#[test]
fn they_keep_out_of_a_stronghold_that_kills_at_once_or_later() {
    let at_once = r#"on: #{ entered: |it| if it.place == "habbanya_sietch" {
        kill(#{ faction: it.faction, place: it.place, forces: 20 })
    } }"#;
    let later = r#"on: #{ phase_began: |it, table| if it.phase == "battle" {
        for f in table.seats { kill(#{ faction: f, place: "habbanya_sietch", forces: 20 }) }
    } }"#;
    assert_eq!(games_with_forces_in("habbanya_sietch", IDLE), 3);
    for rule in [at_once, later] {
        for seed in 0..3 {
            play(&mut with_rule(rule, seed), |_, seat, action| {
                assert!(!action.to_string().contains(r#"to: "habbanya_sietch""#), "{seat} {action} under {rule}");
            });
        }
    }
}

#[test]
fn they_take_a_choice_that_pays_and_leave_one_that_only_costs() {
    let choice = |run: &str| format!(r#"owner: "guild", choice: #{{ at_will: "any_time", once: "turn", run: {run} }}"#);
    assert!(uses_of(&choice(r#"|pick| pay(#{ from: "bank", to: "guild", spice: 3 })"#)) >= 3 * 2);
    assert_eq!(
        uses_of(&choice(r#"|pick, table| pay(#{ from: "guild", to: "bank", spice: table.spice("guild") })"#)),
        0
    );
    assert_eq!(uses_of(&choice(r#"|pick| kill(#{ faction: "guild", place: "junction", forces: 2 })"#)), 0);
}

#[test]
fn a_hint_decides_a_choice_whose_worth_they_cannot_see() {
    let vow = |worth: i32| {
        format!(
            r#"owner: "guild", worth: {worth},
            choice: #{{ at_will: "any_time", once: "game", run: |pick| set_slot("vow", "guild", 1) }}"#
        )
    };
    assert_eq!(uses_of(&vow(20)), 3);
    assert_eq!(uses_of(&vow(-20)), 0);
}

#[test]
fn a_way_to_win_is_named_even_if_several_sides_meet_it() {
    let mut game = with_rule("on: #{ standing: |it| it.wins = true }", 0);
    Bot::new(Level::Easy, 0).play_out(&mut game).unwrap();
    let victory = game.victory().unwrap();
    assert_eq!((victory.rule.id(), victory.winners.len()), ("house.rule", SEATS.len()));
}

#[test]
fn a_hint_that_says_nothing_of_use_is_refused() {
    for (rule, fault) in [
        (r#"worth: 3, on: #{ shipped: |it| () }"#, "a number in `worth` is for a card or a `choice`"),
        (r#"worth: "much", choice: #{ at_will: "any_time", run: |pick| () }"#, "a worth is a whole number of spice"),
    ] {
        let source = format!(r#"fn variant() {{ #{{ rules: [#{{ id: "house.rule", text: "A rule.", {rule} }}] }} }}"#);
        let refusal = compile_variant(&Script::new("house.rhai", source), settings().limits).map(drop).unwrap_err();
        assert!(refusal.to_string().contains(fault), "{refusal}");
    }
}
