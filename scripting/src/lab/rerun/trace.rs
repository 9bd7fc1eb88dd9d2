//! What each call of a script did, kept so that two runs can be compared.
//!
//! A step is kept as a digest of a few bytes. That tells where two runs part, and to learn how, each is run once more
//! with just those steps kept in full.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use sandtable_core::{Catalog, Faction, Factions, Game, Named, Rulings};
use serde_json::Value as Json;

use crate::lab::GameReadings;
use crate::output::{Line, LineKind, SourceLine};

/// One call that made, moved or quoted a game, or printed something.
pub(crate) struct TraceStep {
    pub(crate) site: Option<SourceLine>,
    /// What it wrote to the transcript, or what it was answered.
    pub(crate) lines: Vec<String>,
    /// The game as it left it.
    pub(crate) game: Option<GameReadings>,
}

/// A test by its place in the script or, with none, the script around the tests.
pub(crate) type TestIndex = Option<usize>;

/// The steps of one test, or of the script around the tests.
#[derive(Default)]
pub(crate) struct TestTrace {
    pub(crate) digests: Vec<u64>,
    /// The step that was asked for in full.
    pub(crate) kept: Option<TraceStep>,
    /// The keys that its games set otherwise than a change would.
    pub(crate) own: BTreeSet<String>,
}

/// Keeps nothing until it is started.
#[derive(Default)]
pub(crate) struct Trace {
    /// For some tests, the index of the step to keep in full.
    wanted: OnceCell<HashMap<TestIndex, usize>>,
    pending: RefCell<Vec<String>>,
    outside: RefCell<TestTrace>,
    /// The last is the test under way, if one is.
    tests: RefCell<Vec<TestTrace>>,
    is_in_test: Cell<bool>,
    seated: Cell<Factions>,
    rulings: RefCell<Vec<Rulings>>,
}

impl Trace {
    pub(crate) fn start(&self, wanted: HashMap<TestIndex, usize>) {
        self.wanted.get_or_init(|| wanted);
    }

    pub(crate) fn is_on(&self) -> bool {
        self.wanted.get().is_some()
    }

    pub(crate) fn note_line(&self, line: &Line) {
        match line.kind {
            _ if !self.is_on() => {}
            LineKind::Test => {
                self.tests.borrow_mut().push(TestTrace::default());
                self.is_in_test.set(true);
            }
            LineKind::Passed | LineKind::Failed => self.is_in_test.set(false),
            LineKind::Event => self.note(line),
            LineKind::Answer => self.note(&line.text),
            LineKind::Print => {
                // A printed game lists the very rulings and patches that are being varied.
                let is_a_setting =
                    |it: &&str| ["Rulings: ", "Patch: ", "Params: "].iter().any(|word| it.trim().starts_with(word));
                for printed in line.text.lines().filter(|it| !is_a_setting(it)) {
                    self.note(printed);
                }
                self.close(|| None, None);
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

    /// Notes the `seats` of a game. Where they are not a list of printed factions, any may play.
    pub(crate) fn note_seats(&self, seats: &Json) {
        let named = |seat: &Json| Catalog::PRINTED.find::<Faction>(seat.as_str()?).ok();
        let seats: Option<Factions> = seats.as_array().and_then(|seats| seats.iter().map(named).collect());
        self.seated.update(|seated| seated | seats.unwrap_or(Faction::ALL.iter().copied().collect()));
    }

    /// Every faction that has played in some game.
    pub(crate) fn seated(&self) -> Factions {
        self.seated.get()
    }

    /// Each set of rulings under which some game has been played.
    pub(crate) fn take_rulings(&self) -> Vec<Rulings> {
        self.rulings.take()
    }

    pub(crate) fn close(&self, site: impl FnOnce() -> Option<SourceLine>, game: Option<&Game>) {
        let Some(wanted) = self.wanted.get() else { return };
        let mut rulings = self.rulings.borrow_mut();
        let new_rulings = game.map(Game::rulings).filter(|it| !rulings.contains(it));
        rulings.extend(new_rulings);

        let lines = self.pending.take();
        let id = self.present_track();
        self.with_track(|track| {
            if wanted.is_empty() {
                let step = (lines, game.map(GameReadings::of));
                track.digests.push(BuildHasherDefault::<DefaultHasher>::new().hash_one(step));
                return;
            }
            if wanted.get(&id) == Some(&track.digests.len()) {
                track.kept = Some(TraceStep { site: site(), lines, game: game.map(GameReadings::of) });
            }
            // The first run made the digests. This one only needs to count the steps.
            track.digests.push(0);
        });
    }

    fn present_track(&self) -> TestIndex {
        if self.is_in_test.get() { self.tests.borrow().len().checked_sub(1) } else { None }
    }

    pub(crate) fn note_own_keys(&self, keys: Vec<String>) {
        self.with_track(|track| track.own.extend(keys));
    }

    fn with_track(&self, write: impl FnOnce(&mut TestTrace)) {
        match self.present_track() {
            Some(test) => write(&mut self.tests.borrow_mut()[test]),
            None => write(&mut self.outside.borrow_mut()),
        }
    }

    /// The track of the script around the tests, and that of each test.
    pub(crate) fn finish(&self) -> (TestTrace, Vec<TestTrace>) {
        (self.outside.take(), self.tests.take())
    }
}
