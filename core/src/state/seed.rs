//! How a seed is written in JSON.
//!
//! JavaScript, `jq` and many other tools round a number that is greater than [`Seed::MOST_EXACT`]. A seed so large is
//! therefore written as its digits in quotes. Either form is read.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::input::Brief;

/// The number that decides every shuffle and draw of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Json", into = "Json")]
pub struct Seed(pub u64);

impl Seed {
    /// The greatest whole number that every reader of JSON holds exactly.
    pub const MOST_EXACT: u64 = (1 << 53) - 1;
}

impl From<Seed> for Json {
    fn from(Seed(seed): Seed) -> Self {
        if seed <= Seed::MOST_EXACT { seed.into() } else { seed.to_string().into() }
    }
}

impl TryFrom<Json> for Seed {
    type Error = String;

    fn try_from(json: Json) -> Result<Self, String> {
        let in_quotes = json.as_str().and_then(|digits| digits.parse().ok()).filter(|seed| *seed > Seed::MOST_EXACT);
        json.as_u64().or(in_quotes).map(Self).ok_or_else(|| format!("expected a whole number, not {}", Brief(&json)))
    }
}
