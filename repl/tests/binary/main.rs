//! The `sandtable` program, run as a user runs it.

mod desk;
mod interactions;
mod lab;
mod learn;
mod limits;
mod manual;
mod odds;
mod play;
mod recovery;
mod releases;
mod repl;
mod report;
mod rules;
mod rulings;
mod run;
mod sim;
mod tables;
mod terminal;
mod test;
mod variants;
