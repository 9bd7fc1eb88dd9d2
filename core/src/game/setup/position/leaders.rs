//! The keys for leaders and Traitor cards.

use serde_json::Value as Json;

use super::{lay_out_components, seat};
use crate::rules::Log;
use crate::rules::component_prelude::*;
use crate::state::input::{list, named};

/// `buried` are the captives that were killed unseen.
pub(super) fn lay_out(e: &mut Engine, keys: &mut SetupKeys, buried: Set<Leader>) {
    // None of this happens in the game, so it is not logged, and what it would announce is dropped at the end.
    let quiet = Log::default();
    let e = &mut Engine::new(e.state, e.rules, &quiet);

    keys.entries("traitors", |_, name, leaders| {
        let faction = seat(e, name)?;
        for json in list(leaders)? {
            deal_traitor(e, faction, named(json)?)?;
        }
        Ok(())
    });
    lay_out_components(LayoutStage::LivingLeaders, e, keys);

    for (key, deaths) in [("dead_leaders", 1), ("face_down_leaders", 2)] {
        keys.each(key, |json| if buried.contains(named(json)?) { Ok(()) } else { kill(e, json, deaths) });
    }
    lay_out_components(LayoutStage::RevivedLeaders, e, keys);
    lay_out_components(LayoutStage::CapturedLeaders, e, keys);
    for leader in buried {
        let read = bury(e, leader);
        keys.note("past.buried", read);
    }

    keys.each("leader_revival_open", |json| {
        let faction = playing(e, named(json)?)?;
        e.seats[faction].leader_revival_open = true;
        Ok(())
    });
    e.review_leader_revival();
    e.agenda.clear();
}

/// Puts a leader in the Tanks, as one that has died `deaths` times.
fn kill(e: &mut Engine, json: &Json, deaths: u8) -> Read {
    let leader = in_game(e, named(json)?)?;
    let deaths_so_far = u8::from(e.dead.contains(leader));
    ensure!(deaths > deaths_so_far, "{leader} is named twice");
    for _ in deaths_so_far..deaths {
        e.kill_leader(leader, Rule::GAME_PIECES);
    }
    Ok(())
}

fn bury(e: &mut Engine, leader: Leader) -> Read {
    let captor = owner_of(e, Rule::HARKONNEN_CAPTURE)?;
    check_takeable(e, captor, leader)?;
    e.move_leader_unseen(leader, captor, LeaderPlace::Tanks, Rule::HARKONNEN_CAPTURE);
    Ok(())
}
