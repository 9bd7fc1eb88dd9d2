//! Which variants a script plays with, so that coverage can tell whose their rules are.

use sandtable_core::Variant;

use crate::host::Host;
use crate::{Line, Outcome, Script, Settings};

/// Runs a script, and also returns the variants of its games. It is faster with no `transcript` to hand lines to.
pub fn run_noting_variants(
    script: &Script,
    settings: &Settings,
    transcript: Option<Box<dyn FnMut(Line)>>,
) -> (Outcome, Vec<Variant>) {
    let host = Host::new(script.folder.clone(), settings.clone(), transcript);
    (host.run(script), host.context.variants.all())
}
