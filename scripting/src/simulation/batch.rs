//! Sharing games out among threads, and taking their results in order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use crate::host::STACK_SIZE;
use crate::platform::on_threads;

/// These threads need less stack than a script does. They run only a variant's functions, which are allowed too few
/// operations to build a deeply nested value.
const STACK_FOR_GAMES: usize = STACK_SIZE / 8;

/// Which games of a series to play, and how.
#[non_exhaustive]
pub struct Batch<'a> {
    /// Their numbers.
    pub games: Range<u32>,
    /// How many threads play; by default, one for each core.
    pub threads: Option<NonZeroUsize>,
    /// Asked now and then. Once it says yes, the run ends with the games that are finished.
    pub halt: &'a (dyn Fn() -> bool + Sync),
}

/// The games still to play, and the results that have come in before their turn.
struct ResultQueue<T, F> {
    unplayed: Range<u32>,
    /// The number of the result that is taken next.
    next: u32,
    early: BTreeMap<u32, Result<T, String>>,
    fault: Option<String>,
    take: F,
}

impl Batch<'_> {
    /// These games, on every core, to the end.
    pub fn of(games: Range<u32>) -> Batch<'static> {
        Batch { games, threads: None, halt: &|| false }
    }

    /// Hands `take` the result of each game in order of number, up to the first that is halted or fails. So what it
    /// has been given is always a whole shorter run, and only the few results that are early are ever held.
    pub(super) fn each<T: Send>(
        &self,
        play: impl Fn(u32) -> Result<Option<T>, String> + Sync,
        take: impl FnMut(T) + Send,
    ) -> Result<(), String> {
        let unplayed = self.games.clone();
        let next = self.games.start;
        let queue = Mutex::new(ResultQueue { unplayed, next, early: BTreeMap::new(), fault: None, take });
        let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        on_threads(self.threads, STACK_FOR_GAMES, || {
            while !(self.halt)() {
                let Some(number) = lock().next_to_play() else { break };
                if let Some(result) = play(number).transpose() {
                    lock().add(number, result);
                }
            }
        })?;
        if let Some(fault) = lock().fault.take() {
            return Err(fault);
        }
        Ok(())
    }
}

impl<T, F: FnMut(T)> ResultQueue<T, F> {
    fn next_to_play(&mut self) -> Option<u32> {
        if self.fault.is_some() { None } else { self.unplayed.next() }
    }

    fn add(&mut self, number: u32, result: Result<T, String>) {
        self.early.insert(number, result);
        while let Some(result) = self.early.remove(&self.next) {
            match result {
                Ok(result) => (self.take)(result),
                Err(fault) => {
                    self.fault = Some(fault);
                    return;
                }
            }
            self.next += 1;
        }
    }
}
