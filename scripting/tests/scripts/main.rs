//! The script interface, tried as a script's author meets it.

mod assertions;
mod check;
mod common;
mod comparing;
mod driving;
mod effects;
mod errors;
mod files;
mod help;
mod homebrew;
mod lab;
mod limits;
mod meetings;
mod odds;
mod reading;
mod simulate;
mod sorting;
mod stacks;
mod variants;
