//! The flags that say what kind of game to start.

use std::path::PathBuf;

use sandtable_core::{Mode, Module, Named, Variant};
use sandtable_scripting::{Script, Settings, compile_variants};
use serde_json::{Map, Value as Json, json};

use crate::Error;
use crate::cli::assignment;

#[derive(Clone, clap::Args)]
pub(crate) struct SetupArgs {
    /// 2 to 6 factions, in the order of their circles [default: six of the twelve, drawn by the seed]
    #[arg(long, value_name = "FACTION,...", value_delimiter = ',')]
    pub(crate) seats: Vec<String>,
    /// basic or advanced [default: basic]
    #[arg(long, value_parser = Mode::parse)]
    pub(crate) mode: Option<Mode>,
    /// The modules to play with: homeworlds, tech_tokens, leader_skills, stronghold_cards, nexus_cards and discoveries
    /// [default: homeworlds]
    #[arg(long, value_name = "MODULE,...", value_delimiter = ',', value_parser = Module::parse)]
    pub(crate) modules: Vec<Module>,
    /// Play without the Homeworlds module
    #[arg(long)]
    pub(crate) no_homeworlds: bool,
    /// Play with Tech Tokens
    #[arg(long)]
    pub(crate) tech_tokens: bool,
    /// Play a ruling another way; may be repeated
    #[arg(long, value_name = "RULING=OPTION", value_parser = assignment)]
    pub(crate) ruling: Vec<(String, String)>,
    /// Change a printed number or name, as in tupile.high_from=8 or fremen.forces=15; may be repeated
    #[arg(long, value_name = "THING.KEY=VALUE", value_parser = patch)]
    pub(crate) patch: Vec<PatchFlag>,
    /// A variant file, or the name of a bundled one; repeat it to stack several
    #[arg(long, value_name = "FILE")]
    pub(crate) variant: Vec<PathBuf>,
    /// Set a parameter of the variant, as in bounty=2; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = param)]
    pub(crate) param: Vec<ParamFlag>,
}

/// One value of `--patch`. Starting a game checks its names.
#[derive(Clone)]
pub(crate) struct PatchFlag {
    subject: String,
    key: String,
    value: Json,
}

pub(crate) fn patch(text: &str) -> Result<PatchFlag, &'static str> {
    let read = || {
        let (name, value) = text.split_once('=')?;
        // The id of a rule has dots of its own.
        let (subject, key) = name.rsplit_once('.')?;
        let value = if key == "name" { json!(unquoted(value)) } else { json!(value.trim().parse::<u16>().ok()?) };
        Some(PatchFlag { subject: subject.into(), key: key.into(), value })
    };
    read().ok_or("write THING.KEY=N, as in tupile.high_from=8, or THING.name=TEXT")
}

/// One value of `--param`. Starting a game checks it against the variant.
#[derive(Clone)]
pub(crate) struct ParamFlag {
    name: String,
    value: Json,
}

pub(crate) fn param(text: &str) -> Result<ParamFlag, &'static str> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE, as in bounty=2")?;
    let value = match serde_json::from_str(value) {
        Ok(value @ (Json::Number(_) | Json::Bool(_))) => value,
        _ => json!(unquoted(value)),
    };
    Ok(ParamFlag { name: name.into(), value })
}

/// Without the quotes that a shell may have left round it.
fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text)
}

/// Writes the values of `--ruling`, `--patch` and `--param` into the keys of a game.
pub(crate) fn add_changes(keys: &mut Json, rulings: &[(String, String)], patches: &[PatchFlag], params: &[ParamFlag]) {
    for (ruling, option) in rulings {
        keys["rulings"][ruling] = json!(option);
    }
    for PatchFlag { subject, key, value } in patches {
        keys["patch"][subject][key] = value.clone();
    }
    for ParamFlag { name, value } in params {
        keys["params"][name] = value.clone();
    }
}

/// The files that the values of `--variant` mean.
pub(crate) fn open_variants(files: &[PathBuf], settings: &Settings) -> Result<Vec<Script>, Error> {
    files.iter().map(|file| super::open(file, settings)).collect()
}

impl SetupArgs {
    /// The modules that these flags ask for, unless they leave the default alone.
    fn modules(&self) -> Option<Vec<Module>> {
        let listed = if self.modules.is_empty() { &[Module::Homeworlds] } else { &self.modules[..] };
        let is_on = |module: &Module| match module {
            Module::Homeworlds if self.no_homeworlds => false,
            Module::TechTokens if self.tech_tokens => true,
            _ => listed.contains(module),
        };
        let is_changed = !self.modules.is_empty() || self.no_homeworlds || self.tech_tokens;
        is_changed.then(|| Module::ALL.iter().copied().filter(is_on).collect())
    }

    /// The keys of `new_game` that these flags give. Those left at their defaults are absent.
    pub(crate) fn keys(&self) -> Map<String, Json> {
        let mut keys = json!({
            "seats": (!self.seats.is_empty()).then_some(&self.seats),
            "mode": self.mode,
            "modules": self.modules(),
        });
        add_changes(&mut keys, &self.ruling, &self.patch, &self.param);
        let Json::Object(mut keys) = keys else { return Map::new() };
        keys.retain(|_, value| !value.is_null());
        keys
    }

    /// The variants, stacked into one.
    pub(crate) fn variant(&self, settings: &Settings) -> Result<Option<Variant>, Error> {
        Ok(compile_variants(&open_variants(&self.variant, settings)?, settings.limits)?)
    }
}
