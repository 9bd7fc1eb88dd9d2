//! Forces as a user counts them.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::forces::Forces;
use super::input::{Read, number};
use crate::catalog::{Faction, UnknownName};

/// So many forces, with or without their types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Count {
    /// So many normals. Where starred counters fight like the rest, it runs on into them.
    Number(u8),
    /// So many of each type.
    Typed(Forces),
}

impl Count {
    /// The forces meant, out of `available`.
    pub(crate) fn of(self, available: Forces, runs_on: bool) -> Forces {
        match self {
            Self::Typed(forces) => forces,
            Self::Number(count) if runs_on && count <= available.total() => available.first(count),
            Self::Number(count) => Forces::normals(count),
        }
    }

    pub(crate) fn from_json(json: &Json) -> Read<Self> {
        let count = |json| number(json, Faction::FORCES.into()).map(|count| count as u8);
        let Json::Object(map) = json else { return count(json).map(Self::Number) };
        let mut forces = Forces::NONE;
        for (key, value) in map {
            match key.as_str() {
                "normal" => forces.normal = count(value)?,
                "elite" => forces.elite = count(value)?,
                _ => return Err(UnknownName::new("type of force", key, ["normal", "elite"].into_iter()).to_string()),
            }
        }
        Ok(Self::Typed(forces))
    }

    pub(super) fn to_json(self) -> Json {
        match self {
            Self::Number(count) => json!(count),
            Self::Typed(Forces { normal: 0, elite }) => json!({ "elite": elite }),
            Self::Typed(Forces { normal, elite: 0 }) => json!({ "normal": normal }),
            Self::Typed(forces) => json!(forces),
        }
    }
}

impl From<Forces> for Count {
    fn from(forces: Forces) -> Self {
        if forces.elite == 0 { Self::Number(forces.normal) } else { Self::Typed(forces) }
    }
}
