//! The workbench as WebAssembly. `repl/web/src/transport/worker.ts` is the other side of these functions.
//!
//! Only text crosses, so no generator of bindings is needed, and the site can be built with Rust alone.

#![cfg(target_arch = "wasm32")]

mod shelf;

use std::cell::RefCell;

use sandtable_scripting::{Bundle, Platform, Settings, set_platform};
use sandtable_workbench::Workbench;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// One line of an answer.
    safe fn say(text: *const u8, length: usize);
    /// A record to be stored before the answer is passed on.
    safe fn keep(key: *const u8, key_length: usize, record: *const u8, record_length: usize);
    safe fn milliseconds() -> f64;
    safe fn random() -> u64;
}

struct BrowserPlatform;

impl Platform for BrowserPlatform {
    fn milliseconds(&self) -> u64 {
        milliseconds() as u64
    }
}

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static WORKBENCH: RefCell<Workbench> = RefCell::new(start());
}

fn start() -> Workbench {
    set_platform(&BrowserPlatform).expect("a worker starts one workbench");
    let mut settings = Settings::default();
    settings.bundle = Bundle(sandtable_scenarios::FILES);
    Workbench::new(settings, Box::new(shelf::BrowserShelf))
}

/// Makes room for the next input, and returns where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        *input = vec![0; length];
        input.as_mut_ptr()
    })
}

/// Takes the input as a key, a line break, and the record that the browser has stored under that key.
#[unsafe(no_mangle)]
pub extern "C" fn restore() {
    if let Some((key, record)) = String::from_utf8_lossy(&INPUT.take()).split_once('\n') {
        shelf::restore(key, record);
    }
}

/// Answers the input as a request.
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    let tell = |line: String| say(line.as_ptr(), line.len());
    tell(WORKBENCH.with_borrow_mut(|workbench| workbench.answer(None, &INPUT.take(), tell)));
}
