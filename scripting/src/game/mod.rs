//! A game as a script holds it. The core is strict; all that is done on a script's behalf is done here.

mod call;
pub mod chances;
mod failure;
mod kept;
mod lookahead;
mod module_summary;
mod narration;
mod summary;
mod timing;
mod tracker;

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use sandtable_core::{Event, Faction, Journal, Passage, What};

use crate::api::convert::thrown;
use crate::host::{Fallible, ScriptContext};
use crate::lab::TracedGame;
use crate::output::{Line, LineKind};

pub use call::ScriptCall;
pub(crate) use call::UndoStep;
pub(crate) use failure::CallFailure;
pub(crate) use kept::is_blank;
pub use kept::slots_in_words;
pub(crate) use lookahead::Lookahead;
pub(crate) use narration::tell;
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
    was_read: Cell<bool>,
    /// What a comparison of two runs knows it by.
    identity: Option<TracedGame>,
    /// Whether it was made only for an answer, as at one point of a sweep.
    is_unreported: bool,
}

impl HeldGame {
    /// Tells the trace how it now stands, unless it has been moved inside a sweep that will put it back.
    fn show_to_trace(&mut self, context: &ScriptContext) {
        if self.is_unreported || !context.is_unreported() {
            context.trace.sight(&mut self.identity, &self.journal);
        }
    }

    fn undo(&mut self) -> bool {
        let has_moved = Rc::make_mut(&mut self.journal).undo();
        if has_moved {
            self.undone.push(self.steps.pop());
        }
        has_moved
    }

    fn redo(&mut self) -> bool {
        let has_moved = Rc::make_mut(&mut self.journal).redo();
        if has_moved {
            self.steps.extend(self.undone.pop().flatten());
        }
        has_moved
    }
}

impl GameHandle {
    /// Holds a game, and writes nothing to the transcript.
    pub(crate) fn new(context: &ScriptContext, journal: Journal) -> GameHandle {
        GameHandle::tracked(context, journal, None)
    }

    fn tracked(context: &ScriptContext, journal: Journal, kept_as: Option<GameOrigin>) -> GameHandle {
        context.meet(journal.game().variant(), journal.game().catalog());
        journal.game().catalog().leave_in_force();
        let handle = GameHandle::on_loan(journal);
        handle.0.borrow_mut().is_unreported = context.is_unreported();
        context.tracker.add(&handle.0, kept_as);
        handle
    }

    /// Holds a game for one call of a closure. A search makes too many of these to keep track of.
    pub(crate) fn on_loan(journal: Journal) -> GameHandle {
        let (steps, undone, was_read) = Default::default();
        GameHandle(Rc::new(RefCell::new(HeldGame {
            journal: Rc::new(journal),
            strict: false,
            steps,
            undone,
            was_read,
            identity: None,
            is_unreported: true,
        })))
    }

    /// Whether anything has looked at the game through this handle.
    pub(crate) fn was_read(&self) -> bool {
        self.0.borrow().was_read.get()
    }

    fn from_script(context: &ScriptContext, journal: Journal, origin: GameOrigin) -> GameHandle {
        let is_kept = context.settings.keep_games && !context.is_unreported();
        let handle = GameHandle::tracked(context, journal, is_kept.then_some(origin));
        handle.0.borrow_mut().show_to_trace(context);
        handle
    }

    /// Holds a game that has just been made, and tells how it stands.
    pub(crate) fn open(context: &ScriptContext, journal: Journal, how: &str) -> GameHandle {
        // A failure from here on should not recall the events of another game.
        context.forget_recent();
        let title = how.to_owned();
        let start = journal.clone();
        context.set_scene(move || format!("{title}: {}", summary(start.game(), None)));
        if journal.has_history() {
            for event in journal.log(None) {
                if matches!(event.what, What::Told { .. }) && event.audience.is_none() {
                    context.write(Line::telling(Passage::of(event)));
                }
            }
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
        let HeldGame { identity, is_unreported, .. } = *fork.0.borrow();
        fork.0.replace(HeldGame { identity, is_unreported, ..self.0.borrow().clone() });
        fork
    }

    /// The game. Names are read and printed by its catalog from now on, until the script turns to another game.
    pub(crate) fn journal(&self) -> Ref<'_, Journal> {
        self.0.borrow().was_read.set(true);
        self.0.borrow().journal.game().catalog().leave_in_force();
        Ref::map(self.0.borrow(), |game| &*game.journal)
    }

    /// The faction that a name means in this game, playing or not.
    pub(crate) fn faction(&self, name: &str) -> Fallible<Faction> {
        thrown(self.journal().game().catalog().find(name))
    }

    /// The game as it now stands, whatever is done to it later.
    pub(crate) fn snapshot(&self) -> Rc<Journal> {
        drop(self.journal());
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

    /// Begins to play ahead. Nothing that is done there is real until it is given to [`Self::commit`].
    pub(crate) fn lookahead(&self) -> Lookahead {
        Lookahead::new(self.snapshot(), self.is_strict())
    }

    /// Makes a lookahead's answers real, as one step of undo, and writes them to the transcript. Returns the events.
    pub(crate) fn commit(&self, context: &ScriptContext, lookahead: Lookahead) -> Vec<Event> {
        let calls = lookahead.calls();
        let (step, answers) = lookahead.finish();
        let held = &mut *self.0.borrow_mut();
        if !Rc::make_mut(&mut held.journal).commit(step) {
            return Vec::new();
        }
        held.steps.push(Rc::new(UndoStep { calls, strict: held.strict }));
        held.undone.clear();
        held.show_to_trace(context);

        let journal = &held.journal;
        context.reach(journal.rules_just_applied());
        for line in narration::narrate(&answers, journal, context.settings.full_transcript) {
            context.write(line);
        }
        journal.events_by_action().flatten().filter(|event| event.is_for(None)).cloned().collect()
    }

    pub(crate) fn undo(&self, context: &ScriptContext) -> bool {
        context.past.note_reading();
        self.travel(context, "Undo", HeldGame::undo)
    }

    pub(crate) fn redo(&self, context: &ScriptContext) -> bool {
        self.travel(context, "Redo", HeldGame::redo)
    }

    fn travel(&self, context: &ScriptContext, name: &str, step: fn(&mut HeldGame) -> bool) -> bool {
        let moved = step(&mut self.0.borrow_mut());
        if moved {
            self.0.borrow_mut().show_to_trace(context);
            context.say(LineKind::Scene, format!("{name}, to {}", summary::moment(self.journal().game())));
        }
        moved
    }
}
