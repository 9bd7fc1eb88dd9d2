//! The workbench as its page uses it: JSON in, and JSON out.

mod typescript;
