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
//! Items that are hidden from this documentation are there for the `sandtable` program, and may change in any release.

mod api;
#[doc(hidden)]
pub mod chances;
mod error;
mod host;
pub mod lab;
pub mod lessons;
mod reading;
mod script;
mod session;
pub mod simulation;
mod table;
mod text;
mod threads;
mod transcript;
mod variant;
mod wording;

pub use api::{Entry, Topic};
pub use error::ScriptError;
pub use host::{Interrupt, Limits, Outcome, STACK_SIZE, Settings, TestResult, record, run};
pub use reading::{ReadError, is_table, read_text, with_ending};
pub use script::{Bundle, Script};
pub use session::Session;
pub use table::{Origin, Played};
pub use text::printable;
pub use transcript::{Line, LineKind};
#[doc(hidden)]
pub use variant::hook_example;
pub use variant::{compile_stored_variant, compile_variant};
#[doc(hidden)]
pub use wording::{kind_of_game, listed, names, presence, prompt_subject, sentence};
