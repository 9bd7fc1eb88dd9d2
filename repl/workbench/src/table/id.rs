//! The name of a game, which also says how its people sit.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How the people of a game share screens. It is fixed when the game is made, since it decides who may see what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seating {
    /// One person plays every seat that no bot does.
    Together,
    /// Several people hand one screen around.
    Passing,
    /// Each person has a screen and a link of their own.
    Apart,
}

const SEATINGS: [(Seating, &str); 3] =
    [(Seating::Together, "together"), (Seating::Passing, "passing"), (Seating::Apart, "apart")];

/// The name of a game, such as `apart-00ff00ff00ff00ff`. It is safe as the name of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct TableId {
    pub(crate) seating: Seating,
    pub(crate) number: u64,
}

impl TableId {
    /// Whether its people join by links of their own.
    pub fn is_shared(self) -> bool {
        self.seating == Seating::Apart
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:016x}", SEATINGS[self.seating as usize].1, self.number)
    }
}

impl FromStr for TableId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TableId, Self::Err> {
        let read = || {
            let (word, digits) = text.split_once('-')?;
            let (seating, _) = SEATINGS.into_iter().find(|(_, name)| *name == word)?;
            Some(TableId { seating, number: u64::from_str_radix(digits, 16).ok()? })
        };
        read().filter(|id| id.to_string() == text).ok_or("that is not the name of a game")
    }
}

impl From<TableId> for String {
    fn from(id: TableId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for TableId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<TableId, Self::Error> {
        text.parse()
    }
}
