//! `sandtable rulings`.

use serde_json::{Value, json};

use crate::desk::Desk;

/// Harkonnen is alone on Junction, and then ships on to Caladan.
fn leaving(rulings: &str) -> String {
    format!(
        r#"test("leaving", || {{
            let g = position(#{{
                seats: ["harkonnen", "guild", "atreides"], rulings: #{{ {rulings} }},
                forces: #{{ harkonnen: #{{ junction: 2 }}, guild: #{{ junction: 0 }} }},
            }});
            g.act("harkonnen", ship(#{{ from: "junction", to: "caladan", forces: 2 }}));
            assert_eq(g.world("junction").occupier, "harkonnen");
        }});"#
    )
}

fn dispute<'a>(result: &'a Value, ruling: &str) -> &'a Value {
    result["rulings"].as_array().unwrap().iter().find(|it| it["ruling"] == ruling).unwrap()
}

#[test]
fn it_shows_where_the_outcomes_part() {
    let desk = Desk::new();
    desk.write("s.rhai", &leaving(""));
    let ran = desk.run(&["rulings", "s.rhai"]);
    ran.ends(0).prints("rest_of_turn: as written").prints("last_force_leaves: the outcomes part");
    ran.prints("parts at step 2, s.rhai:6").prints(r#"g.world("junction").occupier is (), not "harkonnen""#);
    ran.prints("s.rhai depends on occupation_expiry, garrison_departure, homeworld_fare.");
    ran.prints("At the end, ignoring 1 failed assertion, spice, forces and winners are the same.");
    assert!(!ran.out.contains("duke_tenure"));

    let result = desk.run(&["rulings", "s.rhai", "--format", "json"]).json();
    assert_eq!(dispute(&result, "homeworld_fare")["options"][1]["effects"][0]["verdict"], "differs");
    // If the fare of 2 is due to the Guild, half of it comes back to the occupier of Junction.
    let spice = &dispute(&result, "homeworld_fare")["options"][1]["effects"][0]["end"]["games"][0]["spice"][0];
    assert_eq!(
        (&spice["faction"], &spice["was"], &spice["now"]),
        (&json!("harkonnen"), &json!(10 - 2), &json!(10 - 2 + 2 / 2))
    );
    assert_eq!(result["complete"], true);
    assert_eq!(dispute(&result, "homeworld_fare")["options"][1]["played_by"], json!(["treachery_online"]));
    assert_eq!(dispute(&result, "occupation_expiry")["options"][2]["effects"][0]["verdict"], "broken");
}

#[test]
fn a_scenario_is_rerun_even_under_a_ruling_that_it_sets_and_may_be_mended() {
    let desk = Desk::new();
    desk.write("s.rhai", &leaving(r#"occupation_expiry: "while_alone""#));
    let result = desk.run(&["rulings", "s.rhai", "--format", "json"]).ends(1).json();
    let options = dispute(&result, "occupation_expiry")["options"].as_array().unwrap();
    assert_eq!(
        json!(options.iter().map(|it| &it["as_written"]).collect::<Vec<_>>()),
        json!([false, false, true, false])
    );
    assert_eq!(options[0]["effects"][0]["verdict"], "mended");
}

#[test]
fn it_says_when_no_ruling_matters_or_the_script_does_not_run() {
    let desk = Desk::new();
    desk.write("plain.rhai", "print(1);").write("bad.rhai", "let;");
    desk.run(&["rulings", "plain.rhai"]).ends(0).prints("the same way under every option");
    assert_eq!(desk.run(&["rulings", "bad.rhai"]).ends(1).out, "");
    desk.run(&["rulings", "missing.rhai"]).ends(2);
}
