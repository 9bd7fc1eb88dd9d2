//! The games of a script, step by step.
