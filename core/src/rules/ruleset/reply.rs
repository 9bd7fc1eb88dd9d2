//! Reading a homebrew rule's answer to a question. Only what the engine can go on with gets through.

use serde::Deserialize;
use serde_json::Value as Json;

use crate::catalog::{Faction, Factions, Leader, Listed, Places};
use crate::state::input::{Brief, Read, flag, list, location, named, number, text};
use crate::state::{Order, Purse, Span, Strength, Worths};

/// How far an answer may go at one hook point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// It is not a number.
    None,
    /// Its numbers are at most this.
    Most(u16),
    /// It can forbid, and cannot allow what is forbidden.
    Forbids,
}

/// What an answer must keep within.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) limit: Limit,
    pub(crate) seated: Factions,
    pub(crate) is_advanced: bool,
}

impl Bounds {
    fn most(self) -> u16 {
        if let Limit::Most(most) = self.limit { most } else { 0 }
    }

    /// A faction that is playing.
    pub(crate) fn faction(self, json: &Json) -> Read<Faction> {
        let faction = named(json)?;
        self.seated.contains(faction).then_some(faction).ok_or_else(|| format!("{faction} is not playing"))
    }

    fn factions(self, json: &Json) -> Read<Vec<Faction>> {
        list(json)?.iter().map(|json| self.faction(json)).collect()
    }

    fn strength(self, json: &Json) -> Read<Strength> {
        let strength = Strength::deserialize(json).ok().filter(|it| it.halves() <= 2 * self.most());
        strength
            .ok_or_else(|| format!("expected a whole or half number from 0 to {}, not {}", self.most(), Brief(json)))
    }
}

/// A type in which questions are answered.
pub(crate) trait Reply: Sized {
    /// The answer to put in place of this one.
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self>;
}

impl Reply for bool {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        match flag(json)? {
            true if !self && bounds.limit == Limit::Forbids => {
                Err("a rule can only forbid this; to lift a printed ban, switch its rule off".into())
            }
            flag => Ok(flag),
        }
    }
}

impl Reply for u8 {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        whole_number(json, bounds.most().min(Self::MAX.into())).map(|number| number as Self)
    }
}

impl Reply for Option<u8> {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        (!json.is_null()).then(|| self.unwrap_or(0).read(json, bounds)).transpose()
    }
}

impl Reply for u16 {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        whole_number(json, bounds.most())
    }
}

/// A rule has worked its answer out, so a fault says how to mend the sum.
fn whole_number(json: &Json, most: u16) -> Read<u16> {
    number(json, most).map_err(|fault| match json.as_f64() {
        Some(number) if number < 0.0 => format!("{fault}. To stop at nothing, write `max(0, ...)` around the sum"),
        Some(_) if json.is_f64() => format!("{fault}. To halve a number, write `n / 2`, or `(n + 1) / 2` to round up"),
        Some(_) => format!("{fault}. To stop at the most, write `min({most}, ...)` around the sum"),
        None => fault,
    })
}

impl Reply for Strength {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        // A total that a penalty has taken below 0 may stay there.
        match json.as_number().and_then(Strength::signed) {
            Some(total) if total.max(*self) < Strength::ZERO => Ok(total),
            _ => bounds.strength(json),
        }
    }
}

impl Reply for Faction {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        bounds.faction(json)
    }
}

impl Reply for Span {
    fn read(&self, json: &Json, _: Bounds) -> Read<Self> {
        let spans = r#""use", "battle", "phase", "turn" or "game""#;
        Self::deserialize(json).map_err(|_| format!("expected {spans}, not {}", Brief(json)))
    }
}

/// No faction is the bank.
impl Reply for Option<Faction> {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        (!json.is_null() && json != "bank").then(|| bounds.faction(json)).transpose()
    }
}

impl Reply for Option<Leader> {
    fn read(&self, json: &Json, _: Bounds) -> Read<Self> {
        if json.is_null() { Ok(None) } else { named(json).map(Some) }
    }
}

impl Reply for Purse {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        self.faction().read(json, bounds).map(Self::from)
    }
}

impl Reply for Factions {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        Ok(bounds.factions(json)?.into_iter().collect())
    }
}

impl Reply for Order {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        let order = bounds.factions(json)?;
        match order.len() == self.len() && self.iter().all(|faction| order.contains(faction)) {
            true => Ok(order.into_iter().collect()),
            false => Err(format!("expected {}, each once", Listed(*self))),
        }
    }
}

/// A territory stands for all its sectors.
impl Reply for Places {
    fn read(&self, json: &Json, _: Bounds) -> Read<Self> {
        list(json)?.iter().map(|json| Ok(location(text(json)?)?.places())).collect()
    }
}

impl Reply for Worths {
    fn read(&self, json: &Json, bounds: Bounds) -> Read<Self> {
        for counter in ["normal", "elite"] {
            if !json[counter].is_object() {
                return Err(format!(
                    "`{counter}` has the keys `full` and `needs_spice`, so write `it.worths.{counter}.full = 2`"
                ));
            }
            bounds.strength(&json[counter]["full"])?;
            if json[counter]["needs_spice"] == true && !bounds.is_advanced {
                return Err("spice supports forces only in the Advanced game".into());
            }
        }
        Self::deserialize(json).map_err(|_| "`normal` and `elite` each have just `full` and `needs_spice`".into())
    }
}
