//! A game as a script holds it. The core is strict; all that is done on a script's behalf is done here.

mod call;
mod driver;
mod narration;
mod summary;
mod tables;

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use sandtable_core::{Event, Journal, What};

use crate::host::{Fallible, Stage};
use crate::transcript::LineKind;

pub(crate) use call::{Call, Deed};
pub(crate) use driver::{Driver, Obstacle};
pub(crate) use narration::line as event_line;
pub(crate) use summary::summary;
pub(crate) use tables::Tables;
pub use tables::{Origin, Played};

/// A handle on a game. Clones share it, so that a game passed to a Rhai function is the same game.
#[derive(Clone)]
pub(crate) struct Table(Rc<RefCell<Sitting>>);

#[derive(Clone)]
struct Sitting {
    /// Shared until it is moved, so that looking ahead never copies the past.
    journal: Rc<Journal>,
    strict: bool,
    /// What was done for each of the journal's latest steps, and for each that can be redone.
    deeds: Vec<Rc<Deed>>,
    undone: Vec<Option<Rc<Deed>>>,
}

impl Sitting {
    fn undo(&mut self) -> bool {
        Rc::make_mut(&mut self.journal).undo().then(|| self.undone.push(self.deeds.pop())).is_some()
    }

    fn redo(&mut self) -> bool {
        Rc::make_mut(&mut self.journal).redo().then(|| self.deeds.extend(self.undone.pop().flatten())).is_some()
    }
}

impl Table {
    /// Seats a game without a word to the transcript.
    pub(crate) fn new(stage: &Stage, journal: Journal) -> Table {
        Table::seated(stage, journal, None)
    }

    fn seated(stage: &Stage, journal: Journal, kept_as: Option<Origin>) -> Table {
        stage.variants.note(journal.game());
        let table = Table(Rc::new(RefCell::new(Sitting {
            journal: Rc::new(journal),
            strict: false,
            deeds: Vec::new(),
            undone: Vec::new(),
        })));
        stage.tables.add(&table.0, kept_as);
        table
    }

    fn from_script(stage: &Stage, journal: Journal, origin: Origin) -> Table {
        Table::seated(stage, journal, (stage.settings.keep_games && !stage.is_off_stage()).then_some(origin))
    }

    /// Seats a game that has just been made, and tells how it stands.
    pub(crate) fn open(stage: &Stage, journal: Journal, how: &str) -> Table {
        // A failure from here on should not recall the events of another game.
        stage.take_recent();
        stage.say(LineKind::Scene, format!("{how}: {}", summary(journal.game(), None)));
        if journal.has_history() {
            let told =
                journal.log(None).filter(|event| matches!(event.what, What::Told { .. }) && event.audience.is_none());
            told.for_each(|event| stage.write(event_line(event)));
        }
        Table::from_script(stage, journal, Origin::Made)
    }

    pub(crate) fn loaded(stage: &Stage, journal: Journal) -> Table {
        stage.say(LineKind::Scene, format!("Loaded, at {}", summary::moment(journal.game())));
        Table::from_script(stage, journal, Origin::Loaded)
    }

    pub(crate) fn fork(&self, stage: &Stage) -> Table {
        stage.say(LineKind::Scene, format!("Fork, at {}", summary::moment(self.journal().game())));
        let fork = Table::from_script(stage, self.journal().clone(), Origin::Forked);
        fork.0.replace(self.0.borrow().clone());
        fork
    }

    pub(crate) fn journal(&self) -> Ref<'_, Journal> {
        Ref::map(self.0.borrow(), |sitting| &*sitting.journal)
    }

    /// The game as it now stands, whatever is done to it later.
    pub(crate) fn snapshot(&self) -> Rc<Journal> {
        Rc::clone(&self.0.borrow().journal)
    }

    /// What has been done to it since it was made or loaded, and not undone.
    pub(crate) fn deeds(&self) -> Vec<Rc<Deed>> {
        self.0.borrow().deeds.clone()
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
    pub(crate) fn commit(&self, stage: &Stage, driver: Driver) -> Fallible<Vec<Event>> {
        let (calls, answers) = (driver.calls(), driver.into_answers());
        let Sitting { journal, strict, deeds, undone } = &mut *self.0.borrow_mut();
        let journal = Rc::make_mut(journal);

        // A step of undo does not say which answer led to which event, so each is first given alone and taken back.
        let mut told = Vec::new();
        for answer in &answers {
            let Ok(events) = journal.act(answer.seat, &answer.action) else { break };
            told.push((answer, events.iter().filter(|event| event.is_for(None)).cloned().collect()));
            stage.reach(journal.rules_just_applied());
        }
        for _ in &told {
            journal.undo();
        }
        journal.act_all(answers.iter().map(|it| (it.seat, &it.action))).map_err(|refusal| refusal.to_string())?;
        if !answers.is_empty() {
            deeds.push(Rc::new(Deed { calls, strict: *strict }));
            undone.clear();
        }

        narration::narrate(&told, journal.game()).into_iter().for_each(|line| stage.write(line));
        Ok(told.into_iter().flat_map(|(_, events)| events).collect())
    }

    pub(crate) fn undo(&self, stage: &Stage) -> bool {
        self.travel(stage, "Undo", Sitting::undo)
    }

    pub(crate) fn redo(&self, stage: &Stage) -> bool {
        self.travel(stage, "Redo", Sitting::redo)
    }

    fn travel(&self, stage: &Stage, name: &str, step: fn(&mut Sitting) -> bool) -> bool {
        let moved = step(&mut self.0.borrow_mut());
        if moved {
            stage.say(LineKind::Scene, format!("{name}, to {}", summary::moment(self.journal().game())));
        }
        moved
    }
}
