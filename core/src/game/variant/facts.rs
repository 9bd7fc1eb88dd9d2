//! What one call of a variant's function can know: a copy of the public facts, and the secrets that it is let in on.

use std::sync::{Arc, Weak};

use crate::rules::prelude::*;
use crate::rules::{Bounds, Limit, Log, Ruleset};
use crate::state::input::Read;

/// A copy of the public facts, which a function may hold for as long as it likes.
pub(super) struct Facts {
    public: Public,
    rules: Weak<Ruleset>,
    /// The rule whose function is reading.
    pub(super) rule: Rule,
    pub(super) insight: Insight,
    is_advanced: bool,
}

/// The secrets that a function may read. By default there are none.
#[derive(Default)]
pub(super) struct Insight {
    seats: Vec<KnownSeat>,
    /// For a referee, the storm card that has been drawn, if one has.
    next_storm: Option<Option<u8>>,
}

/// What a function may know of one seat.
pub(super) struct KnownSeat {
    faction: Faction,
    /// What it can spend.
    pub(super) spice: Spice,
    pub(super) hand: Cards,
    pub(super) traitors: Set<Leader>,
    pub(super) kept: KeptSecrets,
}

impl KnownSeat {
    fn of(v: &SeatView) -> Self {
        let Secrets { hand, traitors, kept, .. } = *v.secrets;
        Self { faction: v.seat, spice: v.spendable(), hand, traitors, kept }
    }
}

/// Who else may read a secret.
const REFEREE: &str = "a rule with `referee: true` can read it in a reaction to a moment, or in the `then` of a choice";

impl Insight {
    pub(super) fn of_seat(v: &SeatView) -> Self {
        Self { seats: vec![KnownSeat::of(v)], next_storm: None }
    }

    pub(super) fn of_referee(e: &Engine) -> Self {
        let seats = e.seated().iter().map(|seat| KnownSeat::of(&e.view(seat))).collect();
        Self { seats, next_storm: Some(e.state.hidden.next_storm) }
    }

    pub(super) fn seat(&self, faction: Faction) -> Read<&KnownSeat> {
        let secret =
            || format!("that is a secret, which only the keys and `run` of a choice by {faction} can read; {REFEREE}");
        self.seats.iter().find(|seat| seat.faction == faction).ok_or_else(secret)
    }

    pub(super) fn next_storm(&self) -> Read<Option<u8>> {
        self.next_storm.ok_or_else(|| format!("that is a secret; {REFEREE}"))
    }
}

impl Facts {
    pub(super) fn new(t: &Table, rule: Rule, insight: Insight) -> Self {
        Self {
            public: t.public.clone(),
            rules: t.rules.homebrew.as_ref().map(|homebrew| homebrew.rules.clone()).unwrap_or_default(),
            rule,
            insight,
            is_advanced: t.rules.is_advanced(),
        }
    }

    pub(super) fn bounds(&self, limit: Limit) -> Bounds {
        Bounds { limit, seated: self.public.seated(), is_advanced: self.is_advanced }
    }

    /// Reads the table through `look`. That may ask other homebrew rules, and a fault in one of them is returned here.
    pub(super) fn look<T>(&self, look: impl FnOnce(&Table) -> Read<T>) -> Read<T> {
        let rules: Arc<Ruleset> = self.rules.upgrade().ok_or("its game is gone")?;
        let log = Log::default();
        let seen = look(&Table::new(&self.public, &rules, &log).quiet());
        match log.take_fault() {
            Some((_, fault)) => Err(fault),
            None => seen,
        }
    }
}
