//! The last line of defence against a runaway script. Its limits are checked between operations, but one operation,
//! such as printing a huge array, can ask for any amount of memory. The program then ends with an error, not a signal.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicUsize, Ordering::Relaxed};

use sandtable_scripting::Limits;
use signal_hook::consts::SIGABRT;

use crate::output::Status;

/// Use is added to the total only in lots of this size, so that threads do not contend for it.
const LOT: isize = 1 << 18;

/// The program itself needs some memory, however low the limit is set.
const LEAST_CEILING: isize = 64 << 20;

static CEILING: AtomicIsize = AtomicIsize::new(isize::MAX);
static IN_USE: AtomicIsize = AtomicIsize::new(0);

/// What has yet to be added to the total. Threads take these in turn, so that nothing is lost when one ends.
static UNTOLD: [Untold; 64] = [const { Untold(AtomicIsize::new(0)) }; 64];
static THREADS: AtomicUsize = AtomicUsize::new(0);

/// Each has a cache line to itself.
#[repr(align(128))]
struct Untold(AtomicIsize);

thread_local! {
    static OWN: &'static AtomicIsize = &UNTOLD[THREADS.fetch_add(1, Relaxed) % UNTOLD.len()].0;
}

/// Sets the ceiling at twice the limit, so that the script's own error, which has a line, usually comes first.
pub(crate) fn arm(limits: Limits) -> io::Result<()> {
    let ceiling = isize::try_from(limits.memory.saturating_mul(2 << 20)).unwrap_or(isize::MAX);
    CEILING.store(ceiling.max(LEAST_CEILING), Relaxed);
    // Rust reports an exhausted stack itself, and then aborts.
    let always = Arc::new(AtomicBool::new(true));
    signal_hook::flag::register_conditional_shutdown(SIGABRT, Status::Failed as i32, always).map(drop)
}

struct Guard;

#[global_allocator]
static ALLOCATOR: Guard = Guard;

// SAFETY: each call goes to the system's allocator with the caller's own arguments, and nothing here unwinds.
#[expect(unsafe_code, reason = "stable Rust has no other hook on a failed allocation")]
unsafe impl GlobalAlloc for Guard {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size().cast_signed());
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size.cast_signed() - layout.size().cast_signed());
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-layout.size().cast_signed());
        unsafe { System.dealloc(block, layout) }
    }
}

fn count(bytes: isize) {
    let own = OWN.with(|own| *own);
    if (-LOT..LOT).contains(&own.fetch_add(bytes, Relaxed).saturating_add(bytes)) {
        return;
    }
    let untold = own.swap(0, Relaxed);
    if IN_USE.fetch_add(untold, Relaxed).saturating_add(untold) > CEILING.load(Relaxed) {
        give_up("error: one step needs far more than the limit on memory; --max-memory raises it\n");
    }
}

fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        give_up("error: the system has no more memory to give; a value may be growing without limit\n");
    }
    block
}

/// Allocates nothing and runs no destructor. Files are replaced whole and tables by transaction, so none is harmed.
#[cold]
fn give_up(message: &str) -> ! {
    _ = io::stderr().write_all(message.as_bytes());
    signal_hook::low_level::exit(Status::Failed as i32)
}
