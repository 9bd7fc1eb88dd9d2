//! The script interface, tried as a script's author meets it.

mod assertions;
mod best_play;
mod check;
mod common;
mod comparing;
mod driving;
mod effects;
mod ends;
mod errors;
mod files;
mod firings;
mod help;
mod homebrew;
mod lab;
mod limits;
mod meetings;
mod odds;
mod reading;
mod searching;
mod simulate;
mod sorting;
mod stacks;
mod variants;
