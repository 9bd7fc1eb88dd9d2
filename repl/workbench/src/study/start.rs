//! Where a study or a game begins.

use sandtable_core::{Journal, Named, Phase, Setup, Variant};
use sandtable_scripting::{Settings, load_save, sentence};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};
use ts_rs::TS;

use super::variant::{StudyVariant, VariantStack, compile, names, unusable};
use crate::Answer;

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum StudyStart {
    /// The keys of `position`. With the phase `setup` they are those of `new_game`, and the rest are set aside.
    Position { keys: Map<String, Json>, variant: Option<VariantStack> },
    /// The text of a save.
    Save(String),
}

pub(crate) fn is_a_new_game(keys: &Map<String, Json>) -> bool {
    keys.get("phase").is_some_and(|phase| phase == Phase::Setup.id())
}

impl StudyStart {
    pub(crate) fn of(keys: Json) -> StudyStart {
        StudyStart::Position { keys: keys.as_object().cloned().unwrap_or_default(), variant: None }
    }

    pub(crate) fn first_position() -> StudyStart {
        StudyStart::of(json!({
            "seats": ["atreides", "harkonnen", "fremen", "emperor"],
            "turn": 2,
            "phase": "shipment",
            "storm": 18,
            "forces": {
                "atreides": { "arrakeen": 10 },
                "harkonnen": { "carthag": 10 },
                "fremen": { "sietch_tabr": 6, "false_wall_south:4": 4 },
                "emperor": { "tueks_sietch": 4 },
            },
            "spice": { "atreides": 10, "harkonnen": 10, "fremen": 3, "emperor": 12 },
            "board_spice": { "the_great_flat:15": 10 },
            "hands": { "atreides": ["crysknife", "snooper"], "harkonnen": ["chaumas", "shield"] },
        }))
    }

    pub(crate) fn first_game() -> StudyStart {
        let seats = ["atreides", "harkonnen", "fremen", "emperor", "guild", "bene_gesserit"];
        StudyStart::of(json!({ "seats": seats, "phase": Phase::Setup }))
    }

    pub(crate) fn setup(keys: &Map<String, Json>, named: &[StudyVariant], variant: Option<&Variant>) -> Setup {
        let mut keys = keys.clone();
        keys.shift_remove("variant");
        keys.extend(variant.map(|_| ("variant".into(), names(named))));
        let setup = if is_a_new_game(&keys) {
            keys.retain(|key, _| Setup::GAME_KEYS.contains(&key.as_str()));
            Setup::new_game(keys.into())
        } else {
            Setup::position(keys.into())
        };
        match variant {
            Some(variant) => setup.with_variant(variant.clone()),
            None => setup,
        }
    }

    /// Those that a position names. A save has its own within it.
    pub(crate) fn variants(&self) -> &[StudyVariant] {
        match self {
            StudyStart::Position { variant, .. } => VariantStack::listed(variant.as_ref()),
            StudyStart::Save(_) => &[],
        }
    }

    pub(crate) fn journal(&self, settings: &Settings) -> Answer<Journal> {
        match self {
            StudyStart::Save(text) => load_save(text, settings.limits).map_err(sentence),
            StudyStart::Position { keys, .. } => {
                let compiled = compile(self.variants(), settings).map_err(unusable)?;
                let setup = StudyStart::setup(keys, self.variants(), compiled.as_ref());
                Journal::start(&setup).map_err(|faults| format!("The position cannot be laid out: {faults}"))
            }
        }
    }
}
