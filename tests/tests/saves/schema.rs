//! The JSON Schema of a save.

use std::{env, fs};

use sandtable_core::save_schema;

const KEPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/save.schema.json");

#[test]
fn the_kept_schema_is_fresh() {
    let fresh = format!("{:#}\n", save_schema());
    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(KEPT, &fresh).unwrap();
    }
    let is_fresh = fs::read_to_string(KEPT).is_ok_and(|kept| kept == fresh);
    assert!(is_fresh, "it is stale. To rewrite it: INSTA_UPDATE=always cargo test --test saves schema");
}
