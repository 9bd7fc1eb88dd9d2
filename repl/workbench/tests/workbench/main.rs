//! The workbench as its page uses it: JSON in, and JSON out.

mod homebrew;
mod layout;
mod lessons;
mod links;
mod modules;
mod page;
mod pointer;
mod scripts;
mod secrets;
mod studies;
mod suggestions;
mod tables;
mod typescript;
