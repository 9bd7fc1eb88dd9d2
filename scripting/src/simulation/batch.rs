//! Sharing games out among threads, and taking their results in order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::platform::playing_on;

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

/// Results that have come in before their turn, and who takes them when it comes.
struct ResultQueue<T, F> {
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
        let queue = Mutex::new(ResultQueue { next: self.games.start, early: BTreeMap::new(), fault: None, take });
        let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let numbers = self.games.clone().take_while(|_| !(self.halt)() && lock().fault.is_none());
        let deliver = |number| play(number).transpose().into_iter().for_each(|result| lock().add(number, result));
        playing_on(self.threads, || numbers.par_bridge().for_each(deliver))?;
        lock().fault.take().map_or(Ok(()), Err)
    }
}

impl<T, F: FnMut(T)> ResultQueue<T, F> {
    fn add(&mut self, number: u32, result: Result<T, String>) {
        self.early.insert(number, result);
        while let Some(result) = self.early.remove(&self.next) {
            match result {
                Ok(result) => (self.take)(result),
                Err(fault) => return self.fault = Some(fault),
            }
            self.next += 1;
        }
    }
}
