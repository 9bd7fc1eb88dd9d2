//! Plain words for what a player is asked, which the terminal and the workbench both use.

pub mod actions;
pub mod choices;
pub mod holdings;
pub mod memory;
pub mod outcome;
pub mod pile;
pub mod situation;
pub mod warnings;
