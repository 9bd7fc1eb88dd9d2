//! A game as a script holds it. The core is strict; all that is done on a script's behalf is done here.

mod call;
pub mod chances;
mod driver;
mod narration;
mod summary;
mod tracker;

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use sandtable_core::{Event, Journal, What};

use crate::host::{Fallible, ScriptContext};
use crate::output::LineKind;

pub(crate) use call::{ScriptCall, UndoStep};
pub(crate) use driver::{CallFailure, Driver};
pub(crate) use narration::line as event_line;
pub(crate) use summary::summary;
pub(crate) use tracker::GameTracker;
pub use tracker::{GameOrigin, PlayedGame};

/// A handle on a game. Clones share it, so that a game passed to a Rhai function is the same game.
#[derive(Clone)]
pub(crate) struct GameHandle(Rc<RefCell<HeldGame>>);

#[derive(Clone)]
struct HeldGame {
    /// Shared until it is moved, so that looking ahead never copies the past.
    journal: Rc<Journal>,
    strict: bool,
    /// What was done for each of the journal's latest steps, and for each that can be redone.
    steps: Vec<Rc<UndoStep>>,
    undone: Vec<Option<Rc<UndoStep>>>,
}

impl HeldGame {
    fn undo(&mut self) -> bool {
        Rc::make_mut(&mut self.journal).undo().then(|| self.undone.push(self.steps.pop())).is_some()
    }

    fn redo(&mut self) -> bool {
        Rc::make_mut(&mut self.journal).redo().then(|| self.steps.extend(self.undone.pop().flatten())).is_some()
    }
}

impl GameHandle {
    /// Seats a game without a word to the transcript.
    pub(crate) fn new(context: &ScriptContext, journal: Journal) -> GameHandle {
        GameHandle::seated(context, journal, None)
    }

    fn seated(context: &ScriptContext, journal: Journal, kept_as: Option<GameOrigin>) -> GameHandle {
        context.variants.note(journal.game());
        let handle = GameHandle(Rc::new(RefCell::new(HeldGame {
            journal: Rc::new(journal),
            strict: false,
            steps: Vec::new(),
            undone: Vec::new(),
        })));
        context.tracker.add(&handle.0, kept_as);
        handle
    }

    fn from_script(context: &ScriptContext, journal: Journal, origin: GameOrigin) -> GameHandle {
        GameHandle::seated(
            context,
            journal,
            (context.settings.keep_games && !context.is_unreported()).then_some(origin),
        )
    }

    /// Seats a game that has just been made, and tells how it stands.
    pub(crate) fn open(context: &ScriptContext, journal: Journal, how: &str) -> GameHandle {
        // A failure from here on should not recall the events of another game.
        context.take_recent();
        context.say(LineKind::Scene, format!("{how}: {}", summary(journal.game(), None)));
        if journal.has_history() {
            let told =
                journal.log(None).filter(|event| matches!(event.what, What::Told { .. }) && event.audience.is_none());
            told.for_each(|event| context.write(event_line(event)));
        }
        GameHandle::from_script(context, journal, GameOrigin::Made)
    }

    pub(crate) fn loaded(context: &ScriptContext, journal: Journal) -> GameHandle {
        context.say(LineKind::Scene, format!("Loaded, at {}", summary::moment(journal.game())));
        GameHandle::from_script(context, journal, GameOrigin::Loaded)
    }

    pub(crate) fn fork(&self, context: &ScriptContext) -> GameHandle {
        context.say(LineKind::Scene, format!("Fork, at {}", summary::moment(self.journal().game())));
        let fork = GameHandle::from_script(context, self.journal().clone(), GameOrigin::Forked);
        fork.0.replace(self.0.borrow().clone());
        fork
    }

    pub(crate) fn journal(&self) -> Ref<'_, Journal> {
        Ref::map(self.0.borrow(), |game| &*game.journal)
    }

    /// The game as it now stands, whatever is done to it later.
    pub(crate) fn snapshot(&self) -> Rc<Journal> {
        Rc::clone(&self.0.borrow().journal)
    }

    /// What has been done to it since it was made or loaded, and not undone.
    pub(crate) fn steps(&self) -> Vec<Rc<UndoStep>> {
        self.0.borrow().steps.clone()
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.0.borrow().strict
    }

    pub(crate) fn set_strict(&self, strict: bool) {
        self.0.borrow_mut().strict = strict;
    }

    /// A driver for a copy of the game. Nothing that it does is real until it is given to [`Self::commit`].
    pub(crate) fn driver(&self) -> Driver {
        Driver::new(self.snapshot(), self.is_strict())
    }

    /// Makes a driver's answers real, as one step of undo, and writes them to the transcript.
    pub(crate) fn commit(&self, context: &ScriptContext, driver: Driver) -> Fallible<Vec<Event>> {
        let (calls, answers) = (driver.calls(), driver.into_answers());
        let HeldGame { journal, strict, steps, undone } = &mut *self.0.borrow_mut();
        let journal = Rc::make_mut(journal);

        // A step of undo does not say which answer led to which event, so each is first given alone and taken back.
        let mut told = Vec::new();
        for answer in &answers {
            let Ok(events) = journal.act(answer.seat, &answer.action) else { break };
            told.push((answer, events.iter().filter(|event| event.is_for(None)).cloned().collect()));
            context.reach(journal.rules_just_applied());
        }
        for _ in &told {
            journal.undo();
        }
        journal.act_all(answers.iter().map(|it| (it.seat, &it.action))).map_err(|refusal| refusal.to_string())?;
        if !answers.is_empty() {
            steps.push(Rc::new(UndoStep { calls, strict: *strict }));
            undone.clear();
        }

        narration::narrate(&told, journal.game()).into_iter().for_each(|line| context.write(line));
        Ok(told.into_iter().flat_map(|(_, events)| events).collect())
    }

    pub(crate) fn undo(&self, context: &ScriptContext) -> bool {
        self.travel(context, "Undo", HeldGame::undo)
    }

    pub(crate) fn redo(&self, context: &ScriptContext) -> bool {
        self.travel(context, "Redo", HeldGame::redo)
    }

    fn travel(&self, context: &ScriptContext, name: &str, step: fn(&mut HeldGame) -> bool) -> bool {
        let moved = step(&mut self.0.borrow_mut());
        if moved {
            context.say(LineKind::Scene, format!("{name}, to {}", summary::moment(self.journal().game())));
        }
        moved
    }
}
