//! Runs Rhai scripts against the rules of `sandtable-core`.
//!
//! A [`Script`] is run whole by [`run`], or typed piece by piece into a [`Session`]. Either way it writes a
//! transcript, one [`Line`] at a time, and each `test` in it ends as a [`TestResult`].
//!
//! ```
//! use sandtable_scripting::{Script, Settings, run};
//!
//! let script = Script::new("sums.rhai", r#"test("two and two", || assert_eq(2 + 2, 4));"#);
//! let outcome = run(&script, &Settings::default(), |line| println!("{line}"));
//! assert!(outcome.is_ok());
//! ```
//!
//! The clock, files, threads and the measure of memory come from a [`Platform`]. The default feature `native` supplies
//! the operating system's. Without it the crate builds for WebAssembly, and the program hands in its own.
//!
//! Items that are hidden from this documentation are there for the `sandtable` program, and may change in any release.

mod api;
mod game;
mod host;
pub mod lab;
pub mod lessons;
mod output;
mod platform;
pub mod simulation;
mod source;
mod variant;

pub use api::{HelpEntry, HelpTopic};
pub use game::{GameOrigin, PlayedGame};
#[doc(hidden)]
pub use game::{ScriptCall, chances, slots_in_words};
#[doc(hidden)]
pub use host::proofread;
pub use host::{Interrupt, Limits, Outcome, STACK_SIZE, Session, Settings, TestResult, record, run, run_quietly};
pub use output::{Line, LineKind, ScriptError, printable};
#[doc(hidden)]
pub use output::{columns, kind_of_game, listed, sentence};
#[cfg(feature = "native")]
pub use platform::NativePlatform;
#[doc(hidden)]
pub use platform::map_in_parallel;
pub use platform::{FileLocation, Platform, set_platform};
pub use source::{Bundle, ReadError, Script, load_save, load_save_in_parts, read_text, with_ending};
#[doc(hidden)]
pub use source::{ScriptFiles, decode_text};
#[doc(hidden)]
pub use variant::hook_example;
pub use variant::{compile_stored_variant, compile_variant, compile_variants};
