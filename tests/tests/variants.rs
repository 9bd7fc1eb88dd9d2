//! A face written in Rhai stands in for the built-in one, over whole games.

use sandtable_core::{Bot, Game, Level, Setup, Variant};
use sandtable_scripting::{Limits, Script, compile_variant};
use serde_json::{Value, json};

const SOURCE: &str = include_str!("../../scenarios/variants/kaitain_low.rhai");

/// How each of some seeded games ends, with everything that can be read of it.
fn endings(variant: Option<&Variant>) -> Vec<(u64, Value)> {
    let ending = |seed: u64| {
        // The patch keeps Kaitain low, so that the face is in play at every sale.
        let setup = Setup::new_game(json!({
            "seats": ["emperor", "atreides", "harkonnen", "guild"],
            "mode": if seed.is_multiple_of(2) { "basic" } else { "advanced" },
            "patch": { "kaitain": { "high_from": 19 } },
            "seed": seed,
        }));
        let mut game = Game::start(&variant.into_iter().cloned().fold(setup, Setup::with_variant)).unwrap();
        let actions = Bot::new(Level::Easy, seed).play_out(&mut game).unwrap();
        (actions, game.read().to_json())
    };
    (0..20).map(ending).collect()
}

fn compile(source: &str) -> Variant {
    compile_variant(&Script::new("kaitain_low.rhai", source), Limits::default()).unwrap()
}

#[test]
fn kaitain_low_in_rhai_plays_as_the_printed_face_does() {
    let printed = endings(None);
    assert!(endings(Some(&compile(SOURCE))) == printed);

    let rounding_down = SOURCE.replace("(split.spice + 1) / 2", "split.spice / 2");
    assert!(endings(Some(&compile(&rounding_down))) != printed, "these games never use the face");
}
