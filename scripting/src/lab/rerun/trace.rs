//! What each call of a script did, kept so that two runs can be compared.
//!
//! A step is kept as a digest of a few bytes. That tells where two runs part, and to learn how, each is run once more
//! with just those steps kept in full. The spice, forces and winners of the games are compared in the same two stages.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::Display;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use sandtable_core::{Catalog, Faction, Factions, Game, Journal, Named, Rulings};
use serde_json::Value as Json;

use super::holdings::GameHoldings;
use crate::lab::GameReadings;
use crate::output::{Line, LineKind, SourceLine};

/// An assertion may be all that ends a loop, so a test is carried on past only so many that fail.
const MOST_IGNORED_ASSERTIONS: usize = 1000;

/// What a run is made to find out.
pub(super) enum TraceAim {
    /// A digest of what each step did.
    Digests,
    /// For some tests, the step with this index in full.
    Steps(HashMap<TestIndex, usize>),
    /// A digest of which call each step is and on which game, and a sighting of each game whenever it has moved.
    Sightings,
    /// How each of these games stands in the step with this index, in full.
    Holdings(HashSet<(TracedGame, usize)>),
}

impl TraceAim {
    /// Whether the run goes on past a failed assertion, so as to get to the end of each test.
    pub(super) fn carries_on(&self) -> bool {
        matches!(self, TraceAim::Sightings | TraceAim::Holdings(_))
    }
}

/// Which game of a script one is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TracedGame {
    pub(super) made_in: TestIndex,
    /// Among those that were made there, from 1.
    pub(super) number: usize,
}

/// A game just after it was made or moved.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GameSighting {
    pub(super) game: TracedGame,
    /// The index of the step that was under way.
    pub(super) step: usize,
    /// Of its [`GameHoldings`].
    pub(super) digest: u64,
}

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
    /// Whether it has made or moved any game.
    pub(super) has_games: bool,
    pub(super) games_made: usize,
    pub(super) sightings: Vec<GameSighting>,
    /// How many sightings the script around the tests had when this test began.
    pub(super) sightings_outside: usize,
    /// For each failed assertion that it was carried on past, how many steps came before.
    pub(super) ignored_assertions: Vec<usize>,
}

/// Keeps nothing until it is started.
#[derive(Default)]
pub(crate) struct Trace {
    aim: OnceCell<TraceAim>,
    holdings: RefCell<HashMap<GameSighting, GameHoldings>>,
    pending: RefCell<Vec<String>>,
    outside: RefCell<TestTrace>,
    /// The last is the test under way, if one is.
    tests: RefCell<Vec<TestTrace>>,
    is_in_test: Cell<bool>,
    seated: Cell<Factions>,
    rulings: RefCell<Vec<Rulings>>,
}

impl Trace {
    pub(super) fn start(&self, aim: TraceAim) {
        self.aim.get_or_init(|| aim);
    }

    pub(crate) fn is_on(&self) -> bool {
        self.aim.get().is_some()
    }

    pub(crate) fn note_line(&self, line: &Line) {
        match line.kind {
            _ if !self.is_on() => {}
            LineKind::Test => {
                let sightings_outside = self.outside.borrow().sightings.len();
                self.tests.borrow_mut().push(TestTrace { sightings_outside, ..TestTrace::default() });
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
        if let Some(TraceAim::Digests | TraceAim::Steps(_)) = self.aim.get() {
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
        let Some(aim) = self.aim.get() else { return };
        let mut rulings = self.rulings.borrow_mut();
        let new_rulings = game.map(Game::rulings).filter(|it| !rulings.contains(it));
        rulings.extend(new_rulings);

        let lines = self.pending.take();
        let id = self.present_track();
        self.with_track(|track| match aim {
            TraceAim::Digests => track.digests.push(digest((lines, game.map(GameReadings::of)))),
            TraceAim::Steps(wanted) => {
                if wanted.get(&id) == Some(&track.digests.len()) {
                    track.kept = Some(TraceStep { site: site(), lines, game: game.map(GameReadings::of) });
                }
                // The first run made the digests. This one only needs to count the steps.
                track.digests.push(0);
            }
            TraceAim::Sightings => {
                let call = site().map(|it| (it.file, it.line, it.offset));
                // A refused call has no game, and so is not the same step as one that is accepted.
                let moved = game.and(track.sightings.last()).map(|it| (it.game.made_in == id, it.game.number));
                track.digests.push(digest((call, moved, track.games_made)));
            }
            TraceAim::Holdings(_) => track.digests.push(0),
        });
    }

    /// Notes how a game stands that has just been made or moved. One that is new to the trace is given its `identity`.
    pub(crate) fn sight(&self, identity: &mut Option<TracedGame>, journal: &Journal) {
        let Some(aim) = self.aim.get() else { return };
        let made_in = self.present_track();
        self.with_track(|track| {
            track.has_games = true;
            let game = *identity.get_or_insert_with(|| {
                track.games_made += 1;
                TracedGame { made_in, number: track.games_made }
            });
            let step = track.digests.len();
            match aim {
                TraceAim::Sightings => {
                    track.sightings.push(GameSighting { game, step, digest: digest(GameHoldings::of(journal)) });
                }
                TraceAim::Holdings(wanted) if wanted.contains(&(game, step)) => {
                    let holdings = GameHoldings::of(journal);
                    self.holdings.borrow_mut().insert(GameSighting { game, step, digest: digest(&holdings) }, holdings);
                }
                _ => {}
            }
        });
    }

    /// Says whether the script is to carry on past an assertion that has just failed, and notes it if so.
    pub(crate) fn ignores_a_failure(&self) -> bool {
        if !self.aim.get().is_some_and(TraceAim::carries_on) {
            return false;
        }
        self.with_track(|track| {
            let has_room = track.ignored_assertions.len() < MOST_IGNORED_ASSERTIONS;
            if has_room {
                track.ignored_assertions.push(track.digests.len());
            }
            has_room
        })
    }

    /// The sightings that were asked for in full.
    pub(super) fn take_holdings(&self) -> HashMap<GameSighting, GameHoldings> {
        self.holdings.take()
    }

    fn present_track(&self) -> TestIndex {
        if self.is_in_test.get() { self.tests.borrow().len().checked_sub(1) } else { None }
    }

    pub(crate) fn note_own_keys(&self, keys: Vec<String>) {
        self.with_track(|track| track.own.extend(keys));
    }

    fn with_track<T>(&self, write: impl FnOnce(&mut TestTrace) -> T) -> T {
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

fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
