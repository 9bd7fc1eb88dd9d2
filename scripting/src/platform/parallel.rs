//! Sharing work out among the platform's threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;

use super::platform;
use crate::host::{STACK_SIZE, alarm};

/// Calls `work` on each thread. Ctrl-C and the limits on time that hold for this thread hold for those too.
pub(crate) fn on_threads(count: Option<NonZeroUsize>, stack_size: usize, work: impl Fn() + Sync) -> Result<(), String> {
    let alarms = alarm::current();
    let result = platform().run_on_threads(count, stack_size, &|| alarm::under(&alarms, &work));
    result.map_err(|error| format!("cannot start threads: {error}"))
}

/// Maps items on every core, with stacks deep enough for scripts. Gives the results in order, or the first error.
pub fn map_in_parallel<T: Sync, R: Send>(
    items: &[T],
    map: impl Fn(&T) -> Result<R, String> + Sync,
) -> Result<Vec<R>, String> {
    let next = AtomicUsize::new(0);
    let has_failed = AtomicBool::new(false);
    let (sender, receiver) = mpsc::channel();
    on_threads(None, STACK_SIZE, || {
        while !has_failed.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { break };
            let result = map(item);
            has_failed.fetch_or(result.is_err(), Relaxed);
            sender.send((index, result)).expect("the receiver outlives the threads");
        }
    })?;
    let mut results: Vec<_> = receiver.try_iter().collect();
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::map_in_parallel;

    #[test]
    fn results_keep_their_order_and_the_earliest_error_is_given() {
        let numbers: Vec<u32> = (0..200).collect();
        assert_eq!(map_in_parallel(&numbers, |number| Ok(*number)), Ok(numbers.clone()));
        let failing = |number: &u32| if *number < 50 { Ok(()) } else { Err(number.to_string()) };
        assert_eq!(map_in_parallel(&numbers, failing), Err("50".into()));
    }
}
