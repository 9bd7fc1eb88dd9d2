//! Hurrying an imagined game on, by ways that the rules do not allow a real one.

use super::run::run;
use crate::game::Game;
use crate::rules::Log;
use crate::rules::prelude::*;

impl Game {
    /// Closes the open prompt with no answer from anyone. If it asks for a battle, none is fought in this phase.
    pub(crate) fn skip_prompt(&mut self, log: &Log) {
        let agenda = &mut self.state.public.agenda;
        let Some(Step::Ask { question, waiting }) = agenda.last_mut() else { return };
        *waiting = Factions::EMPTY;
        if *question == Question::Fight {
            agenda.retain(|step| *step != Task::NextBattle.into());
        }
        let _catalog = self.catalog().in_force();
        run(&mut Engine::new(&mut self.state, &self.rules, log));
    }
}
