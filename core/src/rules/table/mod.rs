//! The public facts with the rules beside them, and the one dispatcher through which powers amend an answer.

pub(super) mod geography;
pub(super) mod log;
pub(super) mod presence;
pub(super) mod seat_view;
pub(super) mod timing;
pub(super) mod worlds;

use std::ops::Deref;

use super::ruleset::Ruleset;
use crate::catalog::{Faction, Factions, Rule};
use crate::rules::ruleset::hooks::{Hook, Query, THIS_RULE};
use crate::rules::ruleset::power::Gate;
use crate::rules::ruleset::query::{Permit, Quantity, Who};
use crate::rules::ruleset::subscriber::{Proviso, Subject, Subscriber};
use crate::state::{Bearing, Public, TermRole, What};
use log::{Log, why_not, why_noted};

/// What anyone at the table can work out.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    pub(crate) public: &'a Public,
    pub(crate) rules: &'a Ruleset,
    pub(crate) log: &'a Log,
    /// Whether questions leave no trace: no term, and no use that a Karama could answer.
    quiet: bool,
}

/// A question as the powers left it.
pub(crate) struct Answer<Q> {
    pub(crate) value: Q,
    /// The last rule that changed it.
    pub(crate) by: Option<Rule>,
}

impl<Q> Deref for Answer<Q> {
    type Target = Q;

    fn deref(&self) -> &Q {
        &self.value
    }
}

impl<'a> Table<'a> {
    pub(crate) fn new(public: &'a Public, rules: &'a Ruleset, log: &'a Log) -> Self {
        Self { public, rules, log, quiet: false }
    }

    /// The same table, for looking ahead.
    pub(crate) fn quiet(&self) -> Self {
        Self { quiet: true, ..*self }
    }

    pub(crate) fn is_listening(&self) -> bool {
        !self.quiet && self.log.is_listening()
    }

    pub(crate) fn write(&self, rule: Rule, audience: Option<Factions>, what: impl FnOnce() -> What) {
        if !self.quiet {
            self.log.write(self.public, rule, audience, what);
        }
    }

    /// Lets each power in force amend `query`. One that does is cited, and counts as used.
    #[inline]
    pub(crate) fn ask<Q: Query>(&self, mut query: Q) -> Answer<Q> {
        if self.is_listening() {
            return self.ask_aloud(query);
        }
        let mut by = None;
        for hook in self.rules.subscribers(&query, query.subject()) {
            let before = query;
            if self.amend(hook, &mut query) && query != before {
                by = Some(hook.gate.rule);
                self.note_use(hook.gate);
            }
        }
        Answer { value: query, by }
    }

    /// The same, with a term for each power that changes the answer and an aside for each that does not.
    #[cold]
    fn ask_aloud<Q: Query>(&self, mut query: Q) -> Answer<Q> {
        let mut by = None;
        for hook in self.rules.subscribers(&query, Subject::Any) {
            let before = query;
            if hook.cares_about(query.subject()) && self.amend(hook, &mut query) && before != query {
                if let Some(earlier) = by.replace(hook.gate.rule) {
                    self.write(earlier, None, || superseded(before, &self.rules.named(earlier)));
                }
                self.note_use(hook.gate);
            } else if hook.proviso != Proviso::Stopped {
                self.explain_silence(hook, before);
            }
        }
        if let Some(rule) = by {
            let (text, role) = query.term(&self.rules.named(rule));
            self.write(rule, None, || What::Term { text, role });
        }
        Answer { value: query, by }
    }

    /// Asks without leaving a trace. It is inlined, so that a caller that never reads `by` pays nothing for it.
    #[inline(always)]
    pub(crate) fn peek<Q: Query>(&self, mut query: Q) -> Answer<Q> {
        let t = self.quiet();
        let mut by = None;
        for hook in self.rules.subscribers(&query, query.subject()) {
            let before = query;
            if t.amend(hook, &mut query) && query != before {
                by = Some(hook.gate.rule);
            }
        }
        Answer { value: query, by }
    }

    /// The answer, with each rule that changes what `part` reads of it. It leaves no trace.
    #[cold]
    pub(crate) fn shapers<Q: Query, Part: PartialEq>(&self, mut query: Q, part: impl Fn(&Q) -> Part) -> (Q, Vec<Rule>) {
        let t = self.quiet();
        let mut rules = Vec::new();
        for hook in self.rules.subscribers(&query, query.subject()) {
            let before = part(&query);
            if t.amend(hook, &mut query) && part(&query) != before && !rules.contains(&hook.gate.rule) {
                rules.push(hook.gate.rule);
            }
        }
        (query, rules)
    }

