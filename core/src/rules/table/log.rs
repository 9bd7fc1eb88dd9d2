//! Where events, terms and asides go while an action is quoted or the agenda runs.

use std::cell::{Cell, RefCell, RefMut};

use crate::catalog::{Faction, Factions, Rule};
use crate::state::{Advantages, Event, Public, Spice, What};

/// A game without a journal does not listen, and then no words are ever made.
#[derive(Default)]
pub(crate) struct Log {
    listening: bool,
    /// Most logs stay blank and last for one question, so what they would hold is kept out of the way.
    written: RefCell<Option<Box<LogPage>>>,
    /// The stoppable advantages that have shaped an answer.
    used: Cell<Advantages>,
    /// The seats whose payments are added up, for a search that wants the cheapest line.
    payers: Factions,
    paid: Cell<Spice>,
    /// Whether a variant's rules keep silent, for a bot that wants to see what difference they make.
    ignores_homebrew: bool,
    /// Whether one of them has changed an answer or asked for an effect.
    has_met_homebrew: Cell<bool>,
}

#[derive(Default)]
struct LogPage {
    events: Vec<Event>,
    /// The first error of a homebrew rule.
    fault: Option<(Rule, String)>,
}

/// Makes words out of line. They are most of the engine's code, and would crowd a silent game out of the
/// processor's cache.
#[cold]
#[inline(never)]
pub(crate) fn aloud<T>(words: impl FnOnce() -> T) -> T {
    words()
}

impl Log {
    pub(crate) fn new(listening: bool) -> Self {
        Self { listening, ..Self::default() }
    }

    /// A silent log that adds up what some seats pay.
    pub(crate) fn tallying(payers: Factions) -> Self {
        Self { payers, ..Self::default() }
    }

    /// A silent log under which a variant's rules do nothing. Actions are still judged by them.
    pub(crate) fn ignoring_homebrew() -> Self {
        Self { ignores_homebrew: true, ..Self::default() }
    }

    pub(crate) fn ignores_homebrew(&self) -> bool {
        self.ignores_homebrew
    }

    pub(crate) fn note_homebrew(&self) {
        self.has_met_homebrew.set(true);
    }

    pub(crate) fn has_met_homebrew(&self) -> bool {
        self.has_met_homebrew.get()
    }

    #[inline]
    pub(crate) fn note_payment(&self, payer: Faction, spice: Spice) {
        if self.payers.contains(payer) {
            self.paid.update(|paid| paid.saturating_add(spice));
        }
    }

    pub(crate) fn paid(&self) -> Spice {
        self.paid.get()
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.listening
    }

    fn page(&self) -> RefMut<'_, LogPage> {
        RefMut::map(self.written.borrow_mut(), |page| &mut **page.get_or_insert_default())
    }

    #[inline]
    pub(crate) fn write(&self, public: &Public, rule: Rule, audience: Option<Factions>, what: impl FnOnce() -> What) {
        if self.listening {
            self.push(public, rule, audience, aloud(what));
        }
    }

    #[cold]
    fn push(&self, public: &Public, rule: Rule, audience: Option<Factions>, what: What) {
        self.page().events.push(Event { turn: public.turn, phase: public.phase, rule, audience, outward: false, what });
    }

    /// Writes what everyone but the `witnesses` sees of a secret happening.
    pub(crate) fn write_outward(&self, public: &Public, rule: Rule, witnesses: Factions, what: impl FnOnce() -> What) {
        if self.listening {
            self.write(public, rule, Some(public.seated() - witnesses), what);
            if let Some(event) = self.page().events.last_mut() {
                event.outward = true;
            }
        }
    }

    pub(crate) fn take_events(&self) -> Vec<Event> {
        self.written.borrow_mut().as_mut().map(|page| std::mem::take(&mut page.events)).unwrap_or_default()
    }

    pub(crate) fn extend(&self, events: impl IntoIterator<Item = Event>) {
        self.page().events.extend(events);
    }

    pub(crate) fn note_use(&self, rule: Rule) {
        let mut used = self.used.get();
        if !used.contains(&rule) {
            used.try_push(rule);
            self.used.set(used);
        }
    }

    pub(crate) fn forget_uses(&mut self) {
        self.used.get_mut().clear();
    }

    pub(crate) fn used(&self) -> Advantages {
        self.used.get()
    }

    pub(crate) fn fail(&self, rule: Rule, message: String) {
        self.page().fault.get_or_insert((rule, message));
    }

    /// Takes over the fault, if any, of a log that was kept on the side.
    pub(crate) fn adopt_fault(&self, other: &Self) {
        if let Some((rule, message)) = other.take_fault() {
            self.fail(rule, message);
        }
    }

    pub(crate) fn take_fault(&self) -> Option<(Rule, String)> {
        self.written.borrow_mut().as_mut()?.fault.take()
    }
}

/// Logs a term of a sum, which quotes and transcripts show. It is a fact, unless it has another role: `as Sum(spice)`.
macro_rules! term {
    ($at:expr, $rule:expr, as $role:ident $(($spice:expr))?, $($words:tt)+) => {
        $at.write($rule, None, || $crate::state::What::Term {
            text: format!($($words)+),
            role: $crate::state::TermRole::$role $(($spice))?,
        })
    };
    ($at:expr, $rule:expr, $($words:tt)+) => {
        $crate::rules::term!($at, $rule, as Fact, $($words)+)
    };
}

/// Notes for `why` what came of weighing a rule.
macro_rules! why_noted {
    ($at:expr, $rule:expr, $bearing:expr, $($words:tt)+) => {
        $at.write($rule, None, || $crate::state::What::Aside { bearing: $bearing, text: format!($($words)+) })
    };
}

/// Notes for `why` that a rule applied, where that is too routine for the log.
macro_rules! why_applied {
    ($at:expr, $rule:expr, $($words:tt)+) => {
        $crate::rules::why_noted!($at, $rule, $crate::state::Bearing::Applied, $($words)+)
    };
}

/// Notes for `why` that a rule did not apply, and which of its conditions was not met.
macro_rules! why_not {
    ($at:expr, $rule:expr, $($words:tt)+) => {
        $crate::rules::why_noted!($at, $rule, $crate::state::Bearing::Unmet, $($words)+)
    };
}

/// Logs something that a faction did or suffered, for all to see.
macro_rules! tell {
    ($at:expr, $rule:expr, $seat:expr, $($words:tt)+) => {
        $at.write($rule, None, || $crate::state::What::Told {
            seat: $seat.into(),
            place: None,
            text: format!($($words)+),
        })
    };
}

/// Logs something that only some seats learn.
macro_rules! whisper {
    ($at:expr, $rule:expr, $seats:expr, $($words:tt)+) => {{
        let seats = $crate::catalog::Factions::from($seats);
        $at.write($rule, Some(seats), || $crate::state::What::Told {
            seat: seats.only(),
            place: None,
            text: format!($($words)+),
        })
    }};
}

pub(crate) use {tell, term, whisper, why_applied, why_not, why_noted};
