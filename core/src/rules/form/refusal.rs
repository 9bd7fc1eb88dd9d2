//! Why an action is refused.

use std::fmt;

use crate::catalog::{Key, Place, Rule};
use crate::state::{Forces, Spice};

/// Every rule that an action breaks.
///
/// ```
/// use sandtable_core::{Action, Faction, Game, Reason, Rule, Setup, Territory};
///
/// let mut game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// for seat in game.awaited() {
///     game.act(seat, &Action::pass())?; // nobody interjects as the phase starts
/// }
///
/// let refusal = game.act(Faction::Atreides, &Action::ship(Territory::Basin, 6)).unwrap_err();
/// let fault = &refusal.faults()[0];
/// assert_eq!(fault.rule, Rule::SHIPMENT_PRICE);
/// assert_eq!(fault.reason, Reason::Spice { needs: 6 * 2, has: 10 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub(in crate::rules) Vec<Fault>);

/// One rule broken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The rule.
    pub rule: Rule,
    /// How it is broken.
    pub reason: Reason,
}

/// How a rule is broken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Too little spice.
    Spice {
        /// The price.
        needs: Spice,
        /// What the seat can spend.
        has: Spice,
    },
    /// Too few forces.
    Forces {
        /// Where they were to come from, if from one place.
        place: Option<Place>,
        /// Those named.
        needs: Forces,
        /// Those there.
        has: Forces,
    },
    /// A number out of its range.
    Range {
        /// Its key.
        key: Key,
        /// The number given.
        given: u16,
        /// The least allowed.
        least: u16,
        /// The most allowed.
        most: u16,
    },
    /// A key that has several legal values was left out.
    Missing {
        /// The key.
        key: Key,
        /// Its legal values, in words.
        values: String,
    },
    /// A homebrew rule failed; this is its error.
    Homebrew(String),
    /// Anything else, in words.
    Because(String),
}

impl Refusal {
    pub(crate) fn new(rule: Rule, reason: Reason) -> Self {
        Self(vec![Fault { rule, reason }])
    }

    /// Names one more rule, unless it is named already.
    pub(crate) fn add(&mut self, rule: Rule, words: String) {
        if self.0.iter().all(|fault| fault.rule != rule) {
            self.0.push(Fault { rule, reason: Reason::Because(words) });
        }
    }

    /// Each rule broken, with how.
    pub fn faults(&self) -> &[Fault] {
        &self.0
    }

    /// The rules broken, each once.
    pub fn rules(&self) -> Vec<Rule> {
        let first = |(index, fault): &(usize, &Fault)| self.0[..*index].iter().all(|other| other.rule != fault.rule);
        self.0.iter().enumerate().filter(first).map(|(_, fault)| fault.rule).collect()
    }

    /// Whether the action is out of turn, so that it might be accepted once other prompts are passed. Any other rule
    /// beside `game.not_now` then says why its moment may never come.
    pub fn is_not_now(&self) -> bool {
        self.0.iter().any(|fault| fault.rule == Rule::GAME_NOT_NOW)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Spice { needs, has } => write!(f, "that takes {needs} spice, and there is only {has} to spend"),
            Self::Forces { place: Some(place), needs, has } => {
                write!(f, "that takes {needs} from {place}, which can give {has}")
            }
            Self::Forces { place: None, needs, has } => write!(f, "that takes {needs}, out of only {has}"),
            Self::Range { key, given, least, most } if least > most => {
                write!(f, "`{key}` cannot be {given}, or any number")
            }
            Self::Range { key, given, least, most } if least == most => {
                write!(f, "`{key}` must be {least}, not {given}")
            }
            Self::Range { key, given, least, most } => write!(f, "`{key}` must be from {least} to {most}, not {given}"),
            Self::Missing { key, values } => write!(f, "say which `{key}`: {values}"),
            Self::Homebrew(words) | Self::Because(words) => words.fmt(f),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let faults: Vec<_> = self.0.iter().map(|fault| format!("{} [{}]", fault.reason, fault.rule)).collect();
        faults.join("; ").fmt(f)
    }
}

impl std::error::Error for Refusal {}
