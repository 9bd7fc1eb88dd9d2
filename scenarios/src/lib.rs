//! The scenarios that come with `sandtable`, embedded so that an installed binary can run them anywhere.

/// Every scenario as its path and its text, in order of path. A path looks like `examples/invasion.rhai`.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
