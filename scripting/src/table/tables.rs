//! Every game of one script: those that it still holds and, on request, all that it ever made.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use sandtable_core::Journal;

use super::Sitting;

/// How a script came by a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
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
pub struct Played {
    /// The test in which it was made or, if it is [`Origin::Shared`], played.
    pub test: Option<String>,
    /// Where it came from.
    pub origin: Origin,
    /// The game as it was made.
    pub start: Journal,
    /// The game as it was left. Each call that moved it is one step of undo.
    pub end: Journal,
}

impl std::fmt::Debug for Played {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Played").field("test", &self.test).field("origin", &self.origin).finish_non_exhaustive()
    }
}

/// A game that may still be moved.
struct Kept {
    test: Option<String>,
    origin: Origin,
    start: Rc<Journal>,
    sitting: Rc<RefCell<Sitting>>,
}

/// A game that the script may still hold.
struct Held {
    sitting: Weak<RefCell<Sitting>>,
    is_kept: bool,
}

impl Held {
    /// Being kept is no sign that the script can still move it.
    fn is_live(&self) -> bool {
        self.sitting.strong_count() > usize::from(self.is_kept)
    }
}

#[derive(Default)]
pub(crate) struct Tables {
    held: RefCell<Vec<Held>>,
    kept: RefCell<Vec<Kept>>,
    test: RefCell<Option<String>>,
}

impl Tables {
    /// A game with an origin is kept, to tell at the end how it went.
    pub(super) fn add(&self, sitting: &Rc<RefCell<Sitting>>, origin: Option<Origin>) {
        self.held.borrow_mut().push(Held { sitting: Rc::downgrade(sitting), is_kept: origin.is_some() });
        if let Some(origin) = origin {
            let start = Rc::clone(&sitting.borrow().journal);
            self.kept.borrow_mut().push(Kept { test: self.test(), origin, start, sitting: Rc::clone(sitting) });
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
            let shared = |(start, end)| Kept {
                test: test.clone(),
                origin: Origin::Shared,
                start,
                sitting: Rc::new(RefCell::new(end)),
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
    fn putting_back<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<(Rc<Journal>, Sitting)>) {
        self.held.borrow_mut().retain(Held::is_live);
        let live: Vec<_> = self.held.borrow().iter().filter_map(|held| held.sitting.upgrade()).collect();
        let before: Vec<_> = live.iter().map(|table| table.borrow().clone()).collect();
        let result = work();
        let both = live.iter().zip(before).map(|(table, before)| (Rc::clone(&before.journal), table.replace(before)));
        let has_moved = |(before, after): &(Rc<Journal>, Sitting)| {
            !Rc::ptr_eq(before, &after.journal) && before.game() != after.journal.game()
        };
        (result, both.filter(has_moved).collect())
    }

    /// The games kept since this was last asked, in the order in which they were made.
    pub(crate) fn take_played(&self) -> Vec<Played> {
        let played = |Kept { test, origin, start, sitting }| Played {
            test,
            origin,
            start: Rc::unwrap_or_clone(start),
            end: Journal::clone(&sitting.borrow().journal),
        };
        self.kept.take().into_iter().map(played).collect()
    }
}
