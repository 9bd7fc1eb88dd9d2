//! Variants over whole games: printed faces rewritten in Rhai, rules switched off, and wild answers.

use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::{env, fs};

use rayon::prelude::*;
use sandtable_core::{
    Bot, Dice, Faction, Game, HookPoint, Journal, Level, Module, Named, Reason, Rule, Setup, Variant, Watchdog, World,
};
use sandtable_scripting::lab::RuleChange;
use sandtable_scripting::{Script, compile_variant, hook_example, run};
use sandtable_tests::{SCENARIOS, settings};
use serde_json::{Map, json};

const FACES: &str = "../scenarios/variants/printed_faces.rhai";
const HAVOC: &str = "tests/games/havoc.rhai";
const GAMES: u64 = 200;

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

fn try_compile(source: &str) -> Result<Variant, String> {
    compile_variant(&Script::new("variant.rhai", source), settings().limits)
}

fn compile(source: &str) -> Variant {
    try_compile(source).unwrap_or_else(|fault| panic!("{fault}"))
}

fn without(rules: &[Rule]) -> Result<Variant, String> {
    try_compile(&format!("fn variant() {{ #{{ off: {} }} }}", json!(rules)))
}

fn seats(seed: u64) -> Vec<Faction> {
    let mut seats = Faction::ALL.to_vec();
    Dice::new(seed).shuffle(&mut seats);

    seats[..4].to_vec()
}

/// Bots seldom empty or take a world. So a third of the games start with every world low, and a third with two
/// occupied.
fn setup(seed: u64) -> Setup {
    let seats = seats(seed);
    let mut keys = json!({
        "seats": seats,
        "mode": if seed.is_multiple_of(2) { "basic" } else { "advanced" },
        "modules": if seed % 4 == 1 { json!(Module::ALL) } else { json!(["homeworlds", "tech_tokens"]) },
        "seed": seed,
    });
    let home = |faction: Faction| World::ALL.iter().find(|world| world.native() == faction).map_or("", |it| it.id());
    match seed % 3 {
        0 => return Setup::new_game(keys),
        1 => {
            keys["patch"] = World::ALL.iter().map(|world| (world.id(), json!({ "high_from": 21 }))).collect();
            return Setup::new_game(keys);
        }
        _ => (keys["turn"], keys["phase"]) = (json!(4), json!("bidding")),
    }
    for (native, occupier) in [(seats[0], seats[2]), (seats[1], seats[3])] {
        keys["forces"][native.id()] = json!({ home(native): 0, "polar_sink": 8 });
        keys["forces"][occupier.id()] = json!({ home(native): 5 });
    }
    Setup::position(keys)
}

fn start(setup: Setup, variant: Option<&Variant>) -> Game {
    Game::start(&variant.into_iter().cloned().fold(setup, Setup::with_variant)).unwrap()
}

/// How many actions a seeded game takes, and its whole state at the end.
fn ending(seed: u64, variant: Option<&Variant>) -> (u64, Game) {
    let mut game = start(setup(seed), variant);
    (Bot::new(Level::Easy, seed).play_out(&mut game).unwrap_or_else(|stall| panic!("seed {seed}: {stall}")), game)
}

static PRINTED: LazyLock<Vec<(u64, Game)>> = LazyLock::new(|| (0..GAMES).map(|seed| ending(seed, None)).collect());

/// Plays a game out, checking the invariants after every action.
fn play_checked(mut game: Game, seed: u64) -> Result<(), String> {
    let (mut bot, mut watchdog) = (Bot::new(Level::Easy, seed), Watchdog::default());
    while let Some(seat) = game.awaited().iter().next() {
        let action = bot.choose(&game.view(seat));
        watchdog.watch(&game, seat, &action).map_err(|endless| format!("{endless}; {seat} would {action}"))?;
        game.act(seat, &action).map_err(|refusal| format!("{seat} could not {action}: {refusal}"))?;
        game.check_invariants().map_err(|fault| format!("after {seat} did {action}, {fault}"))?;
    }
    Ok(())
}

#[test]
fn faces_in_rhai_play_out_as_the_printed_ones_do_on_any_thread() {
    let (faces, printed) = (compile(&read(FACES)), &*PRINTED);
    assert!(faces.rules().count() >= 12 && faces.rules().all(|rule| !rule.is_homebrew()));
    let differing: Vec<_> =
        (0..GAMES).into_par_iter().filter(|seed| ending(*seed, Some(&faces)) != printed[*seed as usize]).collect();
    assert!(differing.is_empty(), "these seeds end otherwise: {differing:?}");
}

#[test]
fn each_of_those_faces_changes_some_of_those_games() {
    let is_idle = |face: &Rule| {
        let native = World::ALL.iter().find(|world| world.card().faces.contains(face)).unwrap().native();
        let off = without(&[*face]).unwrap();
        let mut games = (0..GAMES).filter(|seed| seats(*seed).contains(&native));
        games.all(|seed| ending(seed, Some(&off)) == PRINTED[seed as usize])
    };
    assert_eq!(compile(&read(FACES)).rules().filter(is_idle).collect::<Vec<_>>(), []);
}

