//! The moves of a study, and the passing that follows each where nobody has anything to decide.

use sandtable_core::{Action, Faction, Game, Journal, Passage, Phase, Verb, What};
use sandtable_scripting::chances::has_a_chance;
use sandtable_scripting::{ScriptCall, printable};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Answer;
use crate::id::{Id, WrittenAction, WrittenId};
use crate::vantage::Vantage;

/// Far more questions than any phase has.
const MOST_STEPS: usize = 500;

/// Links keep these, so their JSON is a stored format.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StudyMove {
    Act(WrittenId<Faction>, WrittenAction),
    /// Everyone who is asked passes.
    Step,
    /// Everyone passes until this seat is asked.
    Until(WrittenId<Faction>),
    /// Everyone passes until this phase of this turn.
    SkipTo(Id<Phase>, u8),
}

pub(super) struct PlayedMove {
    /// The start of a study has none.
    pub(super) made: Option<StudyMove>,
    pub(super) before: Journal,
    /// What a script would do for it, each call with the game that it leaves.
    pub(super) calls: Vec<(ScriptCall, Journal)>,
}

impl PlayedMove {
    pub(super) fn opening(journal: Journal) -> PlayedMove {
        let mut played = PlayedMove { made: None, before: journal, calls: Vec::new() };
        played.pass_idle_questions();
        played
    }

    pub(super) fn after(journal: &Journal, made: &StudyMove) -> Answer<PlayedMove> {
        let mut played = PlayedMove { made: Some(made.clone()), before: journal.clone(), calls: Vec::new() };
        match *made {
            StudyMove::Act(ref seat, ref action) => played.call(ScriptCall::Submit(seat.read()?, action.read()?))?,
            StudyMove::Step => played.call(ScriptCall::Step)?,
            StudyMove::SkipTo(Id(phase), turn) => played.call(ScriptCall::SkipTo(phase, Some(turn)))?,
            StudyMove::Until(ref seat) => played.pass_until(seat.read()?)?,
        }
        played.pass_idle_questions();
        Ok(played)
    }

    pub(super) fn journal(&self) -> &Journal {
        self.calls.last().map_or(&self.before, |(_, journal)| journal)
    }

    fn game(&self) -> &Game {
        self.journal().game()
    }

    fn call(&mut self, call: ScriptCall) -> Answer<()> {
        let after = call.made_on(self.journal())?;
        self.calls.push((call, after));
        Ok(())
    }

    fn pass_until(&mut self, seat: Faction) -> Answer<()> {
        let phase = self.game().phase();
        while self.game().is_at_window() || !self.game().awaited().contains(seat) {
            if self.game().phase() != phase || self.calls.len() > MOST_STEPS {
                return Err(format!("{seat} has no further turn in {phase}."));
            }
            self.call(ScriptCall::Step)?;
        }
        Ok(())
    }

    /// A phase waits to be begun if a card or an advantage could be used first. So does one that does something by
    /// itself, as the storm does, so that it can be watched.
    fn pass_idle_questions(&mut self) {
        self.pass_within_phase();
        let game = self.game();
        if game.is_at_phase_start() && !game.awaited().iter().any(|seat| can_act(game, seat)) {
            let (kept, phase, facts) = (self.calls.len(), self.game().phase(), self.game().read().facts());
            if self.call(ScriptCall::Step).is_ok() {
                self.pass_within_phase();
            }
            let begins_quietly =
                self.game().phase() == phase && (phase == Phase::Battle || self.game().read().facts() == facts);
            if !begins_quietly {
                self.calls.truncate(kept);
            }
        }
    }

    fn pass_within_phase(&mut self) {
        for _ in 0..MOST_STEPS {
            if self.game().is_at_phase_start() || !self.is_idle() || self.call(ScriptCall::Step).is_err() {
                break;
            }
        }
    }

    fn is_idle(&self) -> bool {
        let game = self.game();
        game.victory().is_none() && !game.awaited().iter().any(|seat| has_a_chance(&game.view(seat)))
    }

    pub(super) fn seat(&self) -> Option<Faction> {
        if let Some(StudyMove::Act(seat, _)) = &self.made { seat.read().ok() } else { None }
    }

    pub(super) fn words(&self, vantage: Vantage) -> String {
        let game = self.before.game();
        match &self.made {
            Some(StudyMove::Act(seat, action)) if let Ok(seat) = seat.read() => {
                if action.read() == Ok(Action::pass()) {
                    return format!("{seat} passes");
                }
                let own_events = self.calls.first().and_then(|(_, journal)| journal.events_by_action().last());
                let mut seen = own_events.into_iter().flatten().filter(|event| vantage.sees(event));
                let deed = seen.find(|it| it.outward || matches!(it.what, What::Acted { .. } | What::Declared { .. }));
                deed.map_or_else(|| format!("{seat} decides in secret"), |event| printable(&Passage::of(event).text))
            }
            Some(StudyMove::Until(seat)) if let Ok(seat) = seat.read() => {
                format!("The others pass until {seat} is asked")
            }
            Some(StudyMove::SkipTo(Id(phase), turn)) => format!("Skip to {phase}, turn {turn}"),
            _ if game.is_at_phase_start() => format!("{} begins", game.phase()),
            _ => "Everyone passes".into(),
        }
    }
}

/// Whether a seat could do anything but pass or bribe.
pub(super) fn can_act(game: &Game, seat: Faction) -> bool {
    game.view(seat).verbs().iter().any(|verb| !matches!(verb, Verb::Pass | Verb::Bribe))
}
