//! What must hold after every action. Each is worked out afresh through the public API, and none but [`INVARIANTS`]
//! leans on the engine's own checks.

mod cards;
mod counters;
mod leaders;
mod memory;
mod options;
mod probe;
mod quotes;
mod refusals;
mod saves;
mod secrecy;
mod spice;

use sandtable_core::{Event, Game, Journal, Named, Verb};
pub use sandtable_scripting::lab::hunting::Breach;
use sandtable_scripting::lab::hunting::{PlayedMove, engine_invariants};
use serde_json::Value as Json;

pub use cards::CARDS;
pub use counters::COUNTERS;
pub use leaders::LEADERS;
pub use memory::MEMORY;
pub use options::OPTIONS;
pub use probe::Probe;
pub use quotes::QUOTES;
pub use refusals::REFUSALS;
pub use saves::SAVES;
pub use secrecy::SECRECY;
pub use spice::SPICE;

/// Every property, the cheapest first.
pub const ALL: &[Property] =
    &[INVARIANTS, COUNTERS, SPICE, CARDS, LEADERS, QUOTES, REFUSALS, OPTIONS, MEMORY, SECRECY, SAVES];

/// The engine's own invariants hold.
pub const INVARIANTS: Property = Property::new("invariants", |step| engine_invariants(step.after()));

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
    pub played: &'a PlayedMove,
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
fn kind(played: &PlayedMove) -> &'static str {
    match played.action.verb() {
        Verb::Play(card) => card.id(),
        Verb::Power(rule) => rule.id(),
        verb => verb.name(),
    }
}
