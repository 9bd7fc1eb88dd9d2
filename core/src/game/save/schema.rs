//! Works out the schema of a save from its types, to check the one that is kept. Deriving it in every build would add
//! a sixth to the time that the core takes to compile.

use std::borrow::Cow;
use std::path::Path;
use std::{env, fs};

use pretty_assertions::assert_str_eq;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::{SCHEMA, Save};
use crate::rules::prelude::*;

#[test]
fn the_kept_schema_is_fresh() {
    let fresh = format!("{:#}\n", schemars::schema_for!(Save).to_value());
    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
        let workspace = manifest.ancestors().find(|folder| folder.join("Cargo.lock").exists()).unwrap();
        fs::write(workspace.join("core/save.schema.json"), fresh).unwrap();
        return;
    }
    assert_str_eq!(SCHEMA, fresh, "it is stale. To rewrite it: INSTA_UPDATE=always cargo test --test units schema");
}

impl JsonSchema for Location {
    fn schema_name() -> Cow<'static, str> {
        "Location".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [generator.subschema_for::<Place>(), generator.subschema_for::<Area>()] })
    }
}

impl<T: Named + JsonSchema> JsonSchema for Set<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("SetOf{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "array", "items": generator.subschema_for::<T>(), "uniqueItems": true })
    }
}

impl<K: JsonSchema, V: JsonSchema, const N: usize> JsonSchema for By<K, V, N> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}By{}", V::schema_name(), K::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let (key, value) = (generator.subschema_for::<K>(), generator.subschema_for::<V>());
        json_schema!({ "type": "object", "propertyNames": key, "additionalProperties": value })
    }
}

impl JsonSchema for Rule {
    fn schema_name() -> Cow<'static, str> {
        "Rule".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let homebrew = json_schema!({
            "description": "A rule or a slot of the save's variant.",
            "type": "string",
            "pattern": r"^([a-z][a-z0-9_]*\.|slot:)[a-z][a-z0-9_]*$",
        });
        json_schema!({ "anyOf": [one_of_ids(Self::all().map(Self::id)), homebrew] })
    }
}

impl JsonSchema for Action {
    fn schema_name() -> Cow<'static, str> {
        "Action".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "The name of the script function that makes the action, then its arguments.",
            "type": "array",
            "prefixItems": [one_of_ids(Verb::names())],
            "minItems": 1,
        })
    }
}

impl<T: JsonSchema> JsonSchema for BySeat<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}BySeat", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let seat = generator.subschema_for::<(Faction, T)>();
        json_schema!({ "type": "array", "items": seat, "minItems": 2, "maxItems": CIRCLES })
    }
}

impl JsonSchema for Seed {
    fn schema_name() -> Cow<'static, str> {
        "Seed".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A whole number, written as its digits in quotes if some readers would round it.",
            "type": ["integer", "string"],
            "minimum": 0,
            "pattern": "^[0-9]{16,20}$",
        })
    }
}
