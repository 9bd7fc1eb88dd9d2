//! Telling a save that has been edited, and whether it can still be played.
//!
//! A pending step counts on the forces, cards and leaders that were there when it was queued, in ways that only its
//! own power knows. So an edit is accepted only where nothing is pending and a position could say the same.

use serde_json::Value as Json;
use sha2::{Digest, Sha256};

use crate::game::Game;
use crate::rules::{Checked, ensure};

/// Of the JSON and not of the types, so that a later version finds the same, and an editor may lay it out afresh.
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
    game.as_position().map(drop).map_err(|fault| format!("it has been edited into what no position gives: {fault}"))
}
