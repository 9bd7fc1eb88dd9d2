//! The flags that say what kind of game to start.

use std::path::PathBuf;

use sandtable_core::{Faction, Mode, Module, Named, Variant};
use sandtable_scripting::{Settings, compile_variant};
use serde_json::{Map, Value as Json, json};

use crate::Error;
use crate::cli::assignment;

#[derive(Clone, clap::Args)]
pub(crate) struct SetupArgs {
    /// 2 to 6 factions, in the order of their circles [default: six of the twelve, drawn by the seed]
    #[arg(long, value_name = "FACTION,...", value_delimiter = ',', value_parser = Faction::parse)]
    pub(crate) seats: Vec<Faction>,
    /// basic or advanced [default: basic]
    #[arg(long, value_parser = Mode::parse)]
    pub(crate) mode: Option<Mode>,
    /// Play without the Homeworlds module
    #[arg(long)]
    pub(crate) no_homeworlds: bool,
    /// Play with Tech Tokens
    #[arg(long)]
    pub(crate) tech_tokens: bool,
    /// Play a ruling another way; may be repeated
    #[arg(long, value_name = "RULING=OPTION", value_parser = assignment)]
    pub(crate) ruling: Vec<(String, String)>,
    /// Change a number of a Homeworld card, as in tupile.high_from=8; may be repeated
    #[arg(long, value_name = "WORLD.KEY=N", value_parser = patch)]
    pub(crate) patch: Vec<PatchFlag>,
    /// A variant file, or the name of a bundled one
    #[arg(long, value_name = "FILE")]
    pub(crate) variant: Option<PathBuf>,
}

/// One value of `--patch`. Starting a game checks its names.
#[derive(Clone)]
pub(crate) struct PatchFlag {
    pub(crate) world: String,
    pub(crate) key: String,
    pub(crate) number: u16,
}

pub(crate) fn patch(text: &str) -> Result<PatchFlag, &'static str> {
    let read = || {
        let (name, number) = text.split_once('=')?;
        let (world, key) = name.split_once('.')?;
        Some(PatchFlag { world: world.into(), key: key.into(), number: number.trim().parse().ok()? })
    };
    read().ok_or("write WORLD.KEY=N, as in tupile.high_from=8")
}

/// Writes the values of `--ruling` and `--patch` into the keys of a game.
pub(crate) fn add_rulings_and_patches(keys: &mut Json, rulings: &[(String, String)], patches: &[PatchFlag]) {
    for (ruling, option) in rulings {
        keys["rulings"][ruling] = json!(option);
    }
    for PatchFlag { world, key, number } in patches {
        keys["patch"][world][key] = json!(number);
    }
}

impl SetupArgs {
    /// The keys of `new_game` that these flags give. Those left at their defaults are absent.
    pub(crate) fn keys(&self) -> Map<String, Json> {
        let modules = [(Module::Homeworlds, !self.no_homeworlds), (Module::TechTokens, self.tech_tokens)];
        let modules: Vec<_> = modules.into_iter().filter_map(|(module, on)| on.then_some(module)).collect();
        let mut keys = json!({
            "seats": (!self.seats.is_empty()).then_some(&self.seats),
            "mode": self.mode,
            "modules": (self.no_homeworlds || self.tech_tokens).then_some(modules),
        });
        add_rulings_and_patches(&mut keys, &self.ruling, &self.patch);
        let Json::Object(mut keys) = keys else { return Map::new() };
        keys.retain(|_, value| !value.is_null());
        keys
    }

    pub(crate) fn variant(&self, settings: &Settings) -> Result<Option<Variant>, Error> {
        let Some(file) = &self.variant else { return Ok(None) };
        Ok(Some(compile_variant(&super::open(file, settings)?, settings.limits)?))
    }
}
