//! Where our Rhai differs from plain Rhai, so that a mistake is an error and never a silent pass.

pub(super) mod builtins;
pub(super) mod comparing;
pub(super) mod imports;
pub(super) mod sorting;
pub(super) mod spelling;
