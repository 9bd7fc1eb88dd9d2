//! The ways in which a game can go wrong.

use sandtable_core::{Game, Reason, Refusal, Rule};
use serde::Serialize;

/// The last line of a scenario in which the game cannot go on.
pub(super) const PHASE_ENDS: &str = "assert_phase_ends(g);";

/// What the error of a function that has run past the limit on operations has in it.
const RUNS_AWAY: &str = "--max-operations";

/// What the error of an action that has led to too many effects has in it.
const ECHOES: &str = "react to their own effects";

/// What sort of thing has gone wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BreachKind {
    /// A phase, a chain of effects or a function does not end.
    Loop,
    /// A seat can take a choice again and again, at no cost.
    Unlimited,
    /// A seat must answer, and has no legal answer.
    Stall,
    /// A function of the variant, or an invariant, has failed with an error.
    Fault,
    /// An invariant of the designer's own is false.
    Invariant,
    /// The program itself is at fault.
    Engine,
}

/// How a game has gone wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    /// What should have been so. Two breaches of the same claim count as one failure.
    pub claim: String,
    /// What was so.
    pub detail: String,
    /// Rhai that shows it, to follow the last action.
    pub evidence: String,
    pub(super) kind: BreachKind,
    /// Words that are in the error of a scenario that fails in this way.
    pub(super) symptom: Box<str>,
    /// The variant's rules that are to blame.
    pub(super) rules: Vec<Rule>,
}

impl Breach {
    /// A fault of the engine, for which the last action is evidence enough.
    pub fn new(claim: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::of_kind(BreachKind::Engine, claim.into(), detail.into())
    }

    pub(super) fn of_kind(kind: BreachKind, claim: String, detail: String) -> Self {
        let symptom = detail.as_str().into();
        Self { claim, detail, evidence: String::new(), kind, symptom, rules: Vec::new() }
    }

    /// The same, with Rhai that shows it.
    #[must_use]
    pub fn shown_by(self, evidence: impl Into<String>) -> Self {
        Self { evidence: evidence.into(), ..self }
    }

    /// The fault of a variant's function, if that is why an action is refused.
    pub(super) fn behind(refusal: &Refusal) -> Option<Self> {
        refusal.faults().iter().find_map(|fault| match &fault.reason {
            Reason::Homebrew(words) => Some(Self::of_function(fault.rule, words)),
            _ => None,
        })
    }

    /// The fault of a variant's function, whose words start with its file and line.
    pub(super) fn of_function(rule: Rule, words: &str) -> Self {
        let (site, symptom) = words.split_once(": ").unwrap_or_default();
        if symptom.contains(RUNS_AWAY) {
            let detail =
                format!("the function of {rule} at {site} does not come to an end within the limit on operations");
            let breach = Self::of_kind(BreachKind::Loop, format!("the function of {rule} comes to an end"), detail);
            return Self { symptom: RUNS_AWAY.into(), rules: vec![rule], ..breach }.shown_by(PHASE_ENDS);
        }
        let (kind, claim) = if symptom.contains(ECHOES) {
            (BreachKind::Loop, format!("the effects of {rule} come to an end"))
        } else {
            let line = site.rsplit_once(':').map(|(_, line)| format!(" at line {line}")).unwrap_or_default();
            (BreachKind::Fault, format!("{rule} runs without an error{line}"))
        };
        let breach = Self::of_kind(kind, claim, format!("{rule} fails at {words}"));
        Self { symptom: symptom.into(), rules: vec![rule], ..breach }.shown_by(PHASE_ENDS)
    }

    /// Whether one call of a variant's function has run past the limit on operations.
    pub(super) fn is_a_runaway(&self) -> bool {
        *self.symptom == *RUNS_AWAY
    }

    /// Whether rules have set each other off without end.
    pub(super) fn is_an_echo(&self) -> bool {
        self.symptom.contains(ECHOES)
    }

    /// Whether it is the same failure as another. Rules that merely apply during a loop do not make it a new one.
    pub(super) fn is_a_case_of(&self, other: &Breach) -> bool {
        let has_its_rules = !other.rules.is_empty() && other.rules.iter().all(|rule| self.rules.contains(rule));
        match self.kind {
            kind if kind != other.kind => false,
            BreachKind::Loop => self.claim == other.claim || has_its_rules && self.symptom == other.symptom,
            BreachKind::Fault => self.claim == other.claim && gist(&self.symptom) == gist(&other.symptom),
            _ => self.claim == other.claim,
        }
    }
}

/// An error without its names and numbers, which differ between two cases of one fault.
fn gist(error: &str) -> String {
    let words = error.split(' ').map(|word| if word.starts_with(char::is_lowercase) { word } else { "_" });
    let mut words: Vec<_> = words.collect();
    words.dedup();
    words.join(" ")
}

/// Checks the engine's own invariants.
pub fn engine_invariants(game: &Game) -> Result<(), Breach> {
    game.check_invariants().map_err(|fault| Breach::new(format!("it is never so that {}", gist(&fault)), fault))
}
