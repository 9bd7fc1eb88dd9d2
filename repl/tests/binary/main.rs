//! The `sandtable` program, run as a user runs it.

mod check;
mod coverage;
mod desk;
#[cfg(unix)]
mod files;
mod group;
mod homebrew;
mod interactions;
mod lab;
mod learn;
mod limits;
mod manual;
mod merge;
mod names;
mod new;
mod odds;
#[cfg(unix)]
mod pipes;
mod play;
mod recovery;
mod releases;
mod repl;
mod report;
mod rules;
mod rulings;
mod run;
#[cfg(unix)]
mod runaways;
mod secrets;
mod sim;
#[cfg(unix)]
mod stopping;
mod tables;
mod terminal;
mod test;
mod variants;
#[cfg(unix)]
mod web;
