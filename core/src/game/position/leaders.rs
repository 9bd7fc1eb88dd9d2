//! The keys for leaders and Traitor cards.

use serde_json::Value as Json;

use super::{owner_of, playing, seat};
use crate::game::keys::Keys;
use crate::rules::Log;
use crate::rules::prelude::*;
use crate::state::input::{Read, flag, list, named, number};

pub(super) fn lay_out(e: &mut Engine, keys: &mut Keys, buried: Set<Leader>) {
    // These are not happenings, so they are neither logged nor announced.
    let quiet = Log::default();
    let e = &mut Engine::new(e.state, e.rules, &quiet);
    keys.entries("traitors", |_, name, leaders| {
        let faction = seat(e, name)?;
        list(leaders)?.iter().try_for_each(|json| traitor(e, faction, named(json)?))
    });
    keys.each("spent_face_dancers", |json| {
        let (owner, leader) = (owner_of(e, Rule::TLEILAXU_FACE_DANCE)?, named(json)?);
        if !e.state.secrets[owner].traitors.contains(leader) {
            traitor(e, owner, leader)?;
        }
        e.remember(Rule::TLEILAXU_FACE_DANCE, owner, Span::Game, Memo::Leader(leader));
        Ok(())
    });
    keys.one("battle_losses", |json| {
        let owner = owner_of(e, Rule::ATREIDES_KWISATZ)?;
        let losses = number(json, 255)?;
        crate::powers::reach_battle_losses(e, owner, losses as u8);
        Ok(())
    });
    keys.one("kwisatz_haderach", |json| {
        if flag(json)? {
            let owner = owner_of(e, Rule::ATREIDES_KWISATZ)?;
            crate::powers::reach_battle_losses(e, owner, 7);
        }
        Ok(())
    });
    keys.one("duke", |json| {
        let holder = playing(e, named(json)?)?;
        in_game(e, Leader::DukePradVidal).map(|duke| e.move_leader(duke, LeaderPlace::With(holder), Rule::DUKE_DISC))
    });
    for (key, deaths) in [("dead_leaders", 1), ("face_down_leaders", 2)] {
        keys.each(key, |json| if buried.contains(named(json)?) { Ok(()) } else { bury(e, json, deaths) });
    }
    keys.each("gholas", |json| {
        let (owner, leader) = (owner_of(e, Rule::TLEILAXU_GHOLAS)?, named::<Leader>(json)?);
        takeable(e, owner, leader).map(|()| e.move_leader(leader, LeaderPlace::With(owner), Rule::TLEILAXU_GHOLAS))
    });
    keys.each("captives", |json| {
        let (owner, leader) = (owner_of(e, Rule::HARKONNEN_CAPTURE)?, named::<Leader>(json)?);
        let is_at_large = leader.starts_aside() && !e.dead.contains(in_game(e, leader)?);
        if !is_at_large {
            takeable(e, owner, leader)?;
        }
        crate::powers::move_captive(e, leader, LeaderPlace::With(owner), Rule::HARKONNEN_CAPTURE);
        Ok(())
    });
    for leader in buried {
        let read = owner_of(e, Rule::HARKONNEN_CAPTURE).and_then(|owner| {
            takeable(e, owner, leader)?;
            e.move_leader_unseen(leader, owner, LeaderPlace::Tanks, Rule::HARKONNEN_CAPTURE);
            Ok(())
        });
        keys.note("past.buried", read);
    }
    keys.each("leader_revival_open", |json| {
        playing(e, named(json)?).map(|faction| e.seats[faction].leader_revival_open = true)
    });
    e.review_leader_revival();
    e.agenda.clear();
}

fn in_game(e: &Engine, leader: Leader) -> Read<Leader> {
    let present = e.table().leaders_in_game().contains(leader);
    present.then_some(leader).ok_or_else(|| format!("{leader} is not in this game"))
}

fn traitor(e: &mut Engine, faction: Faction, leader: Leader) -> Read {
    if !e.hidden().traitor_deck.contains(leader) {
        let held = e.state.secrets.iter().any(|(_, secrets)| secrets.traitors.contains(leader));
        return Err(format!(
            "the Traitor card of {leader} is {}",
            if held { "named twice" } else { "not in this game" }
        ));
    }
    e.hidden().traitor_deck.remove(leader);
    e.secrets(faction).traitors.insert(leader);
    Ok(())
}

fn bury(e: &mut Engine, json: &Json, deaths: u8) -> Read {
    let leader = in_game(e, named(json)?)?;
    if leader == Leader::KwisatzHaderach {
        crate::powers::reach_battle_losses(e, owner_of(e, Rule::ATREIDES_KWISATZ)?, 7);
    }
    if deaths == 1 && e.dead.contains(leader) {
        return Err(format!("{leader} is named twice"));
    }
    (0..deaths - u8::from(e.dead.contains(leader))).for_each(|_| e.kill_leader(leader, Rule::GAME_PIECES));
    Ok(())
}

fn takeable(e: &Engine, taker: Faction, leader: Leader) -> Read {
    let takeable = leader.is_regular() && e.holder_of(in_game(e, leader)?).is_some_and(|holder| holder != taker);
    takeable.then_some(()).ok_or_else(|| format!("{leader} is not a living leader that {taker} could have taken"))
}
