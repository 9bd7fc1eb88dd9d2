//! Whether a Karama can stop a rule, with a scenario of one that does or is refused.

use sandtable_core::{Action, Card, Faction, Key, Rule, Setup, Value, Verb};
use serde_json::json;

use super::RuleStudy;
use super::performance::{Performance, assert_refused, is_a_stop};
use super::report::KaramaAnswer;
use super::staging::{Staging, action_of};
use crate::game::ScriptCall;
use crate::lab::interactions::scenario::comment;

/// The rules by which a Karama is refused for what a rule is, and not for when it is played.
const IMMUNITIES: [Rule; 2] = [Rule::KARAMA_IMMUNE, Rule::HOMEWORLD_KARAMA];

impl RuleStudy<'_> {
    pub(super) fn karama(self) -> KaramaAnswer {
        let Some(span) = self.search.sample.karama_stops(self.rule) else {
            let sentence = "No Karama can stop it.".to_owned();
            return KaramaAnswer { can_stop: false, scenario: self.refused(&sentence), sentence };
        };
        let mut sentence = format!("A Karama stops it {span}.");
        let scenario = self.stagings.iter().find_map(|staging| self.stopped(staging, &sentence));
        if scenario.is_none() {
            sentence = format!("It declares that a Karama stops it {span}, but none was seen to.");
        }
        KaramaAnswer { can_stop: true, sentence, scenario }
    }

    fn cancel(self) -> Action {
        Action::from(Verb::Play(Card::Karama)).with(Key::Cancel, Value::Rule(self.rule))
    }

    /// Another seat plays a Karama after as few of a staging's calls as it can.
    fn stopped(self, staging: &Staging, sentence: &str) -> Option<String> {
        let seated = staging.seats().into_iter().rev().map(|seat| (staging.clone(), seat));
        for (staging, seat) in seated.chain(staging.with_an_extra()).filter(|(_, seat)| Some(*seat) != staging.owner) {
            for index in (0..=staging.calls.len()).take_while(|_| !(self.halt)()) {
                let mut staging = staging.with_card(seat, Card::Karama).inserting(index, seat, self.cancel());
                // The action before it must stay open to an answer.
                if let Some(before) = index.checked_sub(1)
                    && let Some((by, action)) = action_of(&staging.calls[before])
                {
                    staging.calls[before] = ScriptCall::Declare(by, action.clone());
                }
                let Some(played) = Performance::of(&staging) else { continue };
                if played.events().any(|event| event.rule == self.rule && is_a_stop(event)) {
                    return self.scenario(sentence, "a Karama stops", staging.setup, &played.statements(self.rule));
                }
            }
        }
        None
    }

    /// What a rule is decides this refusal, so any position will do.
    fn refused(self, sentence: &str) -> Option<String> {
        let (source, sample) = (&self.search.source, &self.search.sample);
        let mut seats: Vec<Faction> = sample.rulebook().owner(self.rule).into_iter().collect();
        let others: Vec<_> = sample.seats().into_iter().filter(|seat| !seats.contains(seat)).collect();
        seats.extend(others);
        seats.truncate(2);
        let (seat, mut keys) = (*seats.last()?, json!({ "seats": seats }));
        for (key, value) in source.keys.iter().filter(|(key, _)| *key != "seats") {
            keys[key] = value.clone();
        }
        let call = ScriptCall::Act(seat, self.cancel());
        let staging = Staging::new(source.with_variant(Setup::position(keys)), vec![call], None)?;
        let staging = staging.with_card(seat, Card::Karama);
        let (call, refusal) = Performance::of(&staging)?.refused?;
        let immunity = IMMUNITIES.into_iter().find(|rule| refusal.rules().contains(rule))?;
        self.scenario(sentence, "no Karama stops", staging.setup, &[assert_refused(&call, &refusal, immunity)?])
    }

    fn scenario(self, sentence: &str, name: &str, setup: Setup, statements: &[String]) -> Option<String> {
        let (rule, source) = (self.rule, &self.search.source);
        let test = source.test(&format!("{name} {rule}"), setup, statements);
        source.passing_scenario(&format!("{}\n\n{test}", comment(&format!("{rule}: {sentence}"))), self.settings).ok()
    }
}