#[test]
fn any_rule_that_can_be_switched_off_leaves_a_sound_game() {
    let mut rules: Vec<_> = Rule::all().filter(|rule| without(&[*rule]).is_ok()).collect();
    let faces = World::ALL.iter().flat_map(|world| world.card().faces);
    assert!(faces.into_iter().all(|face| rules.contains(&face)));
    // With a quarter of them off at a time, each is off while the rules that lean on it are on.
    for seed in 0..games(60) {
        Dice::new(seed).shuffle(&mut rules);
        let off = &rules[..rules.len() / 4];
        let game = start(setup(seed), Some(&without(off).unwrap()));
        play_checked(game, seed).unwrap_or_else(|fault| panic!("seed {seed}: {fault}\nwith these off: {off:?}"));
    }
}

/// `VARIANT_GAMES` makes a longer hunt.
pub(crate) fn games(usual: u64) -> u64 {
    env::var("VARIANT_GAMES").map_or(usual, |games| games.parse().expect("VARIANT_GAMES is a number"))
}

/// A variant whose rules do all that they are allowed to at a few hook points, which the seed picks.
fn havoc(seed: u64) -> Variant {
    let mut points: Vec<_> = HookPoint::all().collect();
    Dice::new(seed).shuffle(&mut points);
    let hook = |point: &HookPoint| {
        let most = point.limit().and_then(|limit| limit.strip_prefix("at most ")?.parse().ok()).unwrap_or(0);
        let only_forbids = point.limit().is_some() && most == 0;
        let call = match point.answers {
            [] => "wreak(table)".into(),
            answers => format!("answer(it, table, {}, {most}, {only_forbids})", json!(answers)),
        };
        format!("{}: |it, table| {call},\n", point.id)
    };
    compile(&format!("{}\nfn hooks() {{ #{{ {} }} }}", read(HAVOC), points[..16].iter().map(hook).collect::<String>()))
}

#[test]
fn no_answer_within_its_limit_and_no_effect_at_any_moment_breaks_a_game() {
    (0..games(40)).into_par_iter().for_each(|seed| {
        let game = start(setup(seed), Some(&havoc(seed)));
        play_checked(game, seed).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
    });
}

#[test]
fn such_a_game_can_be_saved_and_loaded_as_it_goes() {
    for seed in 0..games(40) / 20 {
        let variant = havoc(seed);
        let mut journal = Journal::start(&setup(seed).with_variant(variant.clone())).unwrap();
        let mut bot = Bot::new(Level::Easy, seed);
        for step in 0..150 {
            let Some(seat) = journal.game().awaited().iter().next() else { break };
            journal.act(seat, &bot.choose(&journal.game().view(seat))).unwrap();
            if step % 10 != 0 && !journal.game().prompts().iter().any(|prompt| prompt.rule.is_homebrew()) {
                continue;
            }
            let loaded = Journal::from_json(&journal.to_json(), |_| Ok(variant.clone()));
            assert!(loaded.unwrap_or_else(|bad| panic!("seed {seed}: {bad}")).game() == journal.game());
        }
    }
}

#[test]
fn an_answer_past_its_limit_stops_the_bots_and_changes_nothing() {
    for (point, answer) in [("hand_limit", "it.number = 9999"), ("card_payee", r#"it.payee = "ecaz""#)] {
        let rule = format!(
            r#"#{{ id: "house.wild", text: "Wild.", on: #{{ {point}: |it, table| if table.turn > 1 {{ {answer} }} }} }}"#
        );
        let variant = compile(&format!("fn variant() {{ #{{ rules: [{rule}] }} }}"));
        let mut game = start(Setup::new_game(json!({ "seats": ["atreides", "emperor", "guild"] })), Some(&variant));
        let mut bot = Bot::new(Level::Easy, 0);
        let (before, refusal) = loop {
            let (before, seat) = (game.clone(), game.awaited().iter().next().expect("the game ended without a fault"));
            if let Err(refusal) = game.act(seat, &bot.choose(&game.view(seat))) {
                break (before, refusal);
            }
        };
        assert!(
            matches!(&refusal.faults()[0].reason, Reason::Homebrew(fault) if fault.starts_with("variant.rhai:1: "))
        );
        assert!(game == before);
    }
}

/// The bundled scenarios reach every printed rule, so between them they come to every hook point. Each is played
/// with the examples that have yet to do something, and goes on until one of those upsets it.
#[test]
fn every_hook_points_example_does_something_in_some_scenario() {
    let mut idle: Vec<_> = HookPoint::all().collect();
    let scripts: Vec<_> = SCENARIOS
        .scripts()
        .filter(|it| ["rules/", "acceptance/"].iter().any(|folder| it.name().starts_with(folder)))
        .collect();
    for script in scripts.iter().rev().cycle().take(2 * scripts.len()) {
        let rule = |point: &HookPoint| {
            format!(
                "#{{ id: \"example.{}\", text: \"An example.\", on: #{{ {} }} }},\n",
                point.id,
                hook_example(*point)
            )
        };
        let source = format!("fn variant() {{ #{{ rules: [{}] }} }}", idle.iter().map(rule).collect::<String>());
        let change =
            RuleChange::new(Map::new(), Some(Script::new("examples.rhai", source)), settings().limits).unwrap();
        let mut settings = settings();
        settings.changes.push(change);
        let outcome = run(script, &settings, drop);
        if let Some(fault) = outcome.errors().find(|error| error.message().contains("examples.rhai:")) {
            panic!("{fault}");
        }
        let reached: BTreeSet<_> =
            outcome.reached.iter().filter_map(|rule| rule.id().strip_prefix("example.")).collect();
        idle.retain(|point| !reached.contains(point.id));
        if idle.is_empty() {
            return;
        }
    }
    panic!("these did nothing: {:?}", idle.iter().map(|point| point.id).collect::<Vec<_>>());
}
