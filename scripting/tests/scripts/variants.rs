//! Variants that are saved, read the table, or go wrong.

use crate::common::{assert_says, run_files};

/// Runs `script` with a variant, `house`, whose `reward` answers the moment when Collection's spice is all in.
fn with_variant(reward: &str, script: &str) -> Result<(), String> {
    let variant = format!(
        "fn variant() {{ #{{ hooks: [#{{ rule: \"giedi_prime.high\", on: \"collected\", run: \"reward\" }}] }} }}\n{reward}"
    );
    let script = format!(
        r#"let g = position(#{{ seats: ["harkonnen", "atreides"], phase: "collection", variant: "house" }}); {script}"#
    );
    let (outcome, _) = run_files(&[("main.rhai", script.as_bytes()), ("house.rhai", variant.as_bytes())]);
    outcome.error.map_or(Ok(()), |error| Err(error.to_string()))
}

#[test]
fn a_hook_reads_the_table_and_survives_a_save() {
    let reward = r#"fn reward(moment, table) { [#{ pay: #{ from: "bank", to: "harkonnen", spice: table.turn } }] }"#;
    let script = r#"let h = from_json(g.to_json()); h.skip_to("mentat"); assert_eq(h.spice.harkonnen, 10 + 2);"#;
    assert_eq!(with_variant(reward, script), Ok(()));
}

#[test]
fn a_faulty_hook_is_an_error_with_its_line_and_changes_nothing() {
    let faulty = "fn reward(moment) { moment.spice }";
    assert_says(
        with_variant(faulty, r#"g.skip_to("mentat");"#).unwrap_err(),
        "house.rhai:2: this value has no property",
    );
    assert_eq!(with_variant(faulty, r#"try { g.skip_to("mentat"); } catch {} assert_eq(g.version, 0);"#), Ok(()));
    assert_says(with_variant("fn reward(m) { loop {} }", r#"g.skip_to("mentat");"#).unwrap_err(), "100000 operations");
}

#[test]
fn a_hook_without_its_function_is_refused_at_once() {
    assert_says(with_variant("", "").unwrap_err(), "there is no `fn reward(subject)`");
}
