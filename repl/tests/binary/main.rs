//! The `sandtable` program, run as a user runs it.

mod desk;
mod repl;
mod rules;
mod run;
mod sim;
mod test;
