//! What each call of a script did, kept so that two runs can be compared.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt::Display;

use sandtable_core::{Faction, Factions, Game, Named};
use serde_json::Value as Json;

use crate::error::Site;
use crate::transcript::{Line, LineKind};

/// Enough for hundreds of whole games, and few enough to hold in memory.
const MOST_STEPS: usize = 50_000;

/// One call that made, moved or quoted a game, or printed something.
pub(crate) struct Step {
    pub(crate) site: Option<Site>,
    /// What it wrote to the transcript, or what it was answered.
    pub(crate) lines: Vec<String>,
    /// The game as it left it.
    pub(crate) game: Option<Box<Game>>,
}

/// The steps of one test, or of the script around the tests.
#[derive(Default)]
pub(crate) struct Track {
    pub(crate) steps: Vec<Step>,
    /// The keys that its games set otherwise than a change would.
    pub(crate) own: BTreeSet<String>,
}

/// Keeps nothing until it is started.
#[derive(Default)]
pub(crate) struct Trace {
    room: Cell<Option<usize>>,
    pending: RefCell<Vec<String>>,
    outside: RefCell<Track>,
    /// The last is the test under way, if one is.
    tests: RefCell<Vec<Track>>,
    is_in_test: Cell<bool>,
    seated: Cell<Factions>,
}

impl Trace {
    pub(crate) fn start(&self) {
        self.room.set(Some(MOST_STEPS));
    }

    pub(super) fn is_on(&self) -> bool {
        self.room.get().is_some()
    }

    pub(super) fn hear(&self, line: &Line) {
        match line.kind {
            _ if !self.is_on() => {}
            LineKind::Test => {
                self.tests.borrow_mut().push(Track::default());
                self.is_in_test.set(true);
            }
            LineKind::Passed | LineKind::Failed => self.is_in_test.set(false),
            LineKind::Event => self.note(line),
            LineKind::Answer => self.note(&line.text),
            LineKind::Print => {
                // A printed game lists the very rulings and patches that are being varied.
                let is_a_setting = |it: &&str| ["Rulings: ", "Patch: "].iter().any(|word| it.trim().starts_with(word));
                line.text.lines().filter(|it| !is_a_setting(it)).for_each(|it| self.note(it));
                self.close(None, None);
            }
            LineKind::Scene | LineKind::Action | LineKind::Refusal => {}
        }
    }

    /// Adds lines to the step under way.
    pub(crate) fn note(&self, text: impl Display) {
        if self.is_on() {
            self.pending.borrow_mut().extend(text.to_string().lines().map(|line| line.trim().to_owned()));
        }
    }

    /// Notes the `seats` of a game. Where they are not a list of factions, any may play.
    pub(super) fn seat(&self, seats: &Json) {
        let named = |seat: &Json| Faction::parse(seat.as_str()?).ok();
        let seats: Option<Factions> = seats.as_array().and_then(|seats| seats.iter().map(named).collect());
        self.seated.update(|seated| seated | seats.unwrap_or(Faction::ALL.iter().copied().collect()));
    }

    /// Every faction that has played in some game.
    pub(crate) fn seated(&self) -> Factions {
        self.seated.get()
    }

    pub(super) fn close(&self, site: Option<Site>, game: Option<&Game>) {
        let lines = self.pending.take();
        if let Some(room @ 1..) = self.room.get() {
            self.room.set(Some(room - 1));
            self.with_track(|track| track.steps.push(Step { site, lines, game: game.cloned().map(Box::new) }));
        }
    }

    pub(super) fn set_otherwise(&self, keys: Vec<String>) {
        self.with_track(|track| track.own.extend(keys));
    }

    fn with_track(&self, write: impl FnOnce(&mut Track)) {
        match self.tests.borrow_mut().last_mut().filter(|_| self.is_in_test.get()) {
            Some(test) => write(test),
            None => write(&mut self.outside.borrow_mut()),
        }
    }

    /// The track of the script around the tests, and that of each test, unless there were too many steps to keep.
    pub(crate) fn finish(&self) -> Result<(Track, Vec<Track>), String> {
        match self.room.get() {
            Some(0) => Err(format!("it takes more than {MOST_STEPS} steps, which is too many to compare")),
            _ => Ok((self.outside.take(), self.tests.take())),
        }
    }
}
