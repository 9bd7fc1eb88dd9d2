//! The script interface, tried as a script's author meets it.

mod assertions;
mod common;
mod driving;
mod errors;
mod files;
mod limits;
mod reading;
mod variants;