    /// Whether the answer passes `test`, and the last rule to change that, which alone counts as used.
    #[inline]
    pub(crate) fn decide<Q: Query>(&self, mut query: Q, test: impl Fn(&Q) -> bool) -> (bool, Option<Rule>) {
        let t = self.quiet();
        let mut passes = test(&query);
        let mut decider = None;
        for hook in self.rules.subscribers(&query, query.subject()) {
            if t.amend(hook, &mut query) && test(&query) != passes {
                passes = !passes;
                decider = Some(&hook.gate);
            }
        }
        if let Some(gate) = decider {
            self.note_use(*gate);
        }
        (passes, decider.map(|gate| gate.rule))
    }

    /// Counts as used each advantage without which an answer would fail a test. Where powers add to each other,
    /// [`Self::decide`] counts only the last.
    #[cold]
    pub(crate) fn rely_on_each<Q: Query>(&self, query: Q, test: impl Fn(&Q) -> bool) {
        let (t, hooks) = (self.quiet(), || self.rules.subscribers(&query, query.subject()).enumerate());
        for (left_out, hook) in hooks().filter(|(_, hook)| hook.gate.stoppable.is_some()) {
            let mut without = query;
            for (_, other) in hooks().filter(|(index, _)| *index != left_out) {
                t.amend(other, &mut without);
            }
            if !test(&without) {
                self.note_use(hook.gate);
            }
        }
    }

    /// Lets one hook amend a question if it is in force, and says whether it is.
    #[inline(always)]
    fn amend<Q: Query>(&self, hook: &Hook<Q>, query: &mut Q) -> bool {
        let is_in_force = self.lets_speak(hook);
        if is_in_force {
            (hook.action)(self, query);
        }
        is_in_force
    }

    /// Whether a subscriber's face is up, it has any mark that it needs, and no Karama keeps it silent.
    #[inline(always)]
    pub(crate) fn lets_speak<Action>(&self, subscriber: &Subscriber<Action>) -> bool {
        if !self.worlds.faces().covers(subscriber.face) || !self.marks.may_have(subscriber.mark) {
            return false;
        }
        let is_plain = subscriber.proviso == Proviso::Unstopped && self.stops.is_empty();
        is_plain || self.meets_proviso(&subscriber.gate, subscriber.proviso)
    }

    /// Marks and stops are few, so the search for them is kept out of the many places where a question is asked.
    #[cold]
    #[inline(never)]
    fn meets_proviso(&self, gate: &Gate, proviso: Proviso) -> bool {
        match proviso {
            Proviso::Unstopped => !self.is_halted(gate),
            Proviso::Marked => !self.is_halted(gate) && self.marks.has_any_of(gate.rule),
            Proviso::Stopped => self.is_halted(gate),
        }
    }

    /// Whether any power of this game has a say in a question. If none has, the general rule's answer stands.
    #[inline]
    pub(crate) fn is_amended<Q: Query>(&self, query: &Q) -> bool {
        !self.rules.subscribers(query, query.subject()).is_empty()
    }

    /// Whether a variant's function has a say in this question, so that nothing can be assumed of its answers.
    #[inline]
    pub(crate) fn is_homebrewed<Q: Query>(&self, query: &Q) -> bool {
        let is_homebrew = |hook: &Hook<Q>| self.rules.homebrew_of(hook.gate.rule).is_some();
        self.rules.homebrew.is_some() && self.rules.subscribers(query, Subject::Any).any(is_homebrew)
    }

    fn explain_silence<Q: Query>(&self, hook: &Hook<Q>, query: Q) {
        let Some(obstacle) = self.obstacle(hook.gate) else {
            // Words that credit the answer to a power would credit it to this one.
            let words = Some(query.words()).filter(|words| !words.contains(THIS_RULE));
            let question = words.map(|words| format!(": {words}")).unwrap_or_default();
            return why_noted!(self, hook.gate.rule, Bearing::Irrelevant, "it has no bearing on this{question}");
        };
        let mut otherwise = query;
        let has_its_mark = hook.proviso != Proviso::Marked || self.marks.has_any_of(hook.gate.rule);
        if hook.cares_about(query.subject()) && has_its_mark {
            (hook.action)(&self.quiet(), &mut otherwise);
        }
        if otherwise != query {
            why_not!(self, hook.gate.rule, "{obstacle}; otherwise: {}", otherwise.words());
        }
    }

