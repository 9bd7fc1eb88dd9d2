//! Fills in what a save from an earlier release leaves out.

use serde_json::Value as Json;

use crate::catalog::rulings::{AllySeparation, WormAfterReshuffle};
use crate::rules::Config;

/// Completes a configuration that was read from `stored`.
///
/// A save names every ruling that its release had. One that it does not name could not be switched then, so the game
/// goes on under the option that the release played, whatever the default is now.
pub(super) fn config(config: &mut Config, stored: &Json) {
    let lacks = |ruling: &str| stored["rulings"].get(ruling).is_none();
    if lacks("ally_separation") {
        config.rulings.ally_separation = AllySeparation::SameTurn;
    }
    if lacks("worm_after_reshuffle") {
        config.rulings.worm_after_reshuffle = WormAfterReshuffle::LastBlow;
    }
}
