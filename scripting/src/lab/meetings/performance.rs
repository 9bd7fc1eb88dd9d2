//! Playing a staging to the end of its phase, and writing what a rule did in it as a test.

use sandtable_core::{Action, Bearing, Event, Faction, Journal, Named, Phase, Refusal, Rule, Verb, What};
use serde_json::json;

use super::staging::{Staging, action_of};
use crate::game::ScriptCall;
use crate::lab::interactions::deeds::RuleDeeds;
use crate::lab::interactions::shrink::{CaseReplay, MOST_STEPS};
use crate::lab::scenario::assert_eq;

/// A staging that has been played.
pub(super) struct Performance {
    pub(super) replay: CaseReplay,
    /// The calls that were made, with the steps that they needed.
    calls: Vec<ScriptCall>,
    /// The call at which it stopped, if the rules refused one.
    pub(super) refused: Option<(ScriptCall, Refusal)>,
}

impl Performance {
    /// There is none if the position is nonsense, or if a variant's function fails in it.
    pub(super) fn of(staging: &Staging) -> Option<Performance> {
        Performance::after(Journal::start(&staging.setup).ok()?, staging)
    }

    /// The same with a rule switched off.
    pub(super) fn without(rule: Rule, staging: &Staging) -> Option<Performance> {
        Performance::after(Journal::start(&staging.setup).ok()?.without(rule)?, staging)
    }

    fn after(journal: Journal, staging: &Staging) -> Option<Performance> {
        let phase = journal.game().phase();
        let mut played = Performance { replay: CaseReplay::after(journal), calls: Vec::new(), refused: None };
        for call in &staging.calls {
            if played.replay.journal.game().phase() != phase {
                return None;
            }
            if let Err(refusal) = played.make(call, phase) {
                played.refused = Some((call.clone(), refusal?));
                return Some(played);
            }
        }
        // Only a battle that nobody has planned keeps a phase from ending.
        let next = phase.next().unwrap_or(Phase::Storm);
        for ending in [ScriptCall::SkipTo(next, None), ScriptCall::Settle] {
            if !played.has_left(phase) && played.replay.make(&ending) {
                played.calls.push(ending);
            }
        }
        (played.has_left(phase) || phase == Phase::Battle && played.replay.journal.game().under_way().is_none())
            .then_some(played)
    }

    fn has_left(&self, phase: Phase) -> bool {
        let game = self.replay.journal.game();
        game.phase() != phase || game.victory().is_some()
    }

    /// Makes a call, after default answers to whatever must be answered first. If it is refused, the performance is
    /// left where the refusal said most.
    fn make(&mut self, call: &ScriptCall, phase: Phase) -> Result<(), Option<Refusal>> {
        let mut ahead = self.replay.clone();
        let mut too_early = None;
        for steps in 0..MOST_STEPS {
            match ahead.attempt(call) {
                Err(Some(refusal)) if refusal.is_not_now() => _ = too_early.get_or_insert(refusal),
                made => {
                    self.replay = ahead;
                    self.calls.extend(vec![ScriptCall::Step; steps]);
                    self.calls.extend(made.is_ok().then(|| call.clone()));
                    return made;
                }
            }
            if !ahead.make(&ScriptCall::Step) || ahead.journal.game().phase() != phase {
                break;
            }
        }
        Err(too_early)
    }

    pub(super) fn events(&self) -> impl Iterator<Item = &Event> {
        self.replay.recorder.moments().flat_map(|moment| &moment.events)
    }

    pub(super) fn deeds(&self, rule: Rule) -> RuleDeeds {
        let mut deeds = RuleDeeds::of(rule, self.events());
        if let Some((seat, action)) = self.banned_by(rule) {
            deeds.add_ban(seat, action);
        }
        deeds
    }

    /// Whether a rule asked for more spice than its payer had.
    pub(super) fn falls_short(&self, rule: Rule) -> bool {
        let says_so = |what: &What| matches!(what, What::Term { text, .. } if text.contains(", which has only "));
        self.events().any(|event| event.rule == rule && says_so(&event.what))
    }

    /// The action at which it stopped, if a rule forbade that. A refusal of the rule's own use is no such thing.
    pub(super) fn banned_by(&self, rule: Rule) -> Option<(Faction, &Action)> {
        let (call, refusal) = self.refused.as_ref()?;
        action_of(call).filter(|(_, action)| refusal.rules().contains(&rule) && !is_a_use_of(rule, action))
    }

    /// The calls, and then assertions of all that a rule did.
    pub(super) fn statements(&self, rule: Rule) -> Vec<String> {
        let mut statements: Vec<_> = self.calls.iter().map(ScriptCall::to_string).collect();
        if let Some((call, refusal)) = &self.refused {
            statements.extend(assert_refused(call, refusal, rule));
        }
        let journal = &self.replay.journal;
        let logged: Vec<_> = journal.log(None).filter(|event| event.rule == rule).map(Event::to_string).collect();
        if logged.is_empty() || journal.why(rule, None).notes.iter().any(is_a_stop) {
            statements.extend(self.assert_note(rule));
        }
        statements.push(assert_eq(&format!("g.events({:?}).map(|it| it.text)", rule.id()), &json!(logged)));
        statements
    }

    /// What only `why` tells of a rule: that it applied or was stopped, or why it did nothing.
    fn assert_note(&self, rule: Rule) -> Option<String> {
        let why = self.replay.journal.why(rule, None);
        Some(format!("assert(g.why({:?}).text.contains({}));", rule.id(), json!(why.notes.first()?.to_string())))
    }
}

pub(super) fn is_a_use_of(rule: Rule, action: &Action) -> bool {
    match action.verb() {
        Verb::Power(used) => used == rule,
        Verb::Play(card) => card.rule() == rule,
        _ => false,
    }
}

pub(super) fn is_a_stop(event: &Event) -> bool {
    matches!(event.what, What::Aside { bearing: Bearing::Stopped, .. })
}

/// An assertion that a call is refused: by the rule in question if that is one of those that refuse it.
pub(super) fn assert_refused(call: &ScriptCall, refusal: &Refusal, rule: Rule) -> Option<String> {
    let (seat, action) = action_of(call)?;
    let rules = refusal.rules();
    let cited = if rules.contains(&rule) { rule } else { *rules.last()? };
    Some(format!("assert_refused(g, {:?}, {action}, {:?});", seat.id(), cited.id()))
}