    fn is_halted(&self, gate: &Gate) -> bool {
        !self.stops.is_empty() && gate.stoppable.is_some() && self.is_stopped(gate.rule)
    }

    #[inline]
    pub(crate) fn is_open(&self, gate: Gate) -> bool {
        gate.face.is_none_or(|(world, face)| self.shows(world, face)) && !self.is_halted(&gate)
    }

    /// Whether a power is in this game, on the right side of its card, and not stopped.
    pub(crate) fn in_force(&self, rule: Rule) -> bool {
        self.rules.power(rule).is_some_and(|power| self.rules.has(power) && self.is_open(power.gate))
    }

    /// Why a power of this game is not in force, with the numbers.
    pub(crate) fn obstacle(&self, gate: Gate) -> Option<String> {
        match gate.face {
            Some((world, face)) if !self.shows(world, face) => Some(self.standing_of(world, face)),
            _ => self.is_stopped(gate.rule).then(|| "a Karama has stopped it".into()),
        }
    }

    /// Notes that an advantage is being used, so that a Karama gets its chance.
    pub(crate) fn uses(&self, rule: Rule) {
        if let Some(power) = self.rules.power(rule) {
            self.note_use(power.gate);
        }
    }

    fn note_use(&self, gate: Gate) {
        if !self.quiet && gate.stoppable.is_some() {
            self.log.note_use(gate.rule);
        }
    }

    /// Nothing if the thing is allowed, or else the rule that forbids it.
    #[inline(always)]
    pub(crate) fn forbidder(&self, permit: Permit) -> Option<Rule> {
        if !self.is_listening() && self.rules.subscribers(&permit, permit.subject()).is_empty() {
            return (!permit.allowed).then_some(permit.under);
        }
        self.ask_for_forbidder(permit)
    }

    fn ask_for_forbidder(&self, permit: Permit) -> Option<Rule> {
        let answer = self.ask(permit);
        if let Some(by) = answer.by.filter(|_| !answer.allowed) {
            self.note_forbidden(permit.under, by, answer.value);
        }
        (!answer.allowed).then(|| answer.by.unwrap_or(permit.under))
    }

    /// The rule that would keep a faction from using a power, if the power asks leave and would not get it now.
    pub(crate) fn forbidder_of_power(&self, rule: Rule, faction: Faction) -> Option<Rule> {
        let point = self.rules.points().find(|point| point.query == "Permit" && point.rules.contains(&rule))?;
        self.quiet().forbidder(Permit::about(point.rules[0], faction).under(rule))
    }

    /// Notes for `why` that a rule had no chance, and names the rule that forbade it.
    pub(crate) fn note_forbidden(&self, rule: Rule, by: Rule, permit: Permit) {
        let words = || Permit { allowed: false, ..permit }.words();
        let face = self.rules.power(by).and_then(|power| power.gate.face);
        let standing = || face.map(|(world, face)| format!(": {}", self.standing_of(world, face))).unwrap_or_default();
        why_noted!(
            self,
            rule,
            Bearing::Forbidden(by),
            "{}, because of {} [{by}]{}",
            words(),
            self.rules.named(by),
            standing()
        );
    }

    pub(crate) fn permits(&self, permit: Permit) -> bool {
        self.forbidder(permit).is_none()
    }

    pub(crate) fn count(&self, quantity: Quantity) -> u8 {
        self.ask(quantity).count()
    }

    pub(crate) fn who(&self, who: Who) -> Factions {
        self.ask(who).seats & self.seated()
    }
}

/// The term for an answer that a later power has changed again.
fn superseded(query: impl Query, power: &str) -> What {
    match query.term(power) {
        // A step of a price or of a running total stays true, whatever follows it.
        (text, role) if matches!(role, TermRole::Sum(_)) || text.contains(power) => What::Term { text, role },
        (text, role) => {
            let role = if role == TermRole::Working { role } else { TermRole::Citation };
            What::Term { text: format!("{text}, before other rules"), role }
        }
    }
}

impl Deref for Table<'_> {
    type Target = Public;

    fn deref(&self) -> &Public {
        self.public
    }
}
