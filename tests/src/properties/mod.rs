//! What must hold after every action. Each is worked out afresh through the public API, and none but [`INVARIANTS`]
//! leans on the engine's own checks.

mod cards;
mod counters;
mod leaders;
mod memory;
mod options;
mod quotes;
mod refusals;
mod saves;
mod secrecy;
mod spice;

use sandtable_core::{Event, Game, Journal, Named, Verb};
use serde_json::Value as Json;

pub use cards::CARDS;
pub use counters::COUNTERS;
pub use leaders::LEADERS;
pub use memory::MEMORY;
pub use options::OPTIONS;
pub use quotes::QUOTES;
pub use refusals::REFUSALS;
pub use saves::SAVES;
pub use secrecy::SECRECY;
pub use spice::SPICE;

use crate::random::{Move, Probe};

/// Every property, the cheapest first.
pub const ALL: &[Property] =
    &[INVARIANTS, COUNTERS, SPICE, CARDS, LEADERS, QUOTES, REFUSALS, OPTIONS, MEMORY, SECRECY, SAVES];

/// The engine's own invariants hold.
pub const INVARIANTS: Property = Property::new("invariants", |step| {
    step.after().check_invariants().map_err(|fault| {
        // Names and numbers differ between two cases of one fault.
        let words = fault.split(' ').map(|word| if word.starts_with(char::is_lowercase) { word } else { "_" });
        let mut words: Vec<_> = words.collect();
        words.dedup();
        Breach::new(format!("it is never so that {}", words.join(" ")), fault)
    })
});

/// Something that is true after every action of every game.
#[derive(Clone, Copy)]
pub struct Property {
    /// One word for it.
    pub name: &'static str,
    pub(crate) check: fn(&CheckedAction) -> PropertyResult,
    pub(crate) needs_probe: bool,
}

impl Property {
    /// One that looks only at what was played.
    pub const fn new(name: &'static str, check: fn(&CheckedAction) -> PropertyResult) -> Self {
        Self { name, check, needs_probe: false }
    }

    /// One that also tries the step's [`Probe`].
    pub const fn probing(name: &'static str, check: fn(&CheckedAction) -> PropertyResult) -> Self {
        Self { name, check, needs_probe: true }
    }
}

/// One action, with the game on either side of it.
pub struct CheckedAction<'a> {
    /// The game before.
    pub before: &'a Game,
    /// What was played.
    pub played: &'a Move,
    /// What came of it.
    pub events: &'a [Event],
    /// The game after, with its past.
    pub journal: &'a Journal,
    /// What to try on the game after.
    pub probe: &'a Probe,
}

impl CheckedAction<'_> {
    /// The game after.
    pub fn after(&self) -> &Game {
        self.journal.game()
    }
}

/// Whether a property holds.
pub type PropertyResult = Result<(), Breach>;

/// How a property fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    /// What should have been so. Two breaches of the same claim count as one fault.
    pub claim: String,
    /// What was so.
    pub detail: String,
    /// Rhai that shows it, to follow the last action.
    pub evidence: String,
}

impl Breach {
    /// One that the transcript of the last action is evidence enough for.
    pub fn new(claim: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { claim: claim.into(), detail: detail.into(), evidence: String::new() }
    }

    /// The same, with Rhai that shows it.
    #[must_use]
    pub fn shown_by(self, evidence: impl Into<String>) -> Self {
        Self { evidence: evidence.into(), ..self }
    }
}

/// Returns a breach of a claim unless a condition holds. Each text is a format string.
macro_rules! ensure {
    ($holds:expr, $claim:literal, $detail:literal $(, $evidence:literal)?) => {
        if !$holds {
            return Err($crate::properties::Breach::new(format!($claim), format!($detail))
                $(.shown_by(format!($evidence)))?);
        }
    };
}

use ensure;

/// One of the readers, with every secret.
fn read(game: &Game, name: &str) -> Json {
    game.read().get(name).unwrap_or_else(|| panic!("there is no reader `{name}`"))
}

/// Everything that a reader names, however deep in lists and in the values of maps.
fn named<T: Named>(json: &Json) -> Vec<T> {
    match json {
        Json::String(id) => vec![T::parse(id).unwrap_or_else(|error| panic!("{error}"))],
        Json::Array(items) => items.iter().flat_map(named).collect(),
        Json::Object(map) => map.values().flat_map(named).collect(),
        _ => Vec::new(),
    }
}

/// How often each value occurs, by its index.
fn tally<T: Named>(values: impl IntoIterator<Item = T>) -> Vec<usize> {
    let mut counts = vec![0; T::SLOTS.len()];
    for value in values {
        counts[value.index()] += 1;
    }
    counts
}

/// The kind of an action, which claims name so that faults in two actions stay apart.
fn kind(played: &Move) -> &'static str {
    match played.action.verb() {
        Verb::Play(card) => card.id(),
        Verb::Power(rule) => rule.id(),
        verb => verb.name(),
    }
}
