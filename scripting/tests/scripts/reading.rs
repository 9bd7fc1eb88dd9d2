//! Readers, views and the reference.

use sandtable_scripting::{Session, Settings};

use crate::common::{assert_says, error, transcript};

const GAME: &str = r#"
    let g = position(#{
        seats: ["atreides", "harkonnen"],
        forces: #{ atreides: #{ caladan: 7, arrakeen: 10 } },
        hands: #{ atreides: ["lasgun"], harkonnen: ["shield"] },
    });
"#;

#[test]
fn a_quote_lists_its_payments_transfers_and_flips() {
    transcript(&format!(
        r#"{GAME}
        let quote = g.quote("atreides", ship(#{{ to: "arrakeen", forces: 2 }}));
        assert_eq(quote.payments.map(|p| [p.from, p.to, p.spice]), [["atreides", "bank", 2]]);
        assert_eq(quote.transfers, [#{{ faction: "atreides", from: "caladan", to: "arrakeen", normal: 2, elite: 0 }}]);
        assert_eq(quote.flips, [#{{ world: "caladan", side: "low" }}]);"#
    ));
}

#[test]
fn a_view_has_the_same_readers_without_the_secrets() {
    transcript(&format!(
        r#"{GAME}
        let view = g.view("atreides");
        assert_eq(view.seat("atreides").hand, ["lasgun"]);
        assert_eq(view.seat("harkonnen").hand, ());
        assert_eq(view.world("caladan"), g.world("caladan"));
        assert(!view.to_json().contains("\"shield\"") && !view.to_string().contains("Shield"));"#
    ));
}

#[test]
fn options_come_with_ranges() {
    transcript(&format!(
        r#"{GAME}
        while g.prompts[0].window {{ g.step(); }}
        let shipping = g.options("atreides").find(|option| option.name == "ship");
        let forces = shipping.keys.find(|choices| choices.key == "forces");
        assert_eq([forces.min, forces.max], [1, 7]);"#
    ));
}

#[test]
fn a_slip_in_any_name_gets_a_suggestion() {
    let says = |script: &str, words| assert_says(error(&format!("{GAME}{script}")), words);
    says(r#"g.world("caladan").sied"#, "did you mean `side`?");
    says("g.seats.map(|seat| g.seat(seat))", "break the chain");
    says("g.trun", "did you mean `turn`?");
    says(r#"g.skipto("battle")"#, "did you mean `skip_to`?");
    says(r#"g.act(pass())"#, "write `g.act(seat, action)`");
    says(r#"g.seat("atriedes")"#, r#"did you mean "atreides"?"#);
    says(r#"g.seat("guild")"#, "Guild is not playing");
    says(r#"ship(#{ forcse: 1 })"#, r#"did you mean "forces"?"#);
    says(r#"position(#{ seats: ["guild", "fremen"], phsae: "battle" })"#, r#"did you mean "phase"?"#);
}

#[test]
fn a_new_game_has_no_storm_yet() {
    let told = transcript(r#"assert_eq(new_game(#{ seats: ["guild", "emperor"] }).storm, ());"#);
    assert_says(told, "New game: Basic with Homeworlds; turn 1, Setup\n");
}

#[test]
fn the_reference_needs_no_game() {
    transcript(
        r#"assert_eq([world_card("Wallach IX").high_from, world_card("kaitain").low_battle], [11, 3]);
           assert_eq(card("lasgun").class, "weapon");
           assert_eq(leader("feyd_rautha").strength, 6);
           assert_eq(rule("kaitain.low").chapter, "homeworlds");"#,
    );
}

#[test]
fn no_name_in_the_interface_is_a_word_that_rhai_reserves() {
    for entry in Session::new(Settings::default(), drop).reference() {
        transcript(&format!("#{{ {}: 1 }};", entry.name()));
    }
}
