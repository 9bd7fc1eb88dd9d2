//! Every game of one script: those that it still holds and, on request, all that it ever made.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use sandtable_core::Journal;

use super::HeldGame;

/// How a script came by a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameOrigin {
    /// From `new_game` or `position`.
    Made,
    /// From a save.
    Loaded,
    /// From `fork`.
    Forked,
    /// It was made outside the test that played it, and was put back afterwards.
    Shared,
}

/// One game of a script, from first to last.
#[derive(Clone)]
#[non_exhaustive]
pub struct PlayedGame {
    /// The test in which it was made or, if it is [`GameOrigin::Shared`], played.
    pub test: Option<String>,
    /// Where it came from.
    pub origin: GameOrigin,
    /// The game as it was made.
    pub start: Journal,
    /// The game as it was left. Each call that moved it is one step of undo.
    pub end: Journal,
}

impl std::fmt::Debug for PlayedGame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("PlayedGame").field("test", &self.test).field("origin", &self.origin).finish_non_exhaustive()
    }
}

/// A game that is kept to the end of the script, to tell how it went.
struct KeptGame {
    test: Option<String>,
    origin: GameOrigin,
    start: Rc<Journal>,
    game: Rc<RefCell<HeldGame>>,
}

/// A game that the script may still hold.
struct LiveGame {
    game: Weak<RefCell<HeldGame>>,
    is_kept: bool,
}

impl LiveGame {
    /// Whether the script holds it. The tracker's own reference to a kept game does not count.
    fn is_live(&self) -> bool {
        self.game.strong_count() > usize::from(self.is_kept)
    }
}

#[derive(Default)]
pub(crate) struct GameTracker {
    held: RefCell<Vec<LiveGame>>,
    kept: RefCell<Vec<KeptGame>>,
    test: RefCell<Option<String>>,
}

impl GameTracker {
    /// A game with an origin is kept, to tell at the end how it went.
    pub(super) fn add(&self, game: &Rc<RefCell<HeldGame>>, origin: Option<GameOrigin>) {
        self.held.borrow_mut().push(LiveGame { game: Rc::downgrade(game), is_kept: origin.is_some() });
        if let Some(origin) = origin {
            let start = Rc::clone(&game.borrow().journal);
            self.kept.borrow_mut().push(KeptGame { test: self.test(), origin, start, game: Rc::clone(game) });
        }
    }

    /// The name of the test under way.
    pub(crate) fn test(&self) -> Option<String> {
        self.test.borrow().clone()
    }

    /// Runs a test, then puts back the games made before it, so that no test depends on which others ran.
    pub(crate) fn in_test<T>(&self, name: &str, test: impl FnOnce() -> T) -> T {
        self.test.replace(Some(name.to_owned()));
        let first = self.kept.borrow().len();
        let (result, moved) = self.putting_back(test);
        let test = self.test.take();

        let mut kept = self.kept.borrow_mut();
        if !kept.is_empty() {
            let shared = |(start, end)| KeptGame {
                test: test.clone(),
                origin: GameOrigin::Shared,
                start,
                game: Rc::new(RefCell::new(end)),
            };
            kept.splice(first..first, moved.into_iter().map(shared));
        }
        result
    }

    /// Runs `work`, then puts back the games made before it.
    pub(crate) fn preserving<T>(&self, work: impl FnOnce() -> T) -> T {
        self.putting_back(work).0
    }

    /// The same, but also returns each game that it moved, before and after.
    fn putting_back<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<(Rc<Journal>, HeldGame)>) {
        self.held.borrow_mut().retain(LiveGame::is_live);
        let live: Vec<_> = self.held.borrow().iter().filter_map(|held| held.game.upgrade()).collect();
        let before: Vec<_> = live.iter().map(|handle| handle.borrow().clone()).collect();
        let result = work();
        let mut moved = Vec::new();
        for (game, before) in live.iter().zip(before) {
            let start = Rc::clone(&before.journal);
            let end = game.replace(before);
            if !Rc::ptr_eq(&start, &end.journal) && start.game() != end.journal.game() {
                moved.push((start, end));
            }
        }
        (result, moved)
    }

    /// The games kept since this was last asked, in the order in which they were made.
    pub(crate) fn take_played(&self) -> Vec<PlayedGame> {
        let played = |KeptGame { test, origin, start, game }| PlayedGame {
            test,
            origin,
            start: Rc::unwrap_or_clone(start),
            end: Journal::clone(&game.borrow().journal),
        };
        self.kept.take().into_iter().map(played).collect()
    }
}
