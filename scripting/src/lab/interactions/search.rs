//! Looking through one bot game for the rules that meet.

use std::collections::BTreeMap;

use sandtable_core::{Game, Rule, Setup};

use super::InteractionSearch;
use super::findings::Interaction;
use super::games::{BotGame, PhaseRecord};
use super::moments::ActionRules;
use super::replay::MomentTrial;
use crate::simulation::seed_in_series;

/// What one game showed.
#[derive(Default)]
pub(super) struct GameFindings {
    /// In how many moments each rule that was asked about applied.
    pub(super) times: [usize; 2],
    /// Each other rule that met the first.
    pub(super) met: BTreeMap<Rule, Interaction>,
    /// The first meeting in which the two rules interact, or else the first of all.
    pub(super) meeting: Option<FoundMeeting>,
}

/// A meeting of the two rules, with the way to it from the start of its phase.
pub(super) struct FoundMeeting {
    pub(super) phase: PhaseRecord,
    /// How many answers lie between the two rules.
    pub(super) distance: usize,
    /// Whether one of them changes what the other does.
    pub(super) is_real: bool,
}

impl InteractionSearch {
    pub(super) fn deal(&self, number: u32) -> Result<Game, String> {
        let rules: Vec<_> = self.rules().collect();
        self.source.deal(&rules, seed_in_series(self.seed, number), &|keys, _| Setup::new_game(keys))
    }

    /// Plays one game to its end, to where the two rules interact, or until `halt` stops it.
    pub(super) fn play(&self, number: u32, halt: &dyn Fn() -> bool) -> Result<GameFindings, String> {
        let _catalog = self.source.catalog.in_force();
        let mut game = BotGame::new(self.deal(number)?, &self.bots, number, seed_in_series(self.seed, number));
        let mut found = GameFindings::default();
        while let Some((seat, action)) = game.next_answer()
            && !halt()
        {
            let fault = |why| format!("game {number} of seed {} did not finish: {why}", self.seed);
            for moment in game.play(seat, action).map_err(fault)? {
                let is_real = self.count(&moment, &mut found);
                if let Some([one, other]) = self.other.and_then(|other| moment.meeting([self.rule, other]))
                    && (is_real || found.meeting.is_none())
                {
                    let phase = game.phase.clone();
                    found.meeting = Some(FoundMeeting { phase, distance: one.abs_diff(other), is_real });
                }
                if is_real {
                    return Ok(found);
                }
            }
        }
        Ok(found)
    }

    /// Counts the rules that meet the first in a moment, and says whether two that were asked about interact in it.
    fn count(&self, moment: &ActionRules, found: &mut GameFindings) -> bool {
        for (times, rule) in found.times.iter_mut().zip(self.rules()) {
            *times += usize::from(moment.rules.contains_key(&rule));
        }
        if !moment.rules.contains_key(&self.rule) {
            return false;
        }
        let (mut trial, mut is_real) = (None, false);
        for (&rule, (_, event)) in moment.rules.iter().filter(|(rule, _)| **rule != self.rule) {
            let new = || Interaction::new(rule, moment.start.is_a_power(rule), event.to_string());
            let met = found.met.entry(rule).or_insert_with(new);
            met.times += 1;
            if self.other.is_none_or(|other| other == rule) {
                let influences = trial.get_or_insert_with(|| MomentTrial::new(moment, self.rule)).with(rule);
                is_real = self.other.is_some() && influences.iter().any(|influence| influence.change().is_some());
                met.note(&influences);
            }
        }
        is_real
    }
}
