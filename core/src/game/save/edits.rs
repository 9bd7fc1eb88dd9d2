//! Telling a save that has been edited, and whether it can still be played.
//!
//! A pending step counts on the forces, cards and leaders that were there when it was queued, in ways that only its
//! own power knows. So an edit is accepted only where nothing is pending and a position could say the same.

use serde_json::Value as Json;
use sha2::{Digest, Sha256};

use crate::game::Game;
use crate::rules::{Checked, ensure};

/// The checksum is taken of the JSON with its keys sorted, and not of the Rust types. A later version therefore gets
/// the same sum, and so does a save that an editor has only reformatted.
pub(super) fn checksum(config: Json, state: Json) -> String {
    let mut both = Json::from(vec![config, state]);
    both.sort_all_objects();
    format!("{:x}", Sha256::digest(both.to_string()))
}

pub(super) fn check_edited(game: &Game) -> Checked {
    ensure!(
        game.is_at_phase_start(),
        "it has been edited or damaged, and only a game at the start of a phase can be edited"
    );
    match game.as_position() {
        Ok(_) => Ok(()),
        Err(fault) => Err(format!("it has been edited into what no position gives: {fault}")),
    }
}
