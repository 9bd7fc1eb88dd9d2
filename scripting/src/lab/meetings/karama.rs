//! Whether a Karama can stop a rule, with a scenario of one that does or is refused.

use sandtable_core::{Action, Card, Faction, Key, Rule, Setup, Value, Verb};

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

    /// Another seat plays a Karama among the calls of a staging, best where all of them can still be made.
    fn stopped(self, staging: &Staging, sentence: &str) -> Option<String> {
        let is_against = |seat: &Faction| ![Some(*seat), staging.ally(*seat)].contains(&staging.owner);
        let seated = staging.seats().into_iter().filter(is_against).map(|seat| (staging.clone(), seat));
        let mut players = seated.chain(staging.with_an_extra());
        let (setup, played) = players.find_map(|(staging, seat)| {
            let indexes = (0..=staging.calls.len()).rev().take_while(|_| !(self.halt)());
            let stops = indexes.filter_map(|index| self.stopped_at(&staging, seat, index));
            stops.min_by_key(|(_, played)| played.refused.is_some())
        })?;
        self.scenario(sentence, "a Karama stops", setup, &played.statements(self.rule))
    }

    fn stopped_at(self, staging: &Staging, seat: Faction, index: usize) -> Option<(Setup, Performance)> {
        let mut staging = staging.with_card(seat, Card::Karama).inserting(index, seat, self.cancel());
        // The action before it must stay open to an answer.
        if let Some(before) = index.checked_sub(1) {
            let (by, action) = action_of(&staging.calls[before])?;
            staging.calls[before] = ScriptCall::Declare(by, action.clone());
        }
        let played = Performance::of(&staging)?;
        let is_stopped = played.events().any(|event| event.rule == self.rule && is_a_stop(event));
        is_stopped.then_some((staging.setup, played))
    }

    /// What a rule is decides this refusal, so any position will do.
    fn refused(self, sentence: &str) -> Option<String> {
        let staging = Staging::new(self.search.bare_position(self.rule), Vec::new(), None)?;
        let seat = *staging.seats().last()?;
        let staging = staging.with_card(seat, Card::Karama).inserting(0, seat, self.cancel());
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
